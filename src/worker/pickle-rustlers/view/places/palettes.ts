import type { Place } from '../../../../shared/pickle-rustlers/views';

export const TINTS = ['haze', 'halo', 'band', 'zenith', 'cloud', 'sunlight', 'shade'] as const;
export type Hour = Record<(typeof TINTS)[number], number>;

export interface Palette {
  /** Most of the ground, and the two colours toward which its patches lean. */
  ground: number;
  patches: readonly [number, number];
  /** From 0 to 1.3: facets that lean less than this toward a patch's colour are left bare. */
  bareBelow: number;
  /** What hooves and wheels kick up. */
  dust: number;
  /** A dust storm's colour at dawn and at sundown. */
  storm: readonly [number, number];
  /** Evenly spaced from dawn to sundown. */
  hours: readonly [Hour, Hour, Hour, Hour];
}

/** Of the victory party. */
// biome-ignore format: a table
export const NIGHT: Hour = { haze: 0x74488c, halo: 0xd06a7c, band: 0x44307c, zenith: 0x1a1648, cloud: 0x5a3e88, sunlight: 0xd0a0b4, shade: 0x685896 };
/** The King brings his own sky down with him. */
// biome-ignore format: a table
export const ROYAL_GLOOM: Hour = { haze: 0x8a2c78, halo: 0xe060c0, band: 0x4a1460, zenith: 0x180a30, cloud: 0x381050, sunlight: 0xb890d0, shade: 0x4c3478 };

/** No ground or sky takes a pickle's green or an onion's purple while there is work to do. */
// biome-ignore format: a table
export const PALETTES: Record<Place, Palette> = {
  street: {
    ground: 0xe4ac70, patches: [0xcf8250, 0xf0cc94], bareBelow: 0.62, dust: 0xfbdcaa, storm: [0xdf9d5e, 0x96586a],
    hours: [
      { haze: 0xffdc9c, halo: 0xfff3c4, band: 0xffc070, zenith: 0x62aaf0, cloud: 0xfff1dc, sunlight: 0xfff3da, shade: 0x94808f },
      { haze: 0xffc482, halo: 0xffeaa4, band: 0xff9f5a, zenith: 0x7f86cc, cloud: 0xffd2b0, sunlight: 0xffe6be, shade: 0x92748e },
      { haze: 0xf79a70, halo: 0xffcf78, band: 0xec6a6c, zenith: 0x62489e, cloud: 0xf79492, sunlight: 0xffcba0, shade: 0x7a5a90 },
      { haze: 0xb4628c, halo: 0xff9455, band: 0x83439a, zenith: 0x32276e, cloud: 0xa85a9a, sunlight: 0xe2a0a0, shade: 0x5e4c90 },
    ],
  },
  fields: {
    ground: 0xdcc462, patches: [0xa4b054, 0xf2dc8c], bareBelow: 0.6, dust: 0xf6e6a8, storm: [0xcfa858, 0x8a6062],
    hours: [
      { haze: 0xeaf8d0, halo: 0xffffe0, band: 0xa4e6e0, zenith: 0x3aa4e8, cloud: 0xffffff, sunlight: 0xf8f6e4, shade: 0x80909c },
      { haze: 0xfff0b4, halo: 0xfffac0, band: 0xc4e0c0, zenith: 0x4a9cd8, cloud: 0xfff4dc, sunlight: 0xffeec8, shade: 0x80849a },
      { haze: 0xffc08c, halo: 0xffe690, band: 0xff9c90, zenith: 0x6a7cc4, cloud: 0xffc0b4, sunlight: 0xffd0a4, shade: 0x746c98 },
      { haze: 0xe07c8c, halo: 0xffb060, band: 0xb85aa0, zenith: 0x3a3688, cloud: 0xe884a4, sunlight: 0xdca4ac, shade: 0x56549a },
    ],
  },
  railway: {
    ground: 0xbcd4f4, patches: [0x8ca8dc, 0xffffff], bareBelow: 0.6, dust: 0xe8f0f8, storm: [0xc8ccdc, 0x8478a4],
    hours: [
      { haze: 0xdce8f4, halo: 0xfffbe8, band: 0x9cc4ec, zenith: 0x3468c8, cloud: 0xf4f8ff, sunlight: 0xfaf6ec, shade: 0x7c84a8 },
      { haze: 0xf0dcc8, halo: 0xfff0c0, band: 0xa8b8dc, zenith: 0x3860b4, cloud: 0xffecdc, sunlight: 0xfcecec, shade: 0x7478a4 },
      { haze: 0xf4ac78, halo: 0xffd880, band: 0xc48c9c, zenith: 0x2e4c94, cloud: 0xffb088, sunlight: 0xffd0cc, shade: 0x60649c },
      { haze: 0xa86878, halo: 0xff8c40, band: 0x54508c, zenith: 0x16245c, cloud: 0xb86c78, sunlight: 0xd8a8cc, shade: 0x485094 },
    ],
  },
  saltFlat: {
    ground: 0xeeeaee, patches: [0xd4e0f0, 0xf6dcd4], bareBelow: 1.3, dust: 0xffffff, storm: [0xfcc88c, 0xd87c84],
    hours: [
      { haze: 0xfff0e4, halo: 0xffffff, band: 0xffd4cc, zenith: 0x58c4e0, cloud: 0xffffff, sunlight: 0xf0f0ec, shade: 0x94a0c4 },
      { haze: 0xffdcc8, halo: 0xfff8d8, band: 0xffb8b0, zenith: 0x60a8d8, cloud: 0xffe8e0, sunlight: 0xf8e8dc, shade: 0x9094c0 },
      { haze: 0xffb4a4, halo: 0xffe0a0, band: 0xf488a4, zenith: 0x6470c0, cloud: 0xffb4c0, sunlight: 0xfcccbc, shade: 0x7c78b8 },
      { haze: 0xc47ca8, halo: 0xffa478, band: 0x8c58b0, zenith: 0x302c80, cloud: 0xc070b0, sunlight: 0xd0a0c4, shade: 0x5858a8 },
    ],
  },
  canyon: {
    ground: 0xd88454, patches: [0xb85840, 0xe8ac74], bareBelow: 0.6, dust: 0xf6bc88, storm: [0xcf7850, 0x84445c],
    hours: [
      { haze: 0xffc488, halo: 0xfff0b8, band: 0xf8a068, zenith: 0x28a0b0, cloud: 0xffe0bc, sunlight: 0xffecd0, shade: 0x94688c },
      { haze: 0xffa468, halo: 0xffe090, band: 0xf07850, zenith: 0x387c9c, cloud: 0xffb890, sunlight: 0xffdcb4, shade: 0x8c5c88 },
      { haze: 0xf07448, halo: 0xffc060, band: 0xcc3c48, zenith: 0x4c3078, cloud: 0xf06c60, sunlight: 0xffc4a0, shade: 0x784c88 },
      { haze: 0xa8385c, halo: 0xff7038, band: 0x6c2068, zenith: 0x200f48, cloud: 0x98306c, sunlight: 0xdc9cac, shade: 0x5c4090 },
    ],
  },
};
