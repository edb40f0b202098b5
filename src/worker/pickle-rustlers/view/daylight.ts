import { Color } from 'three';
import { clamp, lerp } from '../../../shared/runtime/math';
import type { Uniforms } from './kit/uniforms';

const TINTS = ['haze', 'halo', 'band', 'zenith', 'cloud', 'sunlight', 'shade'] as const;
type Hour = Record<(typeof TINTS)[number], number>;

/** Evenly spaced from dawn (0) to sundown (1), then the night of the party. */
// biome-ignore format: a table
const HOURS: Hour[] = [
  { haze: 0xffdc9c, halo: 0xfff3c4, band: 0xffc070, zenith: 0x62aaf0, cloud: 0xfff1dc, sunlight: 0xfff3da, shade: 0x94808f },
  { haze: 0xffc482, halo: 0xffeaa4, band: 0xff9f5a, zenith: 0x7f86cc, cloud: 0xffd2b0, sunlight: 0xffe6be, shade: 0x92748e },
  { haze: 0xf79a70, halo: 0xffcf78, band: 0xec6a6c, zenith: 0x62489e, cloud: 0xf79492, sunlight: 0xffcba0, shade: 0x7a5a90 },
  { haze: 0xb4628c, halo: 0xff9455, band: 0x83439a, zenith: 0x32276e, cloud: 0xa85a9a, sunlight: 0xe2a0a0, shade: 0x5e4c90 },
  { haze: 0x62408a, halo: 0xc05e86, band: 0x342a72, zenith: 0x14123c, cloud: 0x4a3884, sunlight: 0xc8a0b8, shade: 0x6a5c98 },
];
const HOURS_TO_SUNDOWN = 3;
export const NIGHT = (HOURS.length - 1) / HOURS_TO_SUNDOWN;

/** Angles at dawn and at sundown. */
export const SUN = { heading: [-0.2, -0.62], disc: [0.175, 0.012], light: [0.6, 0.2], lightAside: -0.35 } as const;
const FOG = { clear: [36, 430], storm: [15, 62] } as const;
const STORM = { dust: 0xdf9d5e, duskDust: 0x96586a, shadow: 0.2 };
const SHADOW = 0.4;
/** The key light is a little brighter than white, which a hex colour cannot say. */
const EXPOSURE = 1.14;

const later = new Color();
const dust = new Color();

/** Sets the sky, the light and the fog for a moment of the day. `turn` swings the sun round the valley. */
export function setDaylight(uniforms: Uniforms, dusk: number, storm: boolean, turn: number): void {
  const hour = clamp(dusk * HOURS_TO_SUNDOWN, 0, HOURS.length - 1.001);
  const from = HOURS[Math.floor(hour)] as Hour;
  const to = HOURS[Math.floor(hour) + 1] as Hour;
  for (const tint of TINTS) uniforms[tint].value.setHex(from[tint]).lerp(later.setHex(to[tint]), hour % 1);
  uniforms.sunlight.value.multiplyScalar(EXPOSURE);

  const day = Math.min(dusk, 1);
  const heading = lerp(SUN.heading[0], SUN.heading[1], day) + turn;
  const { toSun, toLight, fog, shadowInk } = uniforms;
  toSun.value.setFromSphericalCoords(1, Math.PI / 2 - lerp(SUN.disc[0], SUN.disc[1], dusk * dusk), heading);
  toLight.value.setFromSphericalCoords(
    1,
    Math.PI / 2 - lerp(SUN.light[0], SUN.light[1], day),
    heading + SUN.lightAside,
  );
  fog.value.fromArray(storm ? FOG.storm : FOG.clear);
  shadowInk.value.w = storm ? STORM.shadow : SHADOW;
  if (!storm) return;

  dust.setHex(STORM.dust).lerp(later.setHex(STORM.duskDust), day * day);
  uniforms.haze.value.copy(dust);
  uniforms.halo.value.lerp(dust, 0.62);
  uniforms.band.value.copy(dust).multiplyScalar(0.88);
  uniforms.zenith.value.lerp(dust, 0.8).multiplyScalar(0.66);
}
