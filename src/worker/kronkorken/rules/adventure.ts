import type { ItemId } from '../../../shared/kronkorken/content/items';
import type { Wing } from '../../../shared/kronkorken/layout';
import type { Move } from '../../../shared/kronkorken/protocol';
import type { Minigame, Progress } from '../../../shared/kronkorken/save';
import { type Climb, newClimb } from './climb';
import { LEVELS } from './climb-course';
import { type Concert, newConcert } from './concert';
import { beginDuel, playDuel } from './duels';
import { type StoryEvent, sound } from './events';
import { has } from './facts';
import { endGag, type Gag } from './gag';
import { type King, kingIn } from './king';
import { newPour, type Pour } from './pour';
import { newProgress } from './progress';
import { beginTalk, converse, nodeNamed } from './talk';
import { enter, explore } from './village';

/** What is saved, and all that a reload sets up afresh from it. */
export interface Adventure {
  progress: Progress;
  events: StoryEvent[];
  ticks: number;
  king: King;
  wing: Wing;
  inHand?: ItemId;
  /** The tick at which the king last reached his goal. */
  touchedAt?: number;
  gag?: Gag;
  climb?: Climb;
  pour?: Pour;
  concert?: Concert;
}

export function newAdventure(seed: number): Adventure {
  return resume(newProgress(seed));
}

export function resume(progress: Progress): Adventure {
  const adventure: Adventure = { progress, events: [], ticks: 0, king: kingIn(progress.room), wing: 0 };
  const { activity } = progress;
  // The script may have changed since this was saved.
  if (activity?.kind === 'talk' && !nodeNamed(activity.node)?.says[activity.line]) progress.activity = null;
  if (progress.act === 2 && progress.activity) adventure.climb = climbBehindTalk(progress);
  settle(adventure);
  return adventure;
}

const captivesRescued = (progress: Progress) => LEVELS.filter(({ captive }) => has(progress, captive)).length;

function climbBehindTalk(progress: Progress): Climb {
  const rescued = captivesRescued(progress);
  if (rescued === 0) return newClimb(progress.seed, 0);
  const climb = newClimb(progress.seed, rescued - 1);
  const y = climb.route.at(-1)?.y ?? 0;
  return { ...climb, y, bottom: y - 100, arrived: true };
}

/** Gives an act with nothing going on its natural next step, so that no state is a dead end. */
function settle(adventure: Adventure): void {
  const { progress } = adventure;
  enter(adventure, progress.room);
  if (progress.act === 2 && !adventure.climb && captivesRescued(progress) < LEVELS.length) {
    adventure.climb = newClimb(progress.seed, captivesRescued(progress), progress.ledge);
  }
  if (progress.activity) return;
  if (progress.act === 1) beginTalk(adventure, 'prologue.start');
  if (progress.act === 2 && !adventure.climb) beginTalk(adventure, 'village.arrival');
  if (progress.act === 4 && !adventure.concert) {
    if (has(progress, 'concertPlayed') && !progress.song) beginTalk(adventure, 'concert.encore');
    else progress.activity = { kind: 'briefing', game: 'concert' };
  }
}

export function play(adventure: Adventure, move: Move): void {
  const { progress } = adventure;
  const { activity, act } = progress;
  adventure.events.length = 0;
  if (adventure.gag) {
    if (move.do === 'next' || move.do === 'leave') endGag(adventure);
  } else if (activity?.kind === 'talk') {
    converse(adventure, activity, move);
    if (act === 5 && !progress.activity) sound(adventure, 'fanfare');
  } else if (activity?.kind === 'briefing') {
    if (move.do === 'next') begin(adventure, activity.game);
    else if (move.do === 'leave' && act === 3) progress.activity = null;
  } else if (activity) playDuel(adventure, activity, move);
  else if (adventure.pour) adventure.pour = move.do === 'leave' ? undefined : adventure.pour;
  else if (act === 3) explore(adventure, move);
  else if (act === 5 && move.do === 'sign') progress.name = move.name;
  else if (act === 5 && move.do === 'greet') progress.greeting = move.text;
  settle(adventure);
  adventure.events.push({ type: 'changed' });
}

function begin(adventure: Adventure, game: Minigame): void {
  const { progress } = adventure;
  progress.activity = null;
  if (game === 'pour') adventure.pour = newPour();
  else if (game === 'concert') adventure.concert = newConcert(progress.song);
  else beginDuel(adventure, game);
}
