import { PARTY, PERSON_IDS } from '../../../../shared/kronkorken/party/party';
import { hash } from '../../../../shared/runtime/random';
import { lookOf } from '../people/figure';
import { GOLD, tone } from '../pixels/colour';
import { oneOf, times } from '../pixels/noise';
import { bricks, fade, metal, rough, round, SHADE, shaded, shaft } from '../pixels/paints';
import type { Paint, Pixels } from '../pixels/pixels';
import { candleFlame, confetti, flame, PARTY_COLOURS, twinkle } from '../props/effects';
import { chandelierFlames, NEON_CYAN, NEON_PINK, sconce, speakerCone, wheelChandelier } from '../props/furniture';
import { arch, archway, banner, bunting, crownEmblem, garland, leadedWindow } from '../props/masonry';
import { hopCone } from '../props/nature';
import { type Actor, pulse, type Scenery } from '../scenery';
import { type Courtier, placeCourt, STEPS } from './court';
import {
  balloons,
  CAKE_CANDLES,
  CAKE_HEIGHT,
  cake,
  jubileeCap,
  partyArmour,
  presents,
  ROYAL_RED,
  speakerStack,
  thrones,
} from './throne-hall-props';

const FLOOR_Y = 116;
const GALLERY_Y = -12;
const CAKE_Y = 190;
const MARBLE = 0xc8b0a8;
/** From the middle of the hall outward, on both sides. */
const both = (...distances: number[]) => distances.flatMap((distance) => [96 - distance, 96 + distance]);
const PILLARS = both(56, 112, 168, 224, 280);
const WINDOWS = both(84, 196);
const BANNERS = both(140, 252);
const SPEAKERS = both(140);
const CHANDELIERS = both(0, 168).slice(1);

const stainedGlass = (x: number, y: number, _across: number, down: number) =>
  tone(oneOf(PARTY_COLOURS, Math.floor((x + y) / 7), Math.floor((x - y) / 7)), Math.round(2 - down * 3));

function paintWalls(p: Pixels): void {
  p.band(bricks(0x9884a8, 16, 8), p.top, FLOOR_Y);
  p.band(
    shaded(0x5c3820, (x, y) => (x % 14 === 0 || y === 92 ? -2 : y < 95 ? 1.5 : Math.abs(x % 14) < 3 ? 0.7 : 0)),
    90,
    FLOOR_Y,
  );
  for (const x of both(28, 84, 140, 196, 252)) {
    archway(p, fade([0x100c38, 0x40287a]), x, GALLERY_Y, 36, 62);
    times(5, (star) => p.dot(0xffffff, x - 12 + hash(star, x) * 24, GALLERY_Y - 20 - hash(x, star) * 34));
  }
  p.along(7, (x) => p.edged(() => p.rect(round(MARBLE), x, GALLERY_Y - 12, 3, 12)));
  for (const y of [GALLERY_Y - 15, GALLERY_Y]) p.edged(() => p.band(rough(MARBLE), y, y + 4));
  p.band(SHADE, GALLERY_Y + 5, GALLERY_Y + 10);
  for (const x of WINDOWS) leadedWindow(p, stainedGlass, x, 82, 24, 68);
  for (const x of BANNERS) banner(p, x, 8, 46, ROYAL_RED, () => crownEmblem(p));
  for (const x of PILLARS) {
    p.rect(SHADE, x + 5, p.top, 4, FLOOR_Y - p.top);
    p.edged(() => p.rect(round(MARBLE, 1.8), x - 5, p.top, 10, FLOOR_Y - p.top));
    for (const y of [GALLERY_Y, FLOOR_Y - 5]) p.edged(() => p.rect(metal(GOLD), x - 7, y, 14, 5));
    sconce(p, x, 58);
    garland(p, x, x + 56, GALLERY_Y + 4, 11, 5, (atX, y, index) => {
      p.oval(round(0x4a8a38), atX, y, 4, 2.5);
      if (index % 2) hopCone(p, atX, y + 5);
    });
  }
}

/** The carpet's half width at a height. */
const carpetAt = (y: number) => 24 + (y - FLOOR_Y) * 0.09;

