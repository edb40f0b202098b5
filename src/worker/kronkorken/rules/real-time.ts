import type { Action } from '../../../shared/kronkorken/protocol';
import type { Progress } from '../../../shared/kronkorken/save';
import { TICKS_PER_SECOND } from '../../../shared/kronkorken/tempo';
import type { Input } from '../../../shared/runtime/input';
import type { Adventure } from './adventure';
import { type Climb, tickClimb } from './climb';
import { levelAt } from './climb-course';
import { accuracyOf, bookmarkOf, CONCERT, type Concert, hear, pointsOf, SONG_SECONDS } from './concert';
import { sound } from './events';
import { has, record } from './facts';
import { tickGag } from './gag';
import { type Pour, STEINS, tickPour } from './pour';
import { beginTalk } from './talk';
import { walkOn } from './village';

/** One tick of whatever moves by itself, but for the song, which `hearSong` follows. */
export function tick(adventure: Adventure, input: Input<Action>): void {
  const { climb, pour, gag, progress } = adventure;
  adventure.events.length = 0;
  adventure.ticks++;
  if (adventure.ticks % TICKS_PER_SECOND === 0 && progress.act < 5) progress.playSeconds++;
  if (gag) tickGag(adventure, gag);
  else if (pour) pourOn(adventure, pour, input.held.pour);
  else if (progress.act === 3) walkOn(adventure);
  else if (climb && !progress.activity) {
    climbOn(adventure, climb, Number(input.held.right) - Number(input.held.left) + input.stickX);
  }
}

function climbOn(adventure: Adventure, climb: Climb, steer: number): void {
  const { progress } = adventure;
  tickClimb(climb, steer, (cue) => {
    if (cue === 'caught') progress.tally.falls++;
    sound(adventure, cue);
  });
  if (climb.arrived) {
    const { captive } = levelAt(climb.level);
    progress.ledge = 0;
    record(adventure, captive);
    beginTalk(adventure, `climb.${captive}`);
  } else if (climb.ledge > progress.ledge) {
    progress.ledge = climb.ledge;
    adventure.events.push({ type: 'progressed' });
  }
}

export const steinsPoured = (progress: Progress) => STEINS.filter((stein) => has(progress, stein)).length;

function pourOn(adventure: Adventure, pour: Pour, held: boolean): void {
  const poured = steinsPoured(adventure.progress);
  const stein = STEINS[poured];
  if (!stein && pour.restTicks <= 1) {
    adventure.pour = undefined;
    beginTalk(adventure, 'barkeep.praise');
    return;
  }
  if (!tickPour(pour, held, poured)) return;
  if (stein && pour.verdict === 'good') record(adventure, stein);
  else sound(adventure, 'bad');
  if (pour.verdict === 'spilt') adventure.progress.tally.spills++;
  adventure.events.push({ type: 'changed' });
}

/** The concert goes by the page's song clock, not by ticks. Every note that is behind it is saved. */
export function hearSong(adventure: Adventure, concert: Concert, seconds: number): void {
  const { progress } = adventure;
  if (hear(concert, seconds) > 0) sound(adventure, 'plink');
  if (seconds >= SONG_SECONDS) endConcert(adventure, concert);
  else if (concert.notes !== progress.song?.notes) {
    progress.song = bookmarkOf(concert);
    adventure.events.push({ type: 'progressed' });
  }
}

function endConcert(adventure: Adventure, concert: Concert): void {
  const { progress } = adventure;
  const [points, accuracy] = [pointsOf(concert), accuracyOf(concert)];
  const isBest = (points - progress.concertPoints || accuracy - progress.concertAccuracy) > 0;
  if (isBest) Object.assign(progress, { concertPoints: points, concertAccuracy: accuracy });
  progress.lastConcertPoints = points;
  progress.song = null;
  adventure.concert = undefined;
  record(adventure, 'concertPlayed');
  beginTalk(adventure, points >= CONCERT.triumphPoints ? 'concert.triumph' : 'concert.survived');
}
