import type { Point } from '../../../../shared/kronkorken/layout';
import type { Role } from '../../../../shared/kronkorken/party/description';
import { smoothstep } from '../../../../shared/runtime/math';
import { WHITE } from '../pixels/colour';
import { fraction, times } from '../pixels/noise';
import type { Pixels } from '../pixels/pixels';
import { flame, PARTY_COLOURS } from '../props/effects';
import { bubble, HEART, NOTE, rising } from '../props/emotes';
import { boarEmblem } from '../props/masonry';
import { bat } from '../props/moving';
import type { Actor, Moment } from '../scenery';
import { inTheTub } from '../scenes/tavern-props';
import { walkingPose } from './figure';

/** What someone does while the king leaves them alone. They never stray from under their hotspot. */
interface Business {
  act?(moment: Moment, home: Point): Partial<Actor>;
  draw?(p: Pixels, moment: Moment, x: number, y: number): void;
}

/** 0 for the first half of each round, then up to 1 and back by its end. */
function outing({ time }: Moment, seconds: number): number {
  const phase = fraction(time / seconds);
  return smoothstep(0.5, 0.6, phase) - smoothstep(0.9, 1, phase);
}

/** Walks a few steps, does something there, and comes back. */
function errand(steps: number, seconds: number, there: Partial<Actor>): Business['act'] {
  return (moment, [x, y]) => {
    const away = outing(moment, seconds);
    const place: Point = [x + away * steps, y];
    if (away === 0) return {};
    if (away === 1) return { place, mirrored: steps < 0, ...there };
    const returning = fraction(moment.time / seconds) > 0.75;
    return { place, mirrored: steps < 0 !== returning, pose: walkingPose(moment.time * 50) };
  };
}

export const BUSINESS: Record<string, Business | undefined> = {
  /** Reads what are supposed to be state papers. */
  partner: {
    act: errand(9, 11, { pose: 'raise', mirrored: true }),
    draw(p, moment, x, y) {
      if (outing(moment, 11) > 0) return;
      p.edged(() => p.pattern('www www|pppwppp|pppwppp|ppp ppp', { p: 0xff70b0, w: WHITE }, x - 9, y - 29));
      rising(p, HEART, 0xff70b0, x + 8, y - 44, moment.time);
    },
  },
  rhymer: { act: (moment) => inTheTub(outing(moment, 9) * 15 + Math.sin(moment.time * 2) + 1) },
  barkeep: { act: errand(-12, 8, { pose: 'reach' }) },
  smith: { act: (moment) => (outing(moment, 13) > 0.9 && moment.time % 13 > 10.5 ? { pose: 'drink' } : {}) },
  painter: {
    act: errand(-11, 9, { pose: 'drink', mirrored: false }),
    draw: (p, { time }, x, y) =>
      times(3, (drop) =>
        p.rect(PARTY_COLOURS[drop] ?? 0, x + 16 + drop * 2, y - 26 + fraction(time + drop / 3) ** 2 * 26, 1, 2),
      ),
  },
  /** The boar grows with the telling. */
  hunter: {
    act: ({ time }) => (time % 7 > 4.5 ? { pose: 'cheer' } : {}),
    draw(p, { time }, x, y) {
      const size = Math.floor((time % 7) / 2.25);
      if (size === 0 || size > 2) return;
      bubble(p, x + 20, y - 58 - size * 4, 2 + size * 10, 2 + size * 6);
      p.at(x + 20, y - 58 - size * 4, () => boarEmblem(p), size);
    },
  },
  /** Knee bends, then a jog on the spot. */
  hiker: {
    act: (moment) =>
      outing(moment, 8) > 0
        ? { pose: walkingPose(moment.time * 90), lift: Math.abs(Math.sin(moment.time * 9)) * 2 }
        : { pose: moment.beat % 2 < 1 ? 'crouch' : 'stand' },
  },
  bard: {
    act: ({ beat }) => ({ pose: beat % 1 < 0.5 ? 'reach' : 'breathe', mirrored: beat % 16 > 12 }),
    draw: (p, { time }, x, y) => rising(p, NOTE, WHITE, x + 14, y - 34, time),
  },
  /** Rattles the dice cup. */
  elder: { act: ({ time }) => (time % 6 > 4.6 ? { pose: Math.sin(time * 36) > 0 ? 'raise' : 'drink' } : {}) },
  devil: {
    draw(p, moment, x, y) {
      for (const side of [-24, 24]) flame(p, x + side, y - 18, 7, outing(moment, 4) * 26, moment.time);
    },
  },
  vampire: { draw: (p, { time }, x, y) => bat(p, x + Math.cos(time * 2) * 17, y - 58 + Math.sin(time * 4) * 4, time) },
  oracle: { act: (moment) => ({ lift: outing(moment, 10) * 8 + 2 + Math.sin(moment.time * 2) * 2 }) },
} satisfies Partial<Record<Role, Business>>;
