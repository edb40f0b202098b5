import type { Look } from '../../shared/kronkorken/content/look';
import { FIGURE_BOX, type Pose, paintFigure } from '../../worker/kronkorken/view/people/figure';
import { CLEAR, GOLD, INK, tone } from '../../worker/kronkorken/view/pixels/colour';
import { write } from '../../worker/kronkorken/view/pixels/lettering';
import { glow } from '../../worker/kronkorken/view/pixels/light';
import { round } from '../../worker/kronkorken/view/pixels/paints';
import { type Pixels, sprite } from '../../worker/kronkorken/view/pixels/pixels';
import { beam, confetti } from '../../worker/kronkorken/view/props/effects';
import { barrel } from '../../worker/kronkorken/view/props/furniture';
import { bottleCap } from '../../worker/kronkorken/view/props/tableware';
import type { Actor, Scenery } from '../../worker/kronkorken/view/scenery';
import type { Courtier } from '../../worker/kronkorken/view/scenes/court';
import { emptyHall } from '../../worker/kronkorken/view/scenes/throne-hall';

export const FLOOR_Y = 190;
/** First, second and third stand on beer barrels. */
const BARRELS = [
  { x: 96, height: 42, metal: GOLD },
  { x: 35, height: 31, metal: 0xc8d0dc },
  { x: 157, height: 23, metal: 0xc87840 },
];
const BARREL_WIDTH = 58;
/** The winners are larger than life, to be seen from the back of the room. */
const WINNER_SCALE = 2;
const CHEERING: readonly Pose[] = ['cheer', 'raise', 'cheer', 'sway'];
const ONLOOKERS = 24;

/** First, second and third, as far as they have been called. The id is that of their figure in the game. */
export type Winners = readonly ({ id?: string; look: Look } | undefined)[];

function paintBarrels(p: Pixels): void {
  BARRELS.forEach(({ x, height, metal }, index) => {
    barrel(p, x, FLOOR_Y, BARREL_WIDTH, height);
    const middle = FLOOR_Y - height / 2 + 1;
    bottleCap(p, x, middle, 10);
    p.edged(() => p.oval(round(metal), x, middle, 7), tone(metal, -4));
    write(p, INK, `${index + 1}`, x, middle - 5, 2);
  });
}

function enlarged(look: Look, pose: Pose): Pixels {
  const { data, left, top, width, height } = sprite(FIGURE_BOX, (p) => paintFigure(p, look, pose));
  const small = (pixel: number) => Math.floor(pixel / WINNER_SCALE);
  return sprite([left * WINNER_SCALE, top * WINNER_SCALE, width * WINNER_SCALE, height * WINNER_SCALE], (p) =>
    p.band((x, y) => data[(small(y) - top) * width + small(x) - left] ?? CLEAR),
  );
}

function onlooker({ id, look }: Courtier, index: number): Actor {
  const [side, along] = [index % 2 ? 1 : -1, index >> 1];
  return {
    id,
    look: { ...look, holds: 'stein', backpack: false, idle: along % 2 ? 'dance' : 'toast' },
    place: [96 + side * (110 + along * 15), FLOOR_Y - 28 + (along % 2) * 26],
    mirrored: side > 0,
  };
}

/** The throne hall with a podium, on which those stand whom `winners` gives at that moment. */
export function victoryHall(age: number, court: readonly Courtier[], winners: () => Winners): Scenery {
  const hall = emptyHall(age);
  const onlookers = court.slice(0, ONLOOKERS).map(onlooker);
  const cheers = new WeakMap<Look, Pixels[]>();
  const paintWinner = (p: Pixels, look: Look, place: number, beat: number) => {
    const { x, height, metal } = BARRELS[place] as (typeof BARRELS)[number];
    const poses = cheers.get(look) ?? CHEERING.map((pose) => enlarged(look, pose));
    cheers.set(look, poses);
    const hop = place === 0 ? Math.round(Math.abs(Math.sin(beat * Math.PI)) * 5) : 0;
    glow(p, x, FLOOR_Y - height - 55, 62, metal, 0.5);
    p.stamp(poses[(Math.floor(beat) + place) % poses.length] as Pixels, x, FLOOR_Y - height - hop, place === 2);
  };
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
    actors: () => onlookers.filter(({ id }) => !winners().some((winner) => winner?.id === id)),
    overlay(p, { time, beat }) {
      for (const place of [2, 1, 0]) {
        const winner = winners()[place];
        if (winner) paintWinner(p, winner.look, place, beat);
      }
      if (winners()[0]) confetti(p, time, p.width);
    },
  };
}
