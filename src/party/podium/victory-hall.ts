import type { Look } from '../../shared/kronkorken/content/look';
import { GOLD, INK, tone } from '../../worker/kronkorken/view/pixels/colour';
import { write } from '../../worker/kronkorken/view/pixels/lettering';
import { round } from '../../worker/kronkorken/view/pixels/paints';
import type { Pixels } from '../../worker/kronkorken/view/pixels/pixels';
import { beam, confetti } from '../../worker/kronkorken/view/props/effects';
import { barrel } from '../../worker/kronkorken/view/props/furniture';
import { bottleCap } from '../../worker/kronkorken/view/props/tableware';
import type { Actor, Scenery } from '../../worker/kronkorken/view/scenery';
import { emptyHall } from '../../worker/kronkorken/view/scenes/throne-hall';

export const FLOOR_Y = 186;
/** First, second and third stand on beer barrels. */
const BARRELS = [
  { x: 96, height: 46, metal: GOLD },
  { x: 52, height: 33, metal: 0xc8d0dc },
  { x: 140, height: 24, metal: 0xc87840 },
];
const CHEERING = ['cheer', 'raise', 'cheer', 'sway'] as const;

function paintBarrels(p: Pixels): void {
  BARRELS.forEach(({ x, height, metal }, index) => {
    barrel(p, x, FLOOR_Y, 40, height);
    const middle = FLOOR_Y - height / 2 + 1;
    bottleCap(p, x, middle, 10);
    p.edged(() => p.oval(round(metal), x, middle, 7), tone(metal, -4));
    write(p, INK, `${index + 1}`, x, middle - 5, 2);
  });
}

/** The throne hall with a podium, on which those stand whom `winners` gives at that moment. */
export function victoryHall(
  age: number,
  crowd: readonly Look[],
  winners: () => readonly (Look | undefined)[],
): Scenery {
  const hall = emptyHall(age);
  const onlookers = crowd.map((look, index): Actor => {
    const [side, along] = [index % 2 ? 1 : -1, index >> 1];
    return {
      look: { ...look, idle: along % 2 ? 'dance' : 'toast' },
      place: [96 + side * (86 + along * 15), FLOOR_Y - 22 + (along % 2) * 26],
      mirrored: side > 0,
    };
  });
  return {
    ...hall,
    paint(p) {
      hall.paint(p);
      paintBarrels(p);
    },
    animate(p, moment) {
      hall.animate?.(p, moment);
      for (const side of [-1, 1])
        beam(p, 96 + side * 150, -10, -side * (0.72 + Math.sin(moment.time * 1.3 + side) * 0.2), 280, 0xfff0c0, 0.09);
    },
    actors: ({ beat }) => [
      ...onlookers,
      ...BARRELS.flatMap(({ x, height }, index): Actor[] => {
        const look = winners()[index];
        const pose = CHEERING[(Math.floor(beat) + index) % CHEERING.length];
        const hop = index === 0 ? Math.round(Math.abs(Math.sin(beat * Math.PI)) * 4) : 0;
        return look ? [{ look, pose, place: [x, FLOOR_Y - height - hop], mirrored: index === 2 }] : [];
      }),
    ],
    overlay: (p, { time }) => winners()[0] && confetti(p, time, p.width / 2),
  };
}
