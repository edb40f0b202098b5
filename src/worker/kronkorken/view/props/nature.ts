import { hash } from '../../../../shared/runtime/random';
import { CLEAR, mix, rampOf, tone, WHITE } from '../pixels/colour';
import { glow } from '../pixels/light';
import { noise, oneOf, times } from '../pixels/noise';
import { leaves, round, shaded } from '../pixels/paints';
import type { Paint, Pixels } from '../pixels/pixels';

export function stars(p: Pixels, downTo: number): void {
  p.band(
    (x, y, _across, down) => (hash(x, y) < 0.009 * (1 - down) ? oneOf([WHITE, 0x9aa0e0, 0x6a6ab0], x, y + 1) : CLEAR),
    p.top,
    downTo,
  );
}

export function moon(p: Pixels, x: number, y: number, radius: number): void {
  glow(p, x, y, radius * 3, 0x8090e0, 0.6);
  p.oval(
    shaded(0xf0ecd0, (atX, atY, across) => Math.min(0, noise(atX / 3.5, atY / 3.5) * 1.5) - across ** 4),
    x,
    y,
    radius,
  );
}

export function cloud(p: Pixels, x: number, y: number, width: number, colour = 0xdce8fc): void {
  const ramp = rampOf(colour);
  times(17, (puff) => {
    const offset = ((puff * 7) % 17) / 8 - 1;
    const radius = width * (0.07 + hash(puff, x) * 0.06);
    const lift = (1 - offset * offset) * width * 0.24 * (1 - puff / 17);
    const paint: Paint = (atX, atY, across, down) =>
      atY > y ? CLEAR : ramp(1.5 - across * 0.5 - down * 0.9 - Math.max(0, atY - y + 8) / 7, atX, atY);
    p.oval(paint, x + offset * width * 0.48, y - radius * 0.4 - lift, radius * 1.3, radius);
  });
}

/** A mountain with a sunny and a shady face, gullies that fan out from the summit, and haze at its foot. */
export function peak(
  p: Pixels,
  x: number,
  y: number,
  height: number,
  colour: number,
  haze: number,
  snow = WHITE,
): void {
  const [stone, ice] = [rampOf(colour), rampOf(mix(snow, colour, 0.15))];
  const paint: Paint = (atX, atY, _across, down) => {
    const drop = down * height;
    const slope = (atX - x + noise(atY / 7, x) * Math.min(5, drop / 3)) / (drop + 1);
    if (Math.abs(slope) > 0.88 + noise(atY / 16, x + 5) * 0.1) return CLEAR;
    const gully = noise(slope * 7 + x, atY / 17);
    const level = (slope + gully * 0.3 < 0.04 ? 0.7 : -1.5) + gully * 0.9;
    if (down < 0.33 + noise(slope * 11, atY / 6) * 0.17) return ice(level - 0.4, atX, atY);
    return mix(stone(level, atX, atY), haze, Math.round(down * down * 5) / 8);
  };
  p.rect(paint, x - height, y - height, height * 2, height);
}

export function range(p: Pixels, y: number, height: number, colour: number, haze: number, snow?: number): void {
  const step = Math.round(height * 0.72);
  for (const odd of [0, 1]) {
    p.along(
      step,
      (x, index) =>
        (index & 1) === odd && peak(p, x + 24, y, height * (0.62 + hash(index, y) * 0.45), colour, haze, snow),
    );
  }
}

/** Rolling ground from y down to the bottom of the picture. */
export function hills(p: Pixels, paint: Paint, y: number, swell: number): void {
  p.along(1, (x) => {
    const crest = Math.round(y + Math.sin(x / 47 + y) * swell + Math.sin(x / 19 + y * 2) * swell * 0.3);
    if (crest < p.bottom) p.rect(paint, x, crest, 1, p.bottom - crest);
  });
}

export const grass = (colour: number) =>
  shaded(colour, (x, y) => noise(x / 26, y / 7) * 0.9 + noise(x / 1.3, y / 2.6) * 0.55);

export function pine(p: Pixels, x: number, y: number, height: number, colour: number): void {
  p.rect(0x4a3020, x - 1, y - height * 0.2, Math.max(2, height / 16), height * 0.2);
  const needles = shaded(
    colour,
    (atX, atY, across, down) => 0.2 - across * 2.4 + down * 1.8 + noise(atX / 1.2, atY / 2) * 0.8,
  );
  const tiers = Math.ceil(height / 11) + 1;
  times(tiers, (tier) => {
    const [half, hem] = [height * 0.27 * (1 - tier / (tiers + 0.6)), y - height * (0.12 + (0.72 * tier) / tiers)];
    const tip = Math.max(y - height, hem - height * 0.34);
    p.poly(needles, [
      x,
      tip,
      x + half,
      hem,
      x + half * 0.5,
      hem - 2,
      x + half * 0.2,
      hem + 1,
      x - half * 0.3,
      hem - 1,
      x - half,
      hem + 1,
    ]);
  });
}

export function bush(p: Pixels, x: number, y: number, radius: number, colour: number): void {
  times(5, (clump) =>
    p.oval(
      leaves(colour),
      x + (((clump * 2) % 5) - 2) * radius * 0.4,
      y - radius * (0.9 - clump * 0.13),
      radius * 0.6,
      radius * 0.5,
    ),
  );
}

export function boulder(p: Pixels, x: number, y: number, radius: number, colour = 0x8c8a98): void {
  p.at(
    x,
    y,
    () => {
      p.edged(() => p.poly(round(colour), [-10, 0, -9, -7, -3, -12, 5, -11, 10, -4, 10, 0]), tone(colour, -4));
      p.line(tone(colour, -3), [1, -6, 3, -3, 2, -1], 0.4);
      p.poly(tone(colour, 2), [-8, -7, -3, -11, 4, -10, 0, -6]);
    },
    radius / 10,
  );
}

export function flowers(p: Pixels, x: number, y: number, colour: number): void {
  p.pattern(' p    p|pyp  pyp| p  p p| g pypg| g  pg|  g g', { p: colour, y: 0xffe060, g: 0x2f6a30 }, x - 4, y - 6);
}

export function hopCone(p: Pixels, x: number, y: number): void {
  p.pattern('  d| lld|lldld|ldldd|lldld| ldd|  d', { l: 0xc8e870, d: 0x6aa038 }, x - 2, y - 3);
}

export function vine(p: Pixels, x: number, top: number, bottom: number, colour = 0x4a8f3a, size = 5): void {
  for (let y = top; y < bottom; y += size * 0.8) {
    const sway = Math.sin(y / 5.093 + x) * size * 0.7;
    p.oval(leaves(colour), x + sway, y, size, size * 0.75);
    if (hash(Math.round(y) & 63, x) < 0.3) hopCone(p, x - sway, y);
  }
}
