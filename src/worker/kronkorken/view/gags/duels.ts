import { hash } from '../../../../shared/runtime/random';
import { CLEAR, mix, WHITE } from '../pixels/colour';
import { brushHanzi, type Hanzi } from '../pixels/lettering';
import { glow } from '../pixels/light';
import { fraction, times } from '../pixels/noise';
import type { Pixels } from '../pixels/pixels';
import { flame, PARTY_COLOURS, twinkle } from '../props/effects';
import { bubble, burst, shout } from '../props/emotes';
import { bottleCap } from '../props/tableware';
import type { Actor } from '../scenery';
import { inTheTub, WATERLINE } from '../scenes/tavern-props';
import { during, faceOf, type GagArt, shiver, type Take, thrown, within } from './gag-art';

/** The shot is down by this share of the gag, and then it takes effect. */
const SWALLOWED = 0.33;

export const dive: GagArt = {
  closeUp: (take) => faceOf(take, 'rhymer'),
  cast: { rhymer: ({ t }) => ({ ...inTheTub((during(t, 0.08, 0.25) - during(t, 0.75, 0.85)) * 44), pose: 'cheer' }) },
  draw(p, take) {
    const { t, time } = take;
    const [x] = take.placeOf('rhymer');
    for (const from of [0.15, 0.75]) burst(p, x, WATERLINE, during(t, from, from + 0.25), [WHITE, 0x90d8f8]);
    if (within(t, 0.25, 0.75)) {
      shout(p, 'BLUBB', x, 16, time, 0xb8f0ff);
      times(7, (air) =>
        p.edged(
          () => p.oval(0xd8f4ff, x - 12 + hash(air) * 24, WATERLINE - fraction(time + air / 7) * 26, 1.5 + (air % 2)),
          0x6090c0,
        ),
      );
    }
    if (t > 0.75)
      times(3, (cap) => bottleCap(p, ...thrown([x, 50], [x - 30 + cap * 30, 110], during(t, 0.75, 1), 50), 5));
  },
};

/** Someone drinks a Gaoliang, and then this happens to them. `t` starts again from 0 for the effect. */
function shot(
  drinker: string,
  acts: (take: Take, actor: Actor) => Partial<Actor>,
  draw: (p: Pixels, take: Take, x: number, y: number) => void,
): GagArt {
  const after = (take: Take) => ({ ...take, t: during(take.t, SWALLOWED, 1) });
  return {
    closeUp: (take) => [faceOf(take, drinker)[0] + 12, faceOf(take, drinker)[1] - 6],
    cast: {
      [drinker]: (take, actor) => ({
        mirrored: false,
        ...(take.t < SWALLOWED ? { pose: 'drink' } : acts(after(take), actor)),
      }),
    },
    draw(p, take) {
      const [x, y] = faceOf(take, drinker);
      if (take.t >= SWALLOWED) draw(p, after(take), x, y);
      else p.edged(() => p.rect(0xd8f4ff, x + 3, y + 1, 4, 5));
    },
  };
}

const flushed = (share: number) => (colour: number) => mix(colour, 0xff3820, share * 0.5);

export const steamEars = shot(
  'elder',
  (take, actor) => ({ place: shiver(take, actor), recolour: flushed(during(take.t, 0, 0.3)) }),
  (p, { time }, x, y) => {
    times(16, (puff) => {
      const age = fraction(time * 2 + (puff >> 1) / 8);
      p.oval(WHITE, x + (puff % 2 ? 1 : -1) * (7 + age * 24), y - age * age * 16, 1 + age * 4);
    });
    shout(p, 'TUUUT!', x + 8, y - 38, time, WHITE);
  },
);

const hover = (t: number) => Math.sin(t * Math.PI) * 24;

export const lantern = shot(
  'elder',
  ({ t }) => ({ lift: hover(t), pose: 'cheer', recolour: flushed(1) }),
  (p, { t, time }, x, y) => glow(p, x, y - hover(t), 44, 0xff6020, 0.4 + Math.sin(time * 5) * 0.15),
);

export const colours = shot(
  'king',
  ({ time }) => ({ pose: Math.sin(time * 8) > 0 ? 'sway' : 'raise' }),
  (p, { t, time }, x, y) => {
    // Rings of colour spread slowly, and leave the brightness as it is: this must not flash.
    const rings = (atX: number, atY: number, _across: number, _down: number, under: number) => {
      const ring = Math.floor(Math.sqrt((atX - x) ** 2 + (atY - y) ** 2) / 11 - time * 1.5 + 1e6);
      return mix(under, PARTY_COLOURS[ring % PARTY_COLOURS.length] ?? CLEAR, 0.4);
    };
    p.oval(rings, x, y, during(t, 0, 0.5) * 150);
  },
);

export const dragon = shot(
  'king',
  (take, actor) => ({ pose: 'crouch', place: shiver(take, actor), recolour: flushed(0.6) }),
  (p, { t, time }, x, y) => {
    const length = Math.sin(t * Math.PI) ** 0.4 * 9;
    glow(p, x + 34, y - 10, 50, 0xff8020, 0.5);
    times(length, (lick) =>
      flame(p, x + 7 + lick * 7, y + 12 - lick * lick * 0.6, 7 + lick * 2.5, 7 + lick * 3, time * 2),
    );
  },
);

const SMALL_TALK: readonly Hanzi[] = ['酒', '吹', '牛', '台', '北'];

export const mandarin = shot(
  'king',
  ({ t, time }) => (t < 0.7 ? { pose: Math.sin(time * 12) > 0 ? 'raise' : 'reach' } : { pose: 'crouch', lift: -4 }),
  (p, { t, time }, x, y) => {
    if (t > 0.7)
      return times(5, (star) =>
        twinkle(p, x + Math.cos(time * 6 + star * 1.26) * 12, y - 12 + Math.sin(time * 6 + star * 1.26) * 4, 0.1),
      );
    bubble(p, x + 24, y - 32, 27, 13);
    times(3, (word) =>
      brushHanzi(
        p,
        0xc02030,
        SMALL_TALK[(word + Math.floor(time * 3)) % SMALL_TALK.length] ?? '酒',
        x + 3 + word * 15,
        y - 39,
      ),
    );
  },
);
