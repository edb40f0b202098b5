import { hash } from '../../../../shared/runtime/random';
import { WHITE } from '../pixels/colour';
import { glow } from '../pixels/light';
import { fraction, noise, oneOf, times } from '../pixels/noise';
import { shaft, veil } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';

export const PARTY_COLOURS = [0xff4fa0, 0x3fe0f0, 0xffd840, 0x80f060, 0xb070ff];
const FIRE_LAYERS = [0xd8341c, 0xff8a1c, 0xffd84a, 0xfff8d0];

export function flame(p: Pixels, x: number, y: number, width: number, height: number, time: number): void {
  FIRE_LAYERS.forEach((colour, layer) => {
    const half = (width / 2) * (1 - layer * 0.22);
    for (let offset = -half; offset < half; offset++) {
      const lick = 0.8 + noise((x + offset) / 2.5, time * 7 + layer) * 0.35;
      const tall = height * (1 - layer * 0.24) * (1 - ((offset + 0.5) / half) ** 2) * lick;
      if (tall >= 1) p.rect(colour, x + offset, y - tall, 1, tall);
    }
  });
}

export function candleFlame(p: Pixels, x: number, y: number, time: number): void {
  glow(p, x, y - 2, 9, 0xffa040, 0.45);
  flame(p, x + 0.5, y, 3, 6, time);
}

/** Specks that rise from a spot, spreading as they go. */
export function sparks(
  p: Pixels,
  x: number,
  y: number,
  rise: number,
  time: number,
  count = 8,
  colour = 0xffc050,
): void {
  times(count, (spark) => {
    const age = fraction(time * (0.4 + hash(spark, 1) * 0.5) + hash(spark));
    p.dot(colour, x + (hash(spark, 2) - 0.5) * rise * age + Math.sin(age * 9 + spark) * 2, y - age * rise);
  });
}

export function steam(p: Pixels, x: number, y: number, rise: number, time: number, colour = WHITE): void {
  times(5, (puff) => {
    const age = fraction(time * 0.25 + puff / 5 + x / 7);
    p.oval(
      veil(colour, 0.3 * (1 - age)),
      x + Math.sin(age * 6 + puff) * rise * 0.12,
      y - age * rise,
      2 + age * rise * 0.17,
    );
  });
}

export function twinkle(p: Pixels, x: number, y: number, phase: number): void {
  const reach = Math.round(Math.sin(fraction(phase) * Math.PI * 4) * 3);
  if (fraction(phase) > 0.25 || reach < 1) return;
  p.rect(WHITE, x - reach, y, reach * 2 + 1, 1);
  p.rect(WHITE, x, y - reach, 1, reach * 2 + 1);
}

/** @param angle 0 points straight down. */
export function beam(
  p: Pixels,
  x: number,
  y: number,
  angle: number,
  length: number,
  colour: number,
  spread = 0.11,
): void {
  const edge = (turn: number) => [x + Math.sin(angle + turn) * length, y + Math.cos(angle + turn) * length];
  p.poly(shaft(colour, 0.5, Math.cos(angle) < 0), [x, y, ...edge(-spread), ...edge(spread)]);
}

export function confetti(p: Pixels, time: number, count: number): void {
  times(count, (scrap) => {
    const x = p.left + hash(scrap) * p.width + Math.sin(time * 2 + scrap) * 5;
    const y = p.top + fraction(hash(scrap, 1) + (time * (20 + hash(scrap, 2) * 20)) / p.height) * p.height;
    p.rect(oneOf(PARTY_COLOURS, scrap, 3), x, y, 2, Math.sin(time * 9 + scrap) > 0 ? 2 : 1);
  });
}

export function fireworks(p: Pixels, time: number, top: number, height: number): void {
  times(Math.ceil(p.width / 90), (rocket) => {
    const round = Math.floor(time / 2.2 + rocket * 0.37) * 13 + rocket;
    const age = fraction(time / 2.2 + rocket * 0.37);
    const [x, y, reach] = [p.left + hash(round) * p.width, top + hash(round, 1) * height, (1 - (1 - age) ** 4) * 24];
    const colour = veil(oneOf(PARTY_COLOURS, round, 2), Math.min(1, 2.5 - age * 2.5));
    times(42, (spark) => {
      const [angle, far] = [spark * 0.449, reach * (1 - (spark % 3) * 0.2)];
      p.dot(colour, x + Math.cos(angle) * far, y + Math.sin(angle) * far + age * age * 10);
    });
  });
}

export function birds(p: Pixels, y: number, time: number): void {
  times(3, (bird) => {
    const x = p.left + ((time * 11 + bird * 13 + 60) % (p.width + 60)) - 30;
    p.pattern(
      Math.sin(time * 7 + bird * 2) > 0 ? '#   #| # #|  #' : '| # #|# # #',
      { '#': 0x384060 },
      x,
      y + (bird % 2) * 7,
    );
  });
}
