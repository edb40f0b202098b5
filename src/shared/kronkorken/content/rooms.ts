import type { Box, Point } from '../layout';
import type { Role } from '../party/description';
import type { RoomId } from '../save';
import type { Condition } from './script/node';

/** The id names its dialogue in `script/`. It can be tapped while its condition holds. */
type Thing = readonly [label: string, area: Box, when?: Condition];

export interface Room {
  name: string;
  tab: string;
  icon: string;
  /** Where the king comes to stand. */
  king: Point;
  /** Where his feet may be. He gets from one box to another where they overlap. */
  floor: readonly Box[];
  exits: readonly { to: RoomId; label: string; area: Box; badge: Point }[];
  /** The badge is under the feet unless it is given. */
  people: Partial<Record<Role, { place: Point; badge?: Point }>>;
  things: Record<string, Thing>;
}

export const TRAPDOOR: Box = [84, 172, 50, 24];

/** Painted lettering, which no badge may cover. The painters place their signs by these boxes. */
export const SIGNS = {
  banner: { room: 'atelier', box: [104, 150, 56, 36] },
  signpost: { room: 'hinterland', box: [130, 176, 56, 17] },
  milestone: { room: 'hinterland', box: [140, 104, 51, 9] },
  neon: { room: 'mountains', box: [62, 72, 68, 22] },
  tempo: { room: 'bunker', box: [66, 66, 60, 16] },
} as const satisfies Record<string, { room: RoomId; box: Box }>;

