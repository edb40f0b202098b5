/** Every shape that the painter knows. The build and the workshop refuse any other. */
export const LOOK_OPTIONS = {
  face: ['oval', 'round', 'angular', 'slim'],
  hair: ['bald', 'short', 'quiff', 'spiky', 'curls', 'slick', 'pixie', 'long', 'bob', 'bun', 'braids', 'ponytail'],
  mood: ['smile', 'grin', 'laugh', 'smirk', 'wink', 'fangs', 'calm'],
  beard: ['stubble', 'full', 'moustache', 'goatee'],
  glasses: ['sun', 'party', 'square', 'round'],
  hat: ['crown', 'tiara', 'feathered', 'horns', 'beret', 'jester', 'wizard', 'headband', 'wreath', 'phones'],
  outfit: ['tunic', 'robe', 'gown', 'apron', 'overalls', 'jacket', 'suit', 'cape', 'bare'],
  holds: ['stein', 'hammer', 'brush', 'stick', 'lute', 'staff', 'torch', 'cup'],
  idle: ['toast', 'work', 'dance', 'juggle'],
} as const;

export type Trait = keyof typeof LOOK_OPTIONS;
export type OptionOf<Name extends Trait> = (typeof LOOK_OPTIONS)[Name][number];

/** How a person is drawn, as a portrait and as a figure. Colours are 0xRRGGBB. */
export interface Look {
  skin: number;
  eyes: number;
  face: OptionOf<'face'>;
  hair: OptionOf<'hair'>;
  hairColour: number;
  mood: OptionOf<'mood'>;
  lipstick?: number;
  freckles?: boolean;
  beard?: OptionOf<'beard'>;
  glasses?: OptionOf<'glasses'>;
  hat?: OptionOf<'hat'>;
  hatColour?: number;
  outfit: OptionOf<'outfit'>;
  cloth: number;
  trim: number;
  holds?: OptionOf<'holds'>;
  backpack?: boolean;
  /** What the figure does while nobody talks to it. */
  idle?: OptionOf<'idle'>;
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
