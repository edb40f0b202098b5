/** Colours with a meaning come first. Each meaning also has a shape of its own. */
export const COLOUR = {
  pickle: 0x5cb82e,
  gold: 0xffd426,
  /** By layers left. */
  onion: [0, 0xf7c6e4, 0xdc62b4, 0x9a35a8],
  sauce: 0xe8271c,
  abrams: 0xcbb887,
  onionTank: 0x7b3aa8,
  danger: 0xf0261e,
  tear: 0x58c4ff,
  ghost: 0x20c0ff,

  dust: 0xfbdcaa,
  cactus: 0x3a7f6c,
  wood: 0x8c5532,
  paleWood: 0xc08a54,
  leather: 0x5a301c,
  rope: 0xf0cf8c,
  cream: 0xfff3d6,
  ink: 0x2e1a14,
  steel: 0x4c4652,
  brine: 0xb9e04a,
} as const;

/** One for each step of the streak, from ×2 on. Higher steps go round again. */
const STREAK_COLOURS = [0xb4ff3c, 0xffd426, 0xff7a1a, 0xff4a78, 0x40e0ff, 0xffffff];

/** Cream while there is no streak. */
export function colourOfPrice(price: number): number {
  return STREAK_COLOURS[(price - 2) % STREAK_COLOURS.length] ?? 0xfff0a0;
}

export const EYE_WHITE = { hex: 0xffffff, glows: true };
export const DYED = { hex: 0xffffff, dyed: true };
export const DYED_DARK = { hex: 0xd2ccd2, dyed: true };
