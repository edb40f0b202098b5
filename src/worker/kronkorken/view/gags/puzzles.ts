import { SIGNS } from '../../../../shared/kronkorken/content/rooms';
import { middleOf, type Point } from '../../../../shared/kronkorken/layout';
import { lerp } from '../../../../shared/runtime/math';
import { IN_NIGHTSHIRT } from '../people/costumes';
import { GOLD, mix, WHITE } from '../pixels/colour';
import { times } from '../pixels/noise';
import { round, veil } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { steam } from '../props/effects';
import { burst, shout } from '../props/emotes';
import { GENTIAN_BLUE, mountainPicture, paintItem } from '../props/items';
import { chainsaw, pigeon } from '../props/moving';
import { bottleCap } from '../props/tableware';
import { PIGEONS_AT } from '../scenes/market';
import { during, faceOf, type GagArt, shiver, type Take, thrown, within, withKing } from './gag-art';

const offers = () => ({ pose: 'reach' as const });

/** A cartoon's cloud of dust, with a fight going on inside. */
function scuffle(p: Pixels, x: number, y: number, time: number): void {
  p.edged(() =>
    times(8, (puff) =>
      p.oval(round(0xe8e0d8), x + Math.cos(puff * 0.8 + time * 9) * 12, y + Math.sin(puff * 2.3 + time * 11) * 13, 10),
    ),
  );
}

/** An item on its way from the king to someone's mouth. */
const handedTo = (take: Take, id: string, from: number, to: number): Point => {
  const [[kingX, kingY], [x, y]] = [faceOf(take, 'king'), faceOf(take, id)];
  const side = Math.sign(kingX - x);
  return thrown([kingX - side * 14, kingY + 12], [x + side * 12, y + 6], during(take.t, from, to), 6);
};

export const chainsawGag: GagArt = {
  closeUp: withKing('juggler'),
  cast: { king: ({ t }) => (t < 0.3 ? offers() : { look: IN_NIGHTSHIRT, pose: t < 0.8 ? 'cheer' : 'stand' }) },
  draw(p, take) {
    const { t, time } = take;
    const [x, y] = faceOf(take, 'king');
    if (t < 0.15) chainsaw(p, ...thrown(faceOf(take, 'juggler'), [x, y + 14], during(t, 0, 0.15), 30), time * 20);
    if (within(t, 0.15, 0.6)) {
      scuffle(p, x, y + 16, time);
      chainsaw(p, x + Math.cos(time * 17) * 18, y + 16 + Math.sin(time * 13) * 18, time * 17);
      shout(p, 'RRRÄNG!', x - 16, y - 38, time);
    }
    for (const from of [0.2, 0.45]) burst(p, x, y + 12, during(t, from, from + 0.5), [WHITE, GOLD]);
  },
};

export const sneeze: GagArt = {
  closeUp: withKing('juggler'),
  cast: {
    king: ({ t }) => ({ pose: t < 0.4 ? 'reach' : t < 0.85 ? 'crouch' : 'cheer' }),
    juggler: (take, actor) =>
      take.t < 0.4 ? { place: shiver(take, actor), lift: take.t * 12 } : { pose: take.t < 0.7 ? 'crouch' : 'cheer' },
  },
  draw(p, take) {
    const { t, time } = take;
    const [x, y] = faceOf(take, 'juggler');
    const [featherX, featherY] = handedTo(take, 'juggler', 0, 0.1);
    if (t < 0.4) p.stamp(paintItem('feather'), featherX + Math.sin(time * 25) * 2, featherY, featherX > x);
    if (t < 0.65) shout(p, t < 0.22 ? 'HA' : t < 0.4 ? 'HA HA' : 'TSCHI!', x + 12, y - 40, time);
    burst(p, x, y, during(t, 0.4, 0.7), [WHITE, 0xc8e870]);
    if (t < 0.4) return;
    const flown = during(t, 0.4, 0.72);
    for (const side of [-1, 1])
      chainsaw(
        p,
        ...thrown([x, y], [x + side * 19, y + 30], flown, 110),
        flown < 1 ? time * 20 : 1.57 + Math.sin(time * 40) * 0.1,
      );
    if (t < 0.88)
      bottleCap(
        p,
        ...thrown([x, y - 12], faceOf(take, 'king'), during(t, 0.45, 0.88), 46),
        6,
        Math.abs(Math.cos(time * 9)),
      );
  },
};

export const pigeons: GagArt = {
  closeUp: () => [PIGEONS_AT[0] - 10, PIGEONS_AT[1] - 16],
  cast: { king: ({ t }) => ({ pose: t < 0.2 ? 'reach' : t < 0.8 ? 'crouch' : 'raise' }) },
  draw(p, take) {
    const { t, time } = take;
    const [x, y] = PIGEONS_AT;
    if (t < 0.25) p.stamp(paintItem('pretzel'), ...thrown(faceOf(take, 'king'), [x, y - 6], during(t, 0, 0.2), 20));
    if (within(t, 0.25, 0.68)) scuffle(p, x, y - 10, time);
    const far = 14 + (1 - during(t, 0.1, 0.3) + during(t, 0.66, 0.9)) * 130;
    times(12, (bird) =>
      pigeon(
        p,
        x + Math.cos(bird * 2.4 + time * 4) * far,
        y - 14 - Math.abs(Math.sin(bird * 2.4 + time * 5)) * far,
        'flying',
      ),
    );
    burst(p, x, y - 10, during(t, 0.3, 0.8), [0xd8883a, 0xd8e0f0]);
    if (t > 0.66) p.stamp(paintItem('feather'), x - 8 + Math.sin(t * 22) * 6, lerp(y - 56, y - 26, during(t, 0.66, 1)));
  },
};

