/** How a person is drawn, as a portrait and as a figure. Colours are 0xRRGGBB. */
export interface Look {
  skin: number;
  eyes: number;
  face: 'oval' | 'round' | 'angular' | 'slim';
  hair: 'bald' | 'short' | 'quiff' | 'spiky' | 'curls' | 'slick' | 'long' | 'bob' | 'bun' | 'braids' | 'ponytail';
  hairColour: number;
  mood: 'smile' | 'grin' | 'laugh' | 'smirk' | 'wink' | 'fangs' | 'calm';
  lipstick?: number;
  freckles?: boolean;
  beard?: 'stubble' | 'full' | 'moustache' | 'goatee';
  glasses?: 'sun' | 'party' | 'square' | 'round';
  hat?: 'crown' | 'tiara' | 'feathered' | 'horns' | 'beret' | 'jester' | 'wizard' | 'headband' | 'wreath' | 'phones';
  hatColour?: number;
  outfit: 'tunic' | 'robe' | 'gown' | 'apron' | 'overalls' | 'jacket' | 'suit' | 'cape' | 'bare';
  cloth: number;
  trim: number;
  holds?: 'stein' | 'hammer' | 'brush' | 'stick' | 'lute' | 'staff' | 'torch' | 'cup';
  backpack?: boolean;
  /** What the figure does while nobody talks to it. */
  idle?: 'toast' | 'work' | 'dance' | 'juggle';
}

export const SKIN = { fair: 0xf2bf9a, warm: 0xe3a57c, tan: 0xc98c5e, deep: 0x94603f, pale: 0xd9d3e6 };
export const HAIR = {
  black: 0x2e2633,
  dark: 0x4d3024,
  brown: 0x7d4c2a,
  blond: 0xdcae54,
  red: 0xbf4f26,
  grey: 0xa8a4ad,
};

/** For whatever an entry leaves out. */
export const PLAIN_LOOK: Look = {
  skin: SKIN.fair,
  eyes: 0x5a3d24,
  face: 'oval',
  hair: 'short',
  hairColour: HAIR.brown,
  mood: 'smile',
  outfit: 'tunic',
  cloth: 0x3f7f6a,
  trim: 0xe8d9b0,
};
