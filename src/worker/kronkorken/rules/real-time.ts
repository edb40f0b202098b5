import type { Action, Cue } from '../../../shared/kronkorken/protocol';
import type { Input } from '../../../shared/runtime/input';
import type { Adventure } from './adventure';
import { type Climb, tickClimb } from './climb';
import { levelAt } from './climb-course';
import { CONCERT, type Concert, hear, pointsOf, SONG_SECONDS } from './concert';
import { has, record } from './facts';
import { type Pour, STEINS, tickPour } from './pour';
import { showLine } from './talk';

export const TICKS_PER_SECOND = 60;

type Cues = (cue: Cue) => void;

/** One tick of the climb or the tap. Returns whether there is news to show and save. */
export function tick(adventure: Adventure, input: Input<Action>, cue: Cues): boolean {
  const { climb, pour, progress } = adventure;
  if (progress.activity) return false;
  if (climb) return climbOn(adventure, climb, Number(input.held.right) - Number(input.held.left) + input.stickX, cue);
  return pour ? pourOn(adventure, pour, input.held.pour, cue) : false;
}

function climbOn({ progress }: Adventure, climb: Climb, steer: number, cue: Cues): boolean {
  tickClimb(climb, steer, cue);
  if (climb.arrived) {
    const { sister } = levelAt(climb.level);
    progress.ledge = 0;
    record(progress, sister);
    showLine(progress, `climb.${sister}`);
    return true;
  }
  if (climb.ledge <= progress.ledge) return false;
  progress.ledge = climb.ledge;
  return true;
}

export const steinsPoured = ({ progress }: Adventure) => STEINS.filter((stein) => has(progress, stein)).length;

function pourOn(adventure: Adventure, pour: Pour, held: boolean, cue: Cues): boolean {
  const poured = steinsPoured(adventure);
  const stein = STEINS[poured];
  if (!stein && pour.restTicks <= 1) {
    adventure.pour = undefined;
    showLine(adventure.progress, 'barkeep.praise');
    return true;
  }
  if (!tickPour(pour, held, poured)) return false;
  if (stein && pour.verdict === 'good') record(adventure.progress, stein);
  else cue('bad');
  return true;
}

/** The concert goes by the page's song clock, not by ticks. Returns whether it has ended. */
export function hearSong(adventure: Adventure, concert: Concert, seconds: number, cue: Cues): boolean {
  if (hear(concert, seconds) > 0) cue('plink');
  if (seconds < SONG_SECONDS) return false;
  const { progress } = adventure;
  const points = pointsOf(concert);
  adventure.concert = undefined;
  adventure.lastConcertPoints = points;
  progress.concertPoints = Math.max(progress.concertPoints, points);
  record(progress, 'concertPlayed');
  showLine(progress, points >= CONCERT.triumphPoints ? 'concert.triumph' : 'concert.survived');
  return true;
}