/** Where the king holds the painting up, and the foot and top of its mountain when it is three times as large. */
const CANVAS = { at: [76, 130] as Point, size: 3, foot: [78, 142] as Point, summit: [61, 112] as Point };

export const summit: GagArt = {
  closeUp: () => [72, 154],
  cast: {
    king: () => ({ pose: 'cheer' }),
    hiker({ t }, actor) {
      const [inward, outward] = [during(t, 0.14, 0.22), during(t, 0.85, 0.95)];
      const [x, y] = thrown(actor.place, [CANVAS.foot[0], CANVAS.foot[1] + 30], inward - outward, 12);
      return {
        hidden: within(t, 0.22, 0.85),
        pose: t < 0.12 ? 'crouch' : 'cheer',
        place: [x, actor.place[1]],
        lift: actor.place[1] - y,
      };
    },
  },
  draw(p, take) {
    const { t, time } = take;
    p.at(
      ...CANVAS.at,
      () => mountainPicture(p, 0, 0, 1),
      CANVAS.size * Math.min(during(t, 0, 0.08), 1 - during(t, 0.95, 1)) + 0.1,
    );
    for (const from of [0.2, 0.83]) burst(p, ...CANVAS.foot, during(t, from, from + 0.15), [0x483878, 0xffe0a0], 20);
    if (t > 0.85) p.stamp(paintItem('gentian'), ...thrown(CANVAS.foot, faceOf(take, 'king'), during(t, 0.85, 1), 20));
    if (!within(t, 0.22, 0.85)) return;
    const [x, y] = thrown(CANVAS.foot, CANVAS.summit, during(t, 0.24, 0.55) - during(t, 0.72, 0.83), 0);
    const legs = Math.sin(time * 25) > 0 ? ' k k' : '  k';
    p.edged(() =>
      p.pattern(
        `  ss|g ss|gooo|gooo|${legs}|${legs}`,
        { s: 0xe3a57c, o: 0xe0662c, g: 0x7a8a3c, k: 0x40384f },
        x,
        y - 4,
      ),
    );
    if (within(t, 0.55, 0.74)) shout(p, 'JUHUU!', 82, 140, time, WHITE);
  },
};

export const blue: GagArt = {
  closeUp: () => [104, 172],
  cast: {
    king: ({ t }) => ({
      place: [68, 226],
      ...(t < 0.3 ? offers() : { recolour: (colour, x, y) => ((x * 3 + y * y) % 7 < 2 ? GENTIAN_BLUE : colour) }),
    }),
    painter: ({ t, time }) => ({
      mirrored: false,
      pose: t > 0.8 ? 'cheer' : Math.sin(time * 30) > 0 ? 'raise' : 'reach',
    }),
  },
  draw(p, take) {
    const { t } = take;
    const { box } = SIGNS.banner;
    if (t < 0.3) p.stamp(paintItem('gentian'), ...thrown(faceOf(take, 'king'), middleOf(box), during(t, 0, 0.3), 30));
    else
      p.rect(veil(GENTIAN_BLUE, (1 - during(t, 0.6, 1)) * 0.8), box[0], box[1], box[2] * during(t, 0.3, 0.5), box[3]);
    for (const from of [0.3, 0.5])
      burst(p, ...middleOf(box), during(t, from, from + 0.45), [GENTIAN_BLUE, 0x80b0ff], 60);
  },
};

export const evaporate: GagArt = {
  closeUp: withKing('smith'),
  cast: { king: offers, smith: ({ t }) => ({ pose: t < 0.5 ? 'reach' : 'crouch' }) },
  draw(p, take) {
    const [x, y] = handedTo(take, 'smith', 0, 0.35);
    p.stamp(paintItem('beer'), x, y);
    p.rect(0xc8dce0, x - 3, y - 9, 11, during(take.t, 0.3, 0.6) * 10);
    if (take.t < 0.3) return;
    times(3, (plume) => steam(p, x + plume * 3, y - 6, 44, take.time * 5));
    shout(p, 'PFFFT', x, y - 42, take.time, WHITE);
  },
};

export const quench: GagArt = {
  closeUp: withKing('smith'),
  cast: {
    king: ({ t }) => (t < 0.2 ? offers() : {}),
    smith: ({ t }) => ({
      pose: t < 0.75 ? 'drink' : 'cheer',
      recolour: (colour, _x, y) => mix(colour, y < 166 + during(t, 0.25, 0.7) * 56 ? 0x90d8ff : 0xff4020, 0.4),
    }),
  },
  draw(p, take) {
    const { t, time } = take;
    const [x, y] = faceOf(take, 'smith');
    if (t < 0.7) p.stamp(paintItem('coldBeer'), ...handedTo(take, 'smith', 0, 0.15));
    if (t < 0.35) return;
    for (const side of [-9, 9]) for (const drop of [0, 34]) steam(p, x + side, y + drop, 40, time * 5);
    shout(p, 'ZISCH!', x + 10, y - 38, time, 0xb8f0ff);
  },
};
