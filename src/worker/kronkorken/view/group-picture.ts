import type { Box } from '../../../shared/kronkorken/layout';
import type { Pixels } from './pixels/pixels';
import type { Actor, Moment } from './scenery';
import { SceneryPainter } from './scenery-painter';
import { type Courtier, DEPTH, placeCourt } from './scenes/court';
import { coronation } from './scenes/throne-hall';

const FRAME = { top: -8, lowestBottom: 196, margin: 22, footroom: 8, aspect: 3 / 2 };

/** A moment outside any game, for a picture or the podium. */
export const momentAt = (time: number, beat: number): Moment => ({
  time,
  beat,
  alpha: 0,
  flashes: false,
  adventure: undefined,
});

/** The smallest picture of the right shape that holds everyone. */
export function frameAround(actors: readonly Actor[]): Box {
  const reach = Math.max(...actors.map(({ place }) => Math.abs(place[0] - 96))) + FRAME.margin;
  const bottom = Math.max(FRAME.lowestBottom, ...actors.map(({ place }) => place[1] + FRAME.footroom));
  const half = Math.ceil(Math.max(reach, ((bottom - FRAME.top) * FRAME.aspect) / 2));
  const height = Math.round((half * 2) / FRAME.aspect);
  return [96 - half, bottom - height, half * 2, height];
}

/** Everyone holds still for the photograph, with a stein or both hands in the air. */
export function posedCourt(court: readonly Courtier[]): Actor[] {
  return placeCourt(court, DEPTH.picture).map((actor, index) => ({
    ...actor,
    pose: actor.look.holds ? (index % 2 && index > 1 ? 'reach' : 'raise') : 'cheer',
  }));
}

export function photograph(actors: readonly Actor[], age: number, frame = frameAround(actors)): Pixels {
  return new SceneryPainter(coronation(actors, age), frame).draw(momentAt(2, 2));
}

/** The whole court at the coronation. */
export const groupPicture = (court: readonly Courtier[], age: number) => photograph(posedCourt(court), age);
