import { GOLD, INK, tone } from '../pixels/colour';
import { times } from '../pixels/noise';
import { boards, bricks, cloth, metal, rough, round, SHADE, shingles, timber } from '../pixels/paints';
import type { Paint, Pixels } from '../pixels/pixels';
import { bush, flowers } from './nature';

export const OAK = 0x7a4a28;
export const STONE = 0x9a90a0;

/** A shape with a round top, centred on x and standing on y. */
export function arch(p: Pixels, paint: Paint, x: number, y: number, width: number, height: number): void {
  const radius = width / 2;
  const curve = Array.from({ length: 13 }, (_, step) => [
    x - Math.cos((step * Math.PI) / 12) * radius,
    y - height + radius - Math.sin((step * Math.PI) / 12) * radius,
  ]);
  p.poly(paint, [x - radius, y, ...curve.flat(), x + radius, y]);
}

export function archway(p: Pixels, inside: Paint, x: number, y: number, width: number, height: number): void {
  p.edged(() => arch(p, bricks(tone(STONE, 1), 7, 6), x, y, width + 8, height + 4));
  p.edged(() => arch(p, inside, x, y, width, height));
}

export function door(p: Pixels, x: number, y: number, width = 26, height = 50): void {
  p.edged(() => arch(p, timber(tone(OAK, -1), true), x, y, width + 6, height + 3));
  p.edged(() => arch(p, boards(0x9a6232, 5), x, y, width, height));
  for (const share of [0.22, 0.7]) {
    p.rect(0x3a3444, x - width / 2, y - height * share, width - 5, 3);
    times(3, (nail) => p.dot(0xa0a0b0, x - width / 2 + 2 + nail * 7, y - height * share + 1));
  }
  p.edged(() => p.oval(metal(GOLD), x + width / 2 - 5, y - height * 0.45, 2));
}

export function leadedWindow(p: Pixels, glass: Paint, x: number, y: number, width: number, height: number): void {
  archway(p, glass, x, y, width, height);
  arch(
    p,
    (atX, atY, _across, _down, under) => ((atX + atY) % 7 && (atX - atY) % 7 ? under : tone(under, -3)),
    x,
    y,
    width,
    height,
  );
  p.rect(tone(OAK, -2), x - 1, y - height, 2, height);
  p.edged(() => p.rect(timber(STONE), x - width / 2 - 6, y, width + 12, 4));
}

export function battlements(p: Pixels, colour: number, x: number, y: number, width: number, size = 5): void {
  for (let merlon = 0; merlon < width - 1; merlon += size * 1.7)
    p.rect(round(colour, 0.7), x + merlon, y - size, size, size);
}

export function tower(p: Pixels, x: number, y: number, width: number, height: number, roof?: number): void {
  const [left, top] = [x - width / 2, y - height];
  p.rect(bricks(STONE, 7, 4, 1.6), left, top, width, height);
  p.rect(SHADE, left, top + 5, width, 3);
  p.rect(round(STONE, 1.3), left - 2, top, width + 4, 5);
  if (roof === undefined) battlements(p, STONE, left - 2, top, width + 4, 4);
  else
    p.poly(shingles(roof), [
      left - 5,
      top + 1,
      x - width * 0.2,
      top - width * 0.6,
      x,
      top - width * 1.35,
      x + width * 0.2,
      top - width * 0.6,
      x + width / 2 + 5,
      top + 1,
    ]);
}

/** A half-timbered house with its gable to the street. */
export function house(p: Pixels, x: number, y: number, width: number, height: number, plaster: number): void {
  const [left, top, beams] = [x - width / 2, y - height, tone(OAK, -1)];
  const gable = [left - 3, top, x, top - width * 0.72, x + width / 2 + 3, top];
  p.rect(bricks(0xa86a50, 5, 3), x + width * 0.2, top - width * 0.62, 7, 24);
  p.edged(() =>
    p.poly(rough(plaster, 7, 0.6), [left, y, left, top, x, top - width * 0.7, x + width / 2, top, x + width / 2, y]),
  );
  p.rect(bricks(STONE, 9, 5), left, y - 26, width, 26);
  for (let floor = top; floor < y - 34; floor += 27) {
    times(5, (post) => p.rect(beams, left + (post * (width - 2)) / 4, floor, 2, 27));
    for (const side of [1, -1]) {
      p.at(
        x,
        floor,
        () => {
          p.line(beams, [width / 2 - 2, 25, width / 4, 3], 2);
          p.edged(() => p.rect(round(0x6a94c0, 1.4), 3, 7, width / 4 - 6, 10), beams);
          bush(p, width / 8, 21, 5, 0x3f8a3a);
          flowers(p, width / 8, 22, 0xe83848);
        },
        side,
      );
    }
    for (const beam of [floor, floor + 26]) p.rect(timber(OAK), left - 1, beam, width + 2, 3);
    p.rect(SHADE, left, floor + 3, width, 2);
  }
  p.edged(() => arch(p, INK, x, top - 7, 8, 13), beams);
  p.line(
    SHADE,
    gable.map((value, index) => value + (index % 2) * 4),
  );
  p.edged(() => p.line(shingles(0xb8482e), gable, 5));
}

/** A hanging banner. `emblem` is painted about the middle of its cloth. */
export function banner(p: Pixels, x: number, y: number, height: number, colour: number, emblem: () => void): void {
  p.edged(() => {
    p.poly(cloth(colour, 2), [x - 11, y, x + 11, y, x + 11, y + height, x, y + height - 7, x - 11, y + height]);
    p.rect(metal(GOLD), x - 13, y - 1, 26, 2);
  });
  p.line(GOLD, [x - 10, y + height - 4, x, y + height - 10, x + 9, y + height - 4]);
  p.at(x, y + height * 0.4, emblem);
}

export function crownEmblem(p: Pixels): void {
  p.pattern('#    #    #|##  ###  ##|###########|###########| ######### || #########', { '#': GOLD }, -5, -3);
}

export function boarEmblem(p: Pixels): void {
  const boar =
    '    # # # #|   #########  #|  ############|# ###########w#|#############t##| ############t##|  ###########|  ## #   ## #|  #  #   #  #';
  p.pattern(boar, { '#': 0x33222a, w: 0xff5040, t: 0xffffff }, -8, -4);
}

/** A sagging line between two points, with something hung on it at every step. */
export function garland(
  p: Pixels,
  from: number,
  to: number,
  y: number,
  sag: number,
  step: number,
  hang: (x: number, y: number, index: number) => void,
): void {
  const heightAt = (x: number) => y + Math.sin(((x - from) / (to - from)) * Math.PI) * sag;
  for (let x = from; x < to; x++) p.dot(0x3a2a30, x, heightAt(x));
  for (let x = from + step / 2, index = 0; x < to; x += step) hang(Math.round(x), Math.round(heightAt(x)), index++);
}

export function bunting(p: Pixels, y: number, colours: readonly number[], time = 0): void {
  p.along(96, (left) =>
    garland(p, left, left + 96, y, 11, 9.6, (x, top, index) =>
      p.poly(colours[index % colours.length] ?? 0, [
        x - 4,
        top,
        x + 4,
        top + 1,
        x + Math.sin(time * 3 + x) * 1.5,
        top + 9,
      ]),
    ),
  );
}
