import type { Party, Person, Role } from '../party/description';
import { HAIR, SKIN } from './look';

export interface CastEntry extends Person {
  /** Whoever has none is a further guest. Where a role stands is in `rooms.ts`. */
  role?: Role;
}

export const OCCASION: Omit<Party, 'people'> = {
  id: 'sasch40',
  saveKey: 'sasch40_game_save_v1',
  age: 40,
  place: 'Haumdaucher',
  lines: [],
  postscript:
    'Die Kronkorken habe ich geklaut. Irgendwie musste ich ihn ja aus der Burg kriegen, um die Überraschungsparty aufzubauen. Kein Wort zu Sascha! Deine Königin Verena',
};

/** Everyone in the game. The key also names the folder of a photo in `public/assets/characters/`. */
// biome-ignore format: one look a line keeps the cast readable
export const CAST: Record<string, CastEntry> = {
  sascha: {
    role: 'king', called: 'Sascha',
    name: 'König Sascha I.', title: 'Herrscher über Haumdaucher', quote: 'Ich werde nicht älter. Ich werde basslastiger.',
    look: { face: 'angular', hair: 'short', beard: 'stubble', glasses: 'sun', hat: 'crown', mood: 'grin', outfit: 'robe', cloth: 0xb82a3c },
  },
  verena: {
    role: 'partner', called: 'Verena', female: true, related: true,
    name: 'Königin Verena', title: 'Die eigentliche Regierung', quote: 'Er herrscht. Ich entscheide.',
    look: { face: 'slim', eyes: 0x3f7fb0, hair: 'long', hairColour: HAIR.blond, hat: 'tiara', lipstick: 0xc93a52, outfit: 'gown', cloth: 0x2f8fa8, holds: 'stein', idle: 'toast' },
  },
  lutz: {
    role: 'rhymer', called: 'Lutz',
    name: 'Lutz (ZTUL)', title: 'Reimfürst zu Zuber', quote: 'Ich bade nicht. Ich ziehe.',
    look: { face: 'round', hair: 'curls', beard: 'moustache', glasses: 'party', hat: 'feathered', hatColour: 0x3f7d3a, mood: 'laugh', outfit: 'bare', cloth: 0xe06a9a, holds: 'stein', idle: 'toast' },
  },
  moritz: {
    role: 'barkeep',
    name: 'Moritz', title: 'Königlicher Schankwirt', quote: 'Schaum ist auch Bier. Nur mit Träumen drin.',
    look: { hair: 'quiff', hairColour: HAIR.dark, beard: 'goatee', glasses: 'round', outfit: 'apron', cloth: 0xe9e2d0, trim: 0x2f6b45, holds: 'stein', idle: 'toast' },
  },
  armend: {
    role: 'smith',
    name: 'Armend', title: 'Hofschmied der 21 Zacken', quote: 'Jeder ist seines Korkens Schmied.',
    look: { face: 'angular', skin: SKIN.tan, hairColour: HAIR.black, beard: 'full', hat: 'headband', hatColour: 0xc23b2e, mood: 'grin', outfit: 'apron', cloth: 0x6d7280, trim: 0x6b3f22, holds: 'hammer', idle: 'work' },
  },
  amy: {
    role: 'painter', female: true,
    name: 'Amy', title: 'Hofmalerin', quote: 'Das ist kein Klecks. Das ist ein Drop.',
    look: { face: 'round', eyes: 0x4d8a4a, hair: 'bob', hairColour: HAIR.red, freckles: true, hat: 'beret', hatColour: 0x7b3fa0, mood: 'wink', lipstick: 0xd9605a, outfit: 'overalls', cloth: 0xf0c93c, trim: 0x3a62b0, holds: 'brush', idle: 'work' },
  },
  zuluman: {
    role: 'spirit',
    name: 'Zuluman', title: 'Der Geist im Spiegel', quote: 'Ich reflektiere viel in letzter Zeit.',
    look: { face: 'slim', skin: 0x74d6d0, eyes: 0xf5c431, hair: 'spiky', hairColour: 0xe8f4ff, beard: 'goatee', mood: 'smirk', outfit: 'cape', cloth: 0x4a3aa8, trim: 0xf5c431 },
  },
  mario: {
    role: 'juggler',
    name: 'Mario', title: 'Gaukler ohne Haftpflicht', quote: 'Zehn Finger. Stand heute früh.',
    look: { face: 'slim', skin: SKIN.warm, hairColour: HAIR.black, beard: 'moustache', hat: 'jester', hatColour: 0xd23a3a, mood: 'laugh', cloth: 0xd23a3a, trim: 0xf3c63f, idle: 'juggle' },
  },
  nat: {
    role: 'hunter', called: 'NAT',
    name: 'NAT (Josef)', title: 'Bezwinger des Keilers', quote: 'Und das war erst der Dienstag!',
    look: { face: 'round', skin: SKIN.warm, eyes: 0x3f7fb0, hair: 'quiff', hairColour: HAIR.red, beard: 'full', mood: 'laugh', outfit: 'jacket', cloth: 0x4f6b2f, trim: 0xe9e2d0, holds: 'stein', idle: 'toast' },
  },
  mane: {
    role: 'hiker', called: 'Mane', female: true,
    name: 'Mane (Ramona)', title: 'Gipfelstürmerin der Krone', quote: 'Nur noch ums Eck, dann sind wir da.',
    look: { skin: SKIN.warm, hair: 'braids', hairColour: HAIR.dark, hat: 'headband', hatColour: 0x2fb3b0, mood: 'grin', lipstick: 0xc9605a, outfit: 'jacket', cloth: 0xe0662c, trim: 0xf3e3b0, holds: 'stick', backpack: true },
  },
  hansi: {
    role: 'bard',
    name: 'Hansi', title: 'Barde auf dem Absprung', quote: 'Münchanien ruft. Und will drei Kaltmieten Kaution.',
    look: { eyes: 0x3f7fb0, hair: 'long', hairColour: HAIR.brown, beard: 'stubble', hat: 'feathered', hatColour: 0x35589e, cloth: 0x35589e, holds: 'lute', backpack: true },
  },
  markus: {
    role: 'elder', called: 'Markus', related: true,
    name: 'Papa Markus', title: 'Königsvater und Würfelmeister', quote: 'Gānbēi, mein Sohn!',
    look: { face: 'angular', hair: 'bald', hairColour: 0x6b5a52, glasses: 'square', mood: 'smirk', outfit: 'jacket', cloth: 0x323a52, trim: 0x22222e, holds: 'cup', idle: 'toast' },
  },
  flo: {
    role: 'devil', called: 'Flo',
    name: 'Flo Maier', title: 'Der Feierdeifl', quote: 'Wo i aufleg, do brennt d’Hüttn.',
    look: { skin: SKIN.warm, hair: 'spiky', hairColour: HAIR.dark, beard: 'goatee', hat: 'horns', mood: 'grin', outfit: 'jacket', cloth: 0xcf3a24, trim: 0x2a1c26, idle: 'dance' },
  },
  viktor: {
    role: 'vampire',
    name: 'Viktor', title: 'Partyvampir und Nachtwächter', quote: 'Ich gehe, wenn es hell wird. Aus Gründen.',
    look: { face: 'slim', skin: SKIN.pale, eyes: 0xd02840, hair: 'slick', hairColour: HAIR.black, mood: 'fangs', outfit: 'cape', cloth: 0x32284a, trim: 0xc02444 },
  },
  pue: {
    role: 'oracle', female: true,
    name: 'Pü', title: 'Orakel vom Kristallstab', quote: 'Ich sehe … Kopfweh. Morgen. Bei allen.',
    look: { eyes: 0x7a4fc0, hair: 'long', hairColour: 0xe868b8, hat: 'wizard', hatColour: 0x5a36b0, mood: 'calm', lipstick: 0x9a40b0, outfit: 'gown', cloth: 0x6a44c0, trim: 0x63f0e0, holds: 'staff' },
  },
  saskia: {
    role: 'captive1', female: true, related: true,
    name: 'Saskia', title: 'Prinzessin der Hopfengärten', quote: 'Ich hätte es auch allein runtergeschafft.',
    look: { eyes: 0x4d8a4a, hair: 'ponytail', hat: 'wreath', mood: 'smirk', lipstick: 0xc9505a, outfit: 'gown', cloth: 0x4a9a48 },
  },
  maja: {
    role: 'captive2', female: true, related: true,
    name: 'Maja', title: 'Prinzessin der Brezenwand', quote: 'Die Brezn waren schon so, als ich kam.',
    look: { eyes: 0x3f7fb0, hair: 'bun', hairColour: HAIR.blond, freckles: true, mood: 'laugh', lipstick: 0xe0607a, outfit: 'gown', cloth: 0xe8788f },
  },
  miriam: {
    role: 'captive3', female: true, related: true,
    name: 'Miriam', title: 'Prinzessin des Bassturms', quote: 'Das Beste kommt zum Schluss. Also ich.',
    look: { face: 'slim', hair: 'curls', hairColour: HAIR.dark, hat: 'phones', hatColour: 0x35d0e0, mood: 'wink', lipstick: 0xb03060, outfit: 'gown', cloth: 0x7a4cc8 },
  },
};
