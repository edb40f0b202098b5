import type { Box, Point } from '../layout';
import type { RoomId } from '../save';

export interface Room {
  name: string;
  tab: string;
  icon: string;
  /** Where the king stands. */
  king: Point;
  exits: readonly { to: RoomId; label: string; area: Box; badge: Point }[];
  /** Things to poke at. The key names their dialogue in `script/`. */
  things: Record<string, { label: string; area: Box }>;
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

export const ROOMS: Record<RoomId, Room> = {
  tavern: {
    name: 'Gaststube',
    tab: 'Stube',
    icon: '🍺',
    king: [116, 244],
    exits: [
      { to: 'atelier', label: '◂ Nebenraum', area: [2, 108, 32, 54], badge: [33, 100] },
      { to: 'market', label: 'Marktplatz ▸', area: [156, 108, 34, 54], badge: [159, 100] },
      { to: 'bunker', label: 'Luke zum Party Bunker', area: TRAPDOOR, badge: [116, 165] },
    ],
    things: {
      taps: { label: 'Schankanlage', area: [46, 114, 34, 32] },
      subwoofer: { label: 'Bassfass', area: [158, 166, 32, 34] },
      regulars: { label: 'Stammtisch', area: [138, 204, 52, 36] },
      antlers: { label: 'Geweih', area: [6, 26, 24, 28] },
      forge: { label: 'Esse', area: [2, 176, 32, 44] },
    },
  },
  atelier: {
    name: 'Nebenraum',
    tab: 'Atelier',
    icon: '🎨',
    king: [44, 226],
    exits: [{ to: 'tavern', label: 'Gaststube ▸', area: [158, 92, 32, 58], badge: [160, 82] }],
    things: {
      mirror: { label: 'Goldener Spiegel', area: [12, 62, 44, 66] },
      banner: { label: 'Banner', area: SIGNS.banner.box },
      painting: { label: 'Gemälde', area: [148, 30, 32, 28] },
      cat: { label: 'Kater', area: [76, 98, 34, 28] },
    },
  },
  market: {
    name: 'Marktplatz',
    tab: 'Markt',
    icon: '🐗',
    king: [104, 228],
    exits: [
      { to: 'tavern', label: '◂ Gaststube', area: [2, 116, 28, 42], badge: [32, 106] },
      { to: 'hinterland', label: 'Hinterland ▴', area: [50, 112, 32, 42], badge: [66, 88] },
    ],
    things: {
      steeple: { label: 'Kirchturm', area: [126, 6, 28, 40] },
      fountain: { label: 'Haubentaucher-Brunnen', area: [140, 182, 48, 50] },
    },
  },
  hinterland: {
    name: 'Alpines Hinterland',
    tab: 'Alm',
    icon: '⛰️',
    king: [100, 230],
    exits: [
      { to: 'market', label: '◂ Marktplatz', area: [0, 132, 34, 28], badge: [33, 138] },
      { to: 'mountains', label: 'Hinter den Bergen ▸', area: [128, 172, 60, 40], badge: [144, 165] },
    ],
    things: { hut: { label: 'Almhütte', area: [16, 92, 48, 32] }, cow: { label: 'Kuh', area: [68, 134, 34, 28] } },
  },
  mountains: {
    name: 'Hinter den Bergen',
    tab: 'Berge',
    icon: '🏮',
    king: [36, 234],
    exits: [{ to: 'hinterland', label: '◂ Hinterland', area: [0, 116, 22, 44], badge: [33, 106] }],
    things: {
      partners: { label: 'Geschäftsfreunde', area: [116, 140, 46, 36] },
      ducks: { label: 'Enten', area: [110, 106, 44, 24] },
      scooter: { label: 'Roller', area: [146, 204, 44, 32] },
    },
  },
  bunker: {
    name: 'VIP-Party-Bunker',
    tab: 'Bunker',
    icon: '🪩',
    king: [92, 228],
    exits: [{ to: 'tavern', label: '▴ Gaststube', area: [4, 60, 28, 84], badge: [32, 50] }],
    things: {
      coffin: { label: 'Sarg', area: [162, 90, 28, 56] },
      chandelier: { label: 'Disco-Kronleuchter', area: [72, 10, 48, 44] },
    },
  },
};