function paintSteps(p: Pixels): void {
  const tiles = (x: number, y: number) =>
    (Math.floor(((x - 96) * 16) / (y + 120)) + Math.floor((y - STEPS.top + 13) / 9)) & 1 ? 0.6 : -1.6;
  p.band(shaded(MARBLE, tiles), FLOOR_Y);
  p.band(SHADE, FLOOR_Y, FLOOR_Y + 3);
  const carpet = (paint: Paint, extra: number) =>
    p.poly(paint, [
      96 - carpetAt(FLOOR_Y) - extra,
      FLOOR_Y,
      96 + carpetAt(FLOOR_Y) + extra,
      FLOOR_Y,
      96 + carpetAt(600) + extra,
      600,
      96 - carpetAt(600) - extra,
      600,
    ]);
  carpet(GOLD, 2);
  carpet(rough(ROYAL_RED, 3, 0.6), 0);
  times(STEPS.count, (step) => {
    const edge = STEPS.top + step * STEPS.rise + 5;
    p.band((_x, _y, _across, down, under) => tone(under, down < 0.15 ? 3 : down > 0.8 ? -5 : -3), edge, edge + 8);
    p.rect(tone(GOLD, 1), 95 - carpetAt(edge), edge + 7, carpetAt(edge) * 2 + 2, 1);
  });
}

/** The hall with nobody in it. The podium has its ceremony here too. */
export function emptyHall(age: number): Scenery {
  return {
    ambient: 0x6a5888,
    lamps: [
      [96, 84, 120, 0xffc070],
      [96, 190, 130, 0xd09858],
      [96, 310, 110, 0xb07850],
      ...CHANDELIERS.map((x) => [x, -50, 80, 0xffb868] as const),
      ...both(112, 224).map((x) => [x, 56, 74, 0xff9848] as const),
      ...both(170).map((x) => [x, 190, 120, x < 96 ? 0xd060a0 : 0x50a0d0] as const),
    ],
    paint(p) {
      paintWalls(p);
      paintSteps(p);
      thrones(p, FLOOR_Y);
      for (const x of CHANDELIERS) wheelChandelier(p, x, -50);
      for (const x of SPEAKERS) speakerStack(p, x, FLOOR_Y + 4);
      for (const x of both(112, 224)) partyArmour(p, x, FLOOR_Y + 10, oneOf(PARTY_COLOURS, x));
      for (const x of both(146, 250)) presents(p, x, STEPS.top + STEPS.rise);
    },
    shine(p) {
      for (const x of WINDOWS) {
        arch(
          p,
          (atX, y, across, down, under) =>
            (atX + y) % 7 && (atX - y) % 7 ? stainedGlass(atX, y, across, down) : under,
          x,
          82,
          24,
          68,
        );
        const toward = x < 96 ? 1 : -1;
        p.poly(shaft(x < 96 ? NEON_PINK : NEON_CYAN, 0.16), [
          x - 11,
          50,
          x + 11,
          50,
          x + 24 + toward * 44,
          210,
          x - 24 + toward * 44,
          210,
        ]);
      }
      jubileeCap(p, age, 96, 22);
    },
    animate(p, moment) {
      const { time } = moment;
      for (const x of CHANDELIERS) chandelierFlames(p, x, -50, time);
      for (const x of PILLARS) flame(p, x, 58, 7, 13, time);
      for (const x of SPEAKERS)
        times(2, (box) => speakerCone(p, x, FLOOR_Y - 8 - box * 26, 9, pulse(moment), box ? NEON_PINK : NEON_CYAN));
      for (const x of both(56, 168)) balloons(p, x, 36, time);
      bunting(p, -92, PARTY_COLOURS, time);
      twinkle(p, 76 + hash(Math.floor(time)) * 40, 4 + hash(Math.floor(time), 1) * 36, time);
    },
  };
}

/** The confetti falls behind the court, and so never on a face. */
export function coronation(actors: readonly Actor[], age: number): Scenery {
  const hall = emptyHall(age);
  return {
    ...hall,
    paint(p) {
      hall.paint(p);
      cake(p, 96, CAKE_Y);
    },
    animate(p, moment) {
      hall.animate?.(p, moment);
      for (const offset of CAKE_CANDLES) candleFlame(p, 96 + offset, CAKE_Y - CAKE_HEIGHT, moment.time);
      confetti(p, moment.time, p.width / 2);
    },
    actors: () => actors,
  };
}

export const COURT: readonly Courtier[] = PERSON_IDS.map((id) => ({ id, look: lookOf(id) }));
export const throneHall = coronation(placeCourt(COURT), PARTY.age);
