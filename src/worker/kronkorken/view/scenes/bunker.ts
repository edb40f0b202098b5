import { SIGNS } from '../../../../shared/kronkorken/content/rooms';
import { hash } from '../../../../shared/runtime/random';
import { villager } from '../people/extras';
import { GOLD, INK, mix, tone, WHITE } from '../pixels/colour';
import { write } from '../pixels/lettering';
import { glow } from '../pixels/light';
import { fraction, oneOf, times } from '../pixels/noise';
import { boards, bricks, metal, round, SHADE, shaded, shaft, timber, veil } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { beam, PARTY_COLOURS, twinkle } from '../props/effects';
import { barrel, IRON, NEON_CYAN, NEON_PINK, speakerCone } from '../props/furniture';
import { arch, archway, OAK } from '../props/masonry';
import { neon, neonCable } from '../props/neon';
import { type Actor, type Moment, type Prop, pulse, type Scenery } from '../scenery';

const FLOOR_Y = 146;
const HORIZON = 30;
const STACKS = [48, 144, -64, 256, -150, 342];

// biome-ignore format: places
const RAVERS: Actor[] = ([[-30, 190], [-66, 224], [-108, 196], [-150, 230], [218, 186], [250, 226], [292, 194], [338, 228], [20, 296], [66, 318], [124, 300], [172, 312]] as const).map(
  (place, index) => ({ look: villager(index + 50, { idle: 'dance', glasses: oneOf(['sun', 'party', undefined], index), holds: undefined }), place, mirrored: index % 2 === 0 }),
);

const booth: Prop = {
  box: [64, 120, 64, 36],
  paint(p) {
    p.edged(() => p.rect(boards(0x6a4028, 7), 68, 133, 56, 22));
    p.edged(() => p.rect(timber(0x9890a8), 66, 128, 60, 6));
    for (const x of [79, 113]) p.edged(() => p.oval(0x282030, x, 128, 8, 2.5), 0xb8c0d0);
  },
};

function danceFloor(p: Pixels, { beat }: Moment): void {
  for (let row = 0, y = FLOOR_Y + 10; y < p.bottom; row++) {
    const next = y + 9 + row * 3;
    const [far, near] = [(y - HORIZON) / 6, (next - 1 - HORIZON) / 6];
    for (let column = Math.floor((p.left - 96) / far) - 1; column * far + 96 < p.right; column++) {
      const lit = (column + row + Math.floor(beat)) % 3 === 0;
      const colour = mix(0x201440, oneOf(PARTY_COLOURS, column, row), lit ? 0.62 - fraction(beat) * 0.3 : 0.16);
      p.poly(colour, [
        97 + column * far,
        y,
        96 + (column + 1) * far,
        y,
        96 + (column + 1) * near,
        next - 1,
        97 + column * near,
        next - 1,
      ]);
    }
    y = next;
  }
}

function discoChandelier(p: Pixels, time: number): void {
  glow(p, 96, 30, 40, 0xc0b0ff, 0.4);
  const facets = shaded(0x98a8d8, (x, y, across, down) =>
    x % 3 && y % 3 ? hash(Math.floor(x / 3) + Math.floor(time * 5), Math.floor(y / 3)) * 5 - across - down * 2 : -3,
  );
  p.edged(() => p.oval(facets, 96, 28, 13));
  p.edged(() => p.line(GOLD, [72, 34, 74, 42, 84, 46, 108, 46, 118, 42, 120, 34], 2));
  times(7, (drop) =>
    p.pattern('#|#|w|#', { '#': oneOf(PARTY_COLOURS, drop), w: WHITE }, 75 + drop * 7, 49 - Math.abs(drop - 3)),
  );
  times(46, (spot) => {
    const x = p.left + fraction(hash(spot) + (time * 14) / p.width) * p.width;
    p.rect(veil(oneOf(PARTY_COLOURS, spot), 0.7), x, p.top + hash(spot, 1) * (FLOOR_Y - p.top), 2, 2);
  });
}

export const bunker: Scenery = {
  ambient: 0x504478,
  lamps: [
    [96, 90, 100, 0xe050b0],
    [156, 170, 70, 0x30d0c0],
    [18, 60, 60, 0xe0a050],
    [96, 10, 90, 0x7070e0],
    [-100, 110, 120, 0x3090e0],
    [292, 110, 120, 0xc040c0],
  ],
  paint(p) {
    p.band(bricks(0x8a7890, 13, 7));
    p.along(192, (x) => {
      p.edged(() => arch(p, bricks(0xb0a0b0, 9, 9), x + 96, FLOOR_Y, 184, 190));
      p.edged(() => arch(p, bricks(0x6a5068, 10, 5), x + 96, FLOOR_Y, 164, 180));
    });
    p.band(0x1c1434, FLOOR_Y);
    p.band(timber(0x585070), FLOOR_Y, FLOOR_Y + 9);
    archway(p, 0xffd890, 18, 66, 18, 26);
    times(9, (rung) => p.edged(() => p.rect(timber(tone(OAK, 2)), 8, 70 + rung * 9, 20, 2)));
    for (const x of [7, 27]) p.edged(() => p.rect(timber(tone(OAK, 2), true), x, 60, 3, FLOOR_Y - 58));
    for (const x of STACKS) times(2, (level) => barrel(p, x, FLOOR_Y + 4 - level * 29, 28, 28));
    p.line(metal(IRON), [96, p.top, 96, 16], 2);
    p.rect(SHADE, 68, 150, 60, 6);
    p.edged(() => p.poly(round(0x482838), [168, 146, 164, 104, 171, 90, 183, 90, 190, 104, 186, 146]));
    p.pattern('  #|  #|#####|  #|  #|  #|  #', { '#': GOLD }, 175, 104);
  },
  shine(p) {
    const [x, y, width, height] = SIGNS.tempo.box;
    glow(p, x + width / 2, y + height / 2, 44, NEON_PINK, 0.3);
    p.rect(INK, x, y, width, height);
    neon(p, NEON_PINK, (paint) => write(p, paint, '135 BPM', x + width / 2, y + 3, 2));
    neonCable(p, -52, NEON_CYAN, 64);
    p.poly(shaft(0xffc870, 0.3), [10, 48, 26, 48, 44, 150, 0, 150]);
  },
  animate(p, moment) {
    danceFloor(p, moment);
    for (const x of STACKS)
      times(2, (level) =>
        speakerCone(p, x, FLOOR_Y - 10 - level * 29, 9, pulse(moment), level ? NEON_PINK : NEON_CYAN),
      );
    discoChandelier(p, moment.time);
  },
  actors: () => RAVERS,
  props: [booth],
  overlay(p, moment) {
    const { time, beat, flashes } = moment;
    times(12, (bar) => {
      const level = 2 + hash(bar, Math.floor(beat * 2)) * 12 * (0.5 + pulse(moment) / 2);
      p.rect(oneOf(PARTY_COLOURS, bar >> 1), 73 + bar * 4, 152 - level, 3, level);
    });
    glow(p, 168, 164, 20, 0x63f0e0, 0.4 + Math.sin(time * 3) * 0.15);
    twinkle(p, 169, 160, time);
    p.along(128, (x, index) =>
      beam(p, x + 32, -50, Math.sin(time * 1.1 + index * 2) * 0.55, 290, oneOf(PARTY_COLOURS, index, 6), 0.07),
    );
    // The strobe fires on every second beat, well under three times a second, and only around its lamps.
    if (flashes && beat % 2 < 0.2) for (const x of [48, 144]) glow(p, x, 86, 44, WHITE, 0.7);
  },
};
