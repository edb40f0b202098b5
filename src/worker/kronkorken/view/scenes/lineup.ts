import { SUSPECTS } from '../../../../shared/kronkorken/content/mystery';
import { lineOf } from '../../rules/talk';
import { lookOf } from '../people/figure';
import { glow } from '../pixels/light';
import { fraction, times } from '../pixels/noise';
import { round } from '../pixels/paints';
import { beam } from '../props/effects';
import type { Actor, Scenery } from '../scenery';
import { balcony } from './balcony';

const ROW_Y = 172;

const IN_A_ROW: Actor[] = Object.keys(SUSPECTS).map((id, index) => ({
  id,
  look: { ...lookOf(id), holds: undefined, idle: undefined },
  place: [30 + index * 33, ROW_Y],
  mirrored: index > 2,
}));
const JUDGE: Actor = { id: 'barkeep', look: { ...lookOf('barkeep'), holds: 'hammer', idle: 'work' }, place: [46, 234] };
const DRIPPING_X = IN_A_ROW.find(({ id }) => id === 'rhymer')?.place[0] ?? 0;

/** The suspects at the scene of the crime. A searchlight wanders over them, and rests on whoever speaks. */
export const lineup: Scenery = {
  ...balcony,
  actors: () => [...IN_A_ROW, JUDGE],
  animate(p, moment) {
    balcony.animate?.(p, moment);
    p.oval(round(0x68b0e8), DRIPPING_X, ROW_Y + 1, 17, 4);
  },
  overlay(p, { time, adventure }) {
    const talk = adventure?.progress.activity;
    const speaker = talk?.kind === 'talk' ? IN_A_ROW.find(({ id }) => id === lineOf(talk).by) : undefined;
    const x = speaker?.place[0] ?? 96 + Math.sin(time * 1.3) * 66;
    beam(p, 96, -60, Math.atan2(x - 96, ROW_Y + 60), 270, 0xfff0c0, 0.08);
    glow(p, x, ROW_Y - 28, 30, 0xfff0c0, 0.25);
    times(4, (drop) =>
      p.rect(0xb8e8ff, DRIPPING_X - 11 + drop * 7, ROW_Y - 18 + fraction(time * 1.4 + drop * 0.37) ** 2 * 18, 1, 2),
    );
  },
};
