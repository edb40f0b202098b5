import { Color } from 'three';
import { clamp, lerp } from '../../../shared/runtime/math';
import type { Uniforms } from './kit/uniforms';
import { type Hour, NIGHT, type Palette, ROYAL_GLOOM, TINTS } from './places/palettes';

/** Angles at dawn and at sundown. */
export const SUN = { heading: [-0.2, -0.62], disc: [0.175, 0.012], light: [0.6, 0.2], lightAside: -0.35 } as const;
const FOG = { clear: [55, 430], storm: [24, 74] } as const;
/** A storm's sky is its dust, darkened by these factors: toward rust low down, and toward a bruise overhead. */
const STORM_SKY = { band: new Color(0xf4c0a4), zenith: new Color(0x84587c), cloud: new Color(0xa06c74) };
const SHADOW = { clear: 0.4, storm: 0.22 };
/** The key light is a little brighter than white, which a hex colour cannot say. */
const EXPOSURE = 1.14;
/** The share of the key light that flat ground catches, at dawn and at sundown. */
const GROUND_LIT = [0.94, 0.8] as const;

export interface Weather {
  /** 0 at dawn, 1 at sundown. */
  dusk: number;
  storm: boolean;
  night: boolean;
  /** 0 to 1: how far the King has darkened the sky. */
  gloom: number;
  /** Swings the sun round the valley. */
  turn: number;
}

const other = new Color();
const dust = new Color();

function mixIn(uniforms: Uniforms, hour: Hour, share: number): void {
  for (const tint of TINTS) uniforms[tint].value.lerp(other.setHex(hour[tint]), share);
}

/** Sets the sky, the light and the fog for a moment of the day. */
export function setDaylight(uniforms: Uniforms, palette: Palette, { dusk, storm, night, gloom, turn }: Weather): void {
  const { hours } = palette;
  const hour = clamp(dusk * (hours.length - 1), 0, hours.length - 1.001);
  const earlier = night ? NIGHT : (hours[Math.floor(hour)] as Hour);
  for (const tint of TINTS) uniforms[tint].value.setHex(earlier[tint]);
  if (!night) mixIn(uniforms, hours[Math.floor(hour) + 1] as Hour, hour % 1);
  if (gloom > 0) mixIn(uniforms, ROYAL_GLOOM, gloom);

  const { toSun, toLight, fog, shadowInk, sunlight, shade, groundLight, bareGround } = uniforms;
  sunlight.value.multiplyScalar(EXPOSURE);
  groundLight.value.lerpColors(shade.value, sunlight.value, lerp(GROUND_LIT[0], GROUND_LIT[1], dusk));
  bareGround.value.setHex(palette.ground).multiply(groundLight.value);
  const heading = lerp(SUN.heading[0], SUN.heading[1], dusk) + turn;
  toSun.value.setFromSphericalCoords(1, Math.PI / 2 - lerp(SUN.disc[0], SUN.disc[1], dusk * dusk), heading);
  const lightFromZenith = Math.PI / 2 - lerp(SUN.light[0], SUN.light[1], dusk);
  toLight.value.setFromSphericalCoords(1, lightFromZenith, heading + SUN.lightAside);
  fog.value.fromArray(storm ? FOG.storm : FOG.clear);
  shadowInk.value.w = storm ? SHADOW.storm : SHADOW.clear;
  if (!storm) return;

  dust.setHex(palette.storm[0]).lerp(other.setHex(palette.storm[1]), dusk * dusk);
  uniforms.haze.value.copy(dust);
  uniforms.halo.value.lerp(dust, 0.55);
  uniforms.band.value.copy(dust).multiply(STORM_SKY.band);
  uniforms.zenith.value.copy(dust).multiply(STORM_SKY.zenith);
  uniforms.cloud.value.copy(dust).multiply(STORM_SKY.cloud);
}
