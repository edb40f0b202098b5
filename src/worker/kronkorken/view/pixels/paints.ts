import { hash } from '../../../../shared/runtime/random';
import { addLight, CLEAR, dither, mix, rampOf, tone } from './colour';
import { fraction, noise } from './noise';
import type { Paint } from './pixels';

type Relief = (x: number, y: number, across: number, down: number) => number;

/** A material: a colour, and how many steps lighter or darker each pixel of it is. */
export function shaded(colour: number, relief: Relief): Paint {
  const ramp = rampOf(colour);
  return (x, y, across, down) => ramp(relief(x, y, across, down), x, y);
}

/** A body that is lit from the upper left. */
const bulge = (across: number, down: number) => 1.1 - 6 * (across - 0.36) ** 2 - down * 0.9;

export const round = (colour: number, depth = 1) =>
  shaded(colour, (_x, _y, across, down) => bulge(across, down) * depth);

export const metal = (colour: number) =>
  shaded(colour, (_x, _y, across, down) => bulge(across, down) * 1.3 + (Math.abs(across - 0.3) < 0.09 ? 2 : 0));

export const cloth = (colour: number, folds = 4) =>
  shaded(colour, (_x, _y, across, down) => bulge(across, down) * 0.8 + Math.sin(across * folds * 6.3) * down * 0.9);

export const strands = (colour: number) =>
  shaded(colour, (x, y, across, down) => {
    const sheen = Math.abs(down - 0.2) < 0.08 && across < 0.7 ? 1 : 0;
    return bulge(across, down) * 0.55 + noise(across * 13 + x * 0.2, y / 9) * 0.95 + sheen;
  });

export const rough = (colour: number, grain = 5, depth = 0.8) =>
  shaded(colour, (x, y) => (noise(x / grain / 2, y / grain) + noise(x / 2, y / 2) * 0.35) * depth);

export const leaves = (colour: number) =>
  shaded(colour, (x, y, across, down) => bulge(across, down) * 0.7 + 0.7 - down * 1.6 + noise(x / 2.2, y / 1.7) * 1.3);

export const rock = (colour: number) =>
  shaded(colour, (x, y) => {
    const slab = (at: number) => noise(at / 13 + noise(y / 11) * 0.6, y / 34) + noise(at / 5, y / 12) * 0.3;
    return (slab(x + 1) - slab(x - 1)) * 5 + noise(x / 15, y / 3) * 0.6;
  });

/** Lying along x, or upright. */
export const timber = (colour: number, upright = false) =>
  shaded(colour, (x, y, across, down) => {
    const side = upright ? across : down;
    return (upright ? noise(x, y / 11) : noise(x / 11, y)) * 0.7 + (side < 0.2 ? 1.2 : side > 0.8 ? -1.4 : 0);
  });

export const boards = (colour: number, width = 8) =>
  shaded(colour, (x, y) => {
    const [board, within] = [Math.floor(x / width), fraction(x / width) * width];
    return within < 0.9 ? -2.4 : hash(board) - 0.5 + noise(x, y / 10 + board) * 0.65 + (within < 1.9 ? 0.7 : 0);
  });

export const bricks = (colour: number, width = 14, height = 7, depth = 0) =>
  shaded(colour, (x, y, across) => {
    const row = Math.floor(y / height);
    const run = x / width + row * 0.5 + hash(row) * 0.3;
    const [inX, inY] = [fraction(run) * width, y - row * height];
    const joint = inX < 1 || inY === 0 ? -1.8 : inY === 1 ? 0.8 : inY === height - 1 ? -0.6 : 0;
    return joint + (hash(Math.floor(run), row) - 0.5) * 1.3 + noise(x / 3, y / 2) * 0.35 + bulge(across, 0.3) * depth;
  });

export const shingles = (colour: number) =>
  shaded(colour, (x, y, across, down) => {
    const row = y >> 2;
    const gap = (y & 3) === 3 || ((x + row * 2) % 5 === 0 && (y & 3) > 0);
    return bulge(across, down) * 0.7 + (gap ? -1.3 : hash(Math.floor((x + row * 2) / 5), row) - 0.3);
  });

/** Planks that run toward a vanishing point above the middle of the room. */
export const floorboards = (colour: number, horizon: number) =>
  shaded(colour, (x, y) => {
    const width = (y - horizon) / 9;
    const run = (x - 96) / width;
    const board = Math.floor(run);
    const length = y / 46 + hash(board) * 3;
    if (fraction(run) * width < 1 || fraction(length) < 0.022) return -2;
    return (hash(board, Math.floor(length)) - 0.5) * 1.2 + noise(run * 7, y / 13) * 0.65;
  });

export const cobbles = (colour: number, horizon: number) =>
  shaded(colour, (x, y) => {
    const depth = Math.log(Math.max(1, y - horizon)) * 17;
    const row = Math.floor(depth);
    const run = ((x - 96) * 9) / Math.exp(row / 17) + hash(row) * 4;
    const [across, down] = [fraction(run) * 2 - 1, fraction(depth) * 2 - 1];
    return across ** 4 + down ** 4 > 0.62 ? -1.7 : hash(Math.floor(run), row) * 1.3 - 0.4 - down * 0.7;
  });

/** From top to bottom through the given colours, in dithered bands. */
export function fade(colours: readonly number[], bands = 5): Paint {
  const steps = (colours.length - 1) * bands;
  const palette = Array.from({ length: steps + 1 }, (_, step) => {
    const stop = Math.floor(step / bands);
    return mix(colours[stop] ?? 0, colours[stop + 1] ?? 0, step / bands - stop);
  });
  return (x, y, _across, down) => palette[Math.max(0, Math.min(steps, dither(down * steps, x, y, 0.9)))] as number;
}

export function veil(colour: number, share: number): Paint {
  return (_x, _y, _across, _down, under) => (under === CLEAR ? CLEAR : mix(under, colour, share));
}

export const SHADE = veil(tone(0x201030, -2), 0.38);

/** A shaft of light that dies away toward its lower end, or toward its upper one. */
export function shaft(colour: number, strength: number, upward = false): Paint {
  return (x, y, across, down, under) => {
    const level = dither(Math.min(1, across * 4, 4 - across * 4) * (upward ? down : 1 - down) * 3 + 0.3, x, y, 1);
    return level > 0 && under !== CLEAR ? addLight(under, colour, (level * strength) / 3) : CLEAR;
  };
}