// biome-ignore format: the floor of a room reads best on one line
export const ROOMS: Record<RoomId, Room> = {
  tavern: {
    name: 'Gaststube', tab: 'Stube', icon: '🍺',
    king: [116, 244],
    floor: [[40, 172, 110, 12], [104, 172, 24, 130], [-190, 230, 318, 8], [104, 204, 280, 8]],
    exits: [
      { to: 'atelier', label: '◂ Nebenraum', area: [2, 108, 32, 54], badge: [35, 107] },
      { to: 'market', label: 'Marktplatz ▸', area: [156, 108, 34, 54], badge: [159, 107] },
      { to: 'bunker', label: 'Luke zum Party Bunker', area: TRAPDOOR, badge: [141, 165] },
    ],
    people: {
      partner: { place: [44, 74], badge: [38, 83] },
      rhymer: { place: [150, 78], badge: [150, 85] },
      barkeep: { place: [96, 156], badge: [96, 91] },
      smith: { place: [52, 220] },
    },
    things: {
      candles: ['Kronleuchter', [70, -32, 52, 26]],
      antlers: ['Geweih', [6, 26, 24, 28]],
      window: ['Fenster', [82, 18, 28, 38]],
      duck: ['Quietscheente', [114, 42, 24, 24]],
      bottles: ['Schnapsregal', [110, 98, 38, 22]],
      taps: ['Schankanlage', [46, 114, 34, 32]],
      pretzel: ['Brezn', [116, 122, 30, 26], ['!pretzel', '!jugglerHelped']],
      subwoofer: ['Bassfass', [158, 166, 32, 34]],
      forge: ['Esse', [2, 176, 32, 44]],
      anvil: ['Amboss', [66, 198, 28, 28]],
      regulars: ['Stammtisch', [138, 204, 52, 48]],
      cardTable: ['Kartenrunde', [4, 248, 60, 50]],
      couple: ['Pärchen', [122, 270, 56, 50]],
      casks: ['Fässer', [-140, 84, 88, 76]],
    },
  },
  atelier: {
    name: 'Nebenraum', tab: 'Atelier', icon: '🎨',
    king: [44, 226],
    floor: [[-190, 158, 574, 8], [10, 158, 48, 80], [-190, 222, 574, 16], [172, 158, 14, 80]],
    exits: [{ to: 'tavern', label: 'Gaststube ▸', area: [158, 96, 32, 54], badge: [160, 86] }],
    people: { painter: { place: [84, 208] } },
    things: {
      gallery: ['Kleine Bilder', [30, -36, 132, 24]],
      selfPortrait: ['Stillleben', [16, 22, 32, 28]],
      painting: ['Bergbild', [146, 28, 36, 32]],
      mirror: ['Goldener Spiegel', [12, 62, 44, 66]],
      curtains: ['Fenster', [64, 30, 64, 62]],
      cat: ['Kater', [76, 98, 34, 28]],
      snuffed: ['Kerze', [130, 96, 26, 30]],
      banner: ['Banner', SIGNS.banner.box],
      pots: ['Farbtöpfe', [122, 214, 66, 26]],
      chaise: ['Chaiselongue', [6, 246, 104, 44]],
      fireplace: ['Kamin', [-84, 92, 62, 60]],
    },
  },
  market: {
    name: 'Marktplatz', tab: 'Markt', icon: '🐗',
    king: [86, 234],
    floor: [[-190, 164, 270, 8], [70, 164, 10, 40], [70, 186, 60, 18], [80, 186, 12, 70], [-190, 238, 574, 6]],
    exits: [
      { to: 'tavern', label: '◂ Gaststube', area: [2, 120, 26, 38], badge: [33, 98] },
      { to: 'hinterland', label: 'Hinterland ▴', area: [50, 112, 32, 42], badge: [66, 78] },
    ],
    people: { juggler: { place: [42, 218] }, hunter: { place: [132, 158], badge: [132, 169] } },
    things: {
      steeple: ['Kirchturm', [126, 6, 28, 40]],
      boarFlag: ['Keilerbanner', [150, 92, 26, 42]],
      prints: ['Mehlsack', [0, 164, 28, 34]],
      fountain: ['Brunnen', [140, 180, 48, 52]],
      pigeons: ['Tauben', [102, 210, 36, 28]],
      stall: ['Breznstand', [16, 252, 68, 66]],
      shoppers: ['Marktleute', [126, 256, 54, 60]],
    },
  },
  hinterland: {
    name: 'Alpines Hinterland', tab: 'Alm', icon: '⛰️',
    king: [100, 230],
    floor: [[78, 190, 44, 110], [98, 152, 16, 44], [-190, 164, 304, 8], [78, 220, 306, 16], [-190, 228, 300, 8]],
    exits: [
      { to: 'market', label: '◂ Marktplatz', area: [0, 150, 30, 26], badge: [34, 152] },
      { to: 'mountains', label: 'Hinter den Bergen ▸', area: [128, 172, 60, 40], badge: [142, 166] },
    ],
    people: { hiker: { place: [50, 214] }, bard: { place: [124, 124], badge: [124, 58] } },
    things: {
      summit: ['Gipfelkreuz', [58, -12, 32, 36]],
      cableCar: ['Seilbahn', [130, 14, 60, 34]],
      hut: ['Almhütte', [4, 74, 62, 34]],
      hutBook: ['Hüttenbuch', [4, 110, 30, 30]],
      milestone: ['Wegweiser', [140, 98, 50, 24]],
      cow: ['Kuh', [62, 124, 36, 28]],
      marmot: ['Murmeltier', [150, 214, 30, 26]],
      pond: ['Bergsee', [0, 252, 66, 40]],
    },
  },
  mountains: {
    name: 'Hinter den Bergen', tab: 'Berge', icon: '🏮',
    king: [36, 236],
    floor: [[-190, 214, 330, 26], [4, 166, 22, 54], [120, 238, 264, 4]],
    exits: [{ to: 'hinterland', label: '◂ Hinterland', area: [0, 116, 22, 44], badge: [34, 102] }],
    people: { elder: { place: [94, 187], badge: [99, 198] } },
    things: {
      lanterns: ['Lampions', [20, 12, 152, 34]],
      neon: ['Leuchtreklame', SIGNS.neon.box],
      slip: ['Bestellzettel', [24, 110, 24, 26]],
      wok: ['Wok', [62, 112, 20, 28]],
      ducks: ['Enten', [110, 106, 44, 24]],
      accountant: ['Herr Wu', [45, 138, 26, 38]],
      traders: ['Geschäftsfreunde', [114, 138, 46, 38]],
      chopsticks: ['Stäbchen', [163, 162, 28, 34]],
      scooter: ['Roller', [146, 204, 44, 32]],
      diners: ['Nachbartisch', [86, 266, 60, 50]],
    },
  },
  bunker: {
    name: 'VIP-Party-Bunker', tab: 'Bunker', icon: '🪩',
    king: [92, 228],
    floor: [[54, 162, 78, 100], [10, 160, 172, 8], [-190, 226, 574, 14]],
    exits: [{ to: 'tavern', label: '▴ Gaststube', area: [4, 60, 28, 84], badge: [33, 50] }],
    people: { devil: { place: [96, 146], badge: [96, 161] }, vampire: { place: [30, 200] }, oracle: { place: [156, 208] } },
    things: {
      chandelier: ['Disco-Kronleuchter', [72, 10, 48, 44]],
      tempo: ['Tempo-Anzeige', SIGNS.tempo.box],
      speakers: ['Boxen', [34, 92, 28, 54]],
      coffin: ['Sarg', [162, 90, 28, 56]],
      ravers: ['Tanzende', [4, 248, 184, 66]],
    },
  },
};
