import type { ItemId } from '../../../../shared/kronkorken/content/items';
import { GOLD, INK, WHITE } from '../pixels/colour';
import { oneOf, times } from '../pixels/noise';
import { fade, metal, rough, round } from '../pixels/paints';
import { type Pixels, sprite } from '../pixels/pixels';
import { PARTY_COLOURS } from './effects';
import { pretzel, stein } from './tableware';

const ICE = 0xb8f0ff;
export const GENTIAN_BLUE = 0x2858f0;

/** One of the painter's mountains, about its middle. */
export function mountainPicture(p: Pixels, x: number, y: number, seed: number): void {
  p.edged(() => p.rect(metal(GOLD), x - 15, y - 12, 30, 24));
  p.rect(fade([oneOf(PARTY_COLOURS, seed), 0xffe0a0]), x - 12, y - 9, 24, 18);
  p.oval(WHITE, x + 5, y - 3, 3);
  p.poly(0x483878, [x - 12, y + 9, x - 12, y + 2, x - 5, y - 5, x + 1, y + 4, x + 6, y + 1, x + 12, y + 9]);
  p.poly(0x6a58a0, [x - 12, y + 9, x - 12, y + 2, x - 5, y - 5, x - 6, y + 2, x - 3, y + 9]);
  p.poly(WHITE, [x - 8, y - 2, x - 5, y - 5, x - 3, y - 2, x - 5, y - 3, x - 6, y - 1]);
  p.pattern(' b|byb| b', { b: GENTIAN_BLUE, y: WHITE }, x - 6, y - 8);
}

function icicles(p: Pixels, y: number): void {
  times(4, (index) => p.poly(ICE, [index * 4 - 8, y, index * 4 - 4, y, index * 4 - 6, y + 4 + (index % 2) * 3]));
}

/** Each is drawn about its middle. */
const ART: Record<ItemId, (p: Pixels) => void> = {
  note(p) {
    p.rect(rough(0xf0dca8, 2), -8, -10, 16, 20);
    p.pattern(' ####|##  ##|    ##|   ##|  ##||  ##', { '#': 0xa82838 }, -3, -7);
    for (const y of [3, 6]) p.rect(0x8a6a40, -5, y, 10, 1);
  },
  pretzel: (p) => p.at(0, 7, () => pretzel(p, 0, 0), 0.75),
  feather(p) {
    p.blob(round(0xd8e0f0), [-7, 7, -6, -3, 4, -10, 11, -11, 7, 1]);
    p.line(0x687898, [-10, 10, 7, -7]);
  },
  painting: (p) => p.at(0, 0, () => mountainPicture(p, 0, 0, 1), 0.7),
  gentian(p) {
    p.line(0x3a8a38, [0, 0, 0, 10, -6, 5, 0, 10, 6, 6], 2);
    times(5, (petal) =>
      p.oval(round(0x4070ff), Math.sin(petal * 1.257) * 4.5, -3 - Math.cos(petal * 1.257) * 4.5, 3.4),
    );
    p.oval(0xffe060, 0, -3, 1.6);
  },
  chopsticks(p) {
    for (const path of [
      [-9, 9, 5, -10],
      [-5, 10, 10, -6],
    ]) {
      p.line(0xd8e0f0, path, 2);
      p.oval(0xe03040, path[2] ?? 0, path[3] ?? 0, 1.8);
    }
  },
  roll(p) {
    p.oval(round(0x9a5a28), 0, 1, 9, 4);
    p.rect(round(0xf09898), -10, -3, 20, 4);
    p.oval(round(0xb86c30), 0, -5, 9, 4);
    icicles(p, 1);
  },
  beer: (p) => p.at(1, 9, () => stein(p, 0, 0), 2),
  coldBeer(p) {
    p.at(1, 9, () => stein(p, 0, 0), 2);
    p.rect(0xf09898, -2, 1, 8, 4);
    p.at(3, 0, () => icicles(p, -5));
  },
  strings(p) {
    [0xf04048, 0xffcc30, 0x40a0ff].forEach((colour, string) => {
      const coil = Array.from({ length: 13 }, (_, step) => [Math.sin(step / 1.9) * 6, Math.cos(step / 1.9) * 6]);
      p.at(string * 3 - 3, string * 3 - 3, () => p.line(colour, coil.flat()));
    });
  },
  gaoliang(p) {
    p.at(
      -3,
      -10,
      () => p.pattern(' r| r| g|ggg|ggg|wrw|wrw|www|ggg|ggg', { r: 0xe02828, g: 0xb8e0e8, w: WHITE }, 0, 0),
      2,
    );
  },
};

const painted = new Map<ItemId, Pixels>();

/** The same picture serves in the bag, in the room and in the king's hand. */
export function paintItem(item: ItemId): Pixels {
  const picture = painted.get(item) ?? sprite([-12, -12, 24, 24], (p) => p.edged(() => ART[item](p), INK));
  painted.set(item, picture);
  return picture;
}

/** Where the thief has been. */
export function confettiTrace(p: Pixels, x: number, y: number): void {
  times(14, (scrap) =>
    p.rect(
      PARTY_COLOURS[scrap % PARTY_COLOURS.length] ?? 0,
      x + ((scrap * 7) % 23) - 11,
      y + ((scrap * 5) % 7) - 3,
      2,
      1 + (scrap % 2),
    ),
  );
}
