import { hash } from '../../../../shared/runtime/random';
import { CLEAR, GOLD, INK, mix, WHITE } from '../pixels/colour';
import { glow } from '../pixels/light';
import { times } from '../pixels/noise';
import { rough, veil } from '../pixels/paints';
import { flame, PARTY_COLOURS, sparks, steam } from '../props/effects';
import { burst, shout } from '../props/emotes';
import { bat } from '../props/moving';
import type { Actor } from '../scenery';
import { during, faceOf, type GagArt, shiver, type Take, thrown, within } from './gag-art';

const SOOT = 0x241820;
const CARPET: [number, number] = [100, 166];

/** Runs to and fro, and is black with soot by the end. */
const panics =
  (phase: number) =>
  (take: Take, { place: [x, y] }: Actor): Partial<Actor> => {
    const { t, time } = take;
    if (t < 0.3) return {};
    const swing = time * 5 + phase;
    return {
      place: t < 0.8 ? [x + Math.sin(swing) * 16, y] : [x, y],
      mirrored: Math.cos(swing) < 0,
      pose: t > 0.8 ? 'stand' : Math.sin(time * 20) > 0 ? 'cheer' : 'step',
      recolour: (colour) => (colour >> 8 > 0xe0e0 ? colour : mix(colour, SOOT, during(t, 0.65, 0.8) * 0.85)),
    };
  };

export const fire: GagArt = {
  cast: {
    devil: ({ t, time }) => ({ pose: t < 0.08 ? 'raise' : Math.sin(time * 12) > 0 ? 'cheer' : 'sway' }),
    king: panics(0),
    partner: panics(2),
    vampire: panics(4),
  },
  draw(p, { t, time }) {
    const [x, y] = thrown([49, 126], CARPET, during(t, 0.05, 0.28), 70);
    if (t < 0.28) {
      p.edged(() => p.line(0x8a5a30, [x, y, x + Math.sin(time * 14) * 9, y + Math.cos(time * 14) * 9], 2));
      flame(p, x, y + 2, 8, 14, time);
      return;
    }
    const spread = during(t, 0.28, 0.7);
    p.band(veil(0xff5010, spread * 0.3));
    p.along(26, (left, index) => {
      const heat = during(spread, Math.abs(left - CARPET[0]) / 500, 1);
      if (heat > 0) flame(p, left, p.bottom + hash(index) * 14, 52, heat * (p.bottom - 176), time);
      if (heat > 0 && Math.abs(left - CARPET[0]) > 80) flame(p, left, p.bottom, 44, heat * p.bottom, time);
    });
    flame(p, ...CARPET, 24, 20 + spread * 30, time);
    sparks(p, 96, 220, 220 * spread, time * 2, 70);
    if (t < 0.55) shout(p, 'WUSCH!', 96, 96, time);
  },
};

export const bite: GagArt = {
  closeUp: (take) => [faceOf(take, 'king')[0] + 8, 128],
  cast: {
    vampire: ({ t }) => (t > 0.05 ? { hidden: true } : {}),
    king(take, actor) {
      const { t } = take;
      if (t < 0.3) return {};
      const crumbled = actor.place[1] - 64 + during(t, 0.72, 0.92) * 76;
      return {
        pose: t < 0.4 ? 'crouch' : t < 0.6 ? 'cheer' : 'stand',
        lift: Math.sin(during(t, 0.4, 0.64) * Math.PI) * 10,
        place: t < 0.4 || t > 0.66 ? shiver(take, actor) : actor.place,
        recolour: (colour, x, y) =>
          y + hash(x, y) * 12 < crumbled ? CLEAR : mix(colour, 0xb8c8e0, during(t, 0.3, 0.7) * 0.6),
      };
    },
  },
  draw(p, take) {
    const { t, time } = take;
    const [x, y] = faceOf(take, 'king');
    const dawn = during(t, 0.52, 0.72);
    if (dawn > 0) {
      p.band(veil(0xffb870, dawn * 0.35));
      glow(p, 112, 104 - dawn * 22, 70, 0xffd070, dawn);
      p.oval((_x, row) => (row < 104 ? 0xfffce0 : CLEAR), 112, 116 - dawn * 30, 13);
    }
    burst(p, ...faceOf(take, 'vampire'), during(t, 0.05, 0.2), [0x8070b0, INK], 22);
    const flight =
      t < 0.4
        ? thrown(faceOf(take, 'vampire'), [x + 7, y + 6], during(t, 0.05, 0.28), 44)
        : thrown([x + 7, y + 6], [-40, 40], during(t, 0.4, 0.65), 20);
    if (t > 0.05) bat(p, ...flight, time, 2);
    if (within(t, 0.28, 0.44)) shout(p, 'HAPS!', x + 6, y - 40, time, 0xff6080);
    const heap = during(t, 0.74, 0.92);
    if (heap === 0) return;
    steam(p, x, y + 20, 40, time * 3);
    p.edged(() =>
      p.blob(rough(0xb0a8b0, 1.5), [
        x - 22,
        y + 39,
        x - 22,
        y + 39,
        x,
        y + 39 - heap * 30,
        x + 22,
        y + 39,
        x + 22,
        y + 39,
      ]),
    );
    p.edged(() =>
      p.pattern(
        '#    #    #|##  ###  ##|###########|###########',
        { '#': GOLD },
        x - 5,
        y - 16 + during(t, 0.88, 0.95) * 34,
      ),
    );
  },
};

export const unmask: GagArt = {
  closeUp: (take) => faceOf(take, 'partner'),
  cast: { partner: (take, actor) => (take.t < 0.4 ? { place: shiver(take, actor) } : { pose: 'cheer' }) },
  draw(p, take) {
    const [x, y] = faceOf(take, 'partner');
    const [maskX, maskY] = thrown([x, y - 2], [x + 22, y + 36], during(take.t, 0.4, 0.8), 20);
    burst(p, x, y + 12, during(take.t, 0.4, 1), PARTY_COLOURS, 56);
    if (take.t < 0.4) return;
    p.edged(() =>
      p.pattern('##         ##|#############| #ww#####ww#| ####   ####', { '#': 0x7a30c0, w: WHITE }, maskX - 6, maskY),
    );
    shout(p, 'ERWISCHT!', x, y - 36, take.time);
  },
};

export const surprise: GagArt = {
  draw(p, { t, time }) {
    if (t > 0.55) {
      for (const x of [20, 96, 172]) burst(p, x, 150, during(t, 0.55, 1), PARTY_COLOURS, 110);
      shout(p, 'ÜBERRASCHUNG!', 96, 56 - Math.abs(Math.sin(time * 7)) * 6, time);
      return;
    }
    p.band(veil(0x080414, 0.93));
    p.along(24, (x, column) =>
      times(4, (row) => {
        const opens = hash(column, row) * 0.3;
        if (t < opens || hash(column, row, Math.floor(time * 5)) < 0.1) return;
        const eyes = t > 0.35 ? 'www www|wkw wkw|www www' : 'www www|wwk wwk|www www';
        p.pattern(eyes, { w: WHITE, k: INK }, x + hash(row, column) * 12, 96 + row * 32 + opens * 40);
      }),
    );
    shout(p, t < 0.32 ? 'HALLO?' : 'PSSST!', 96, 56, 0, 0x9888c8);
  },
};
