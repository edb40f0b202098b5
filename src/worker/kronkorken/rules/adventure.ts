import type { DialogueNode } from '../../../shared/kronkorken/content/script/node';
import type { Move } from '../../../shared/kronkorken/protocol';
import type { Minigame, Progress, Talk } from '../../../shared/kronkorken/save';
import { type Climb, newClimb } from './climb';
import { LEVELS } from './climb-course';
import { type Concert, newConcert } from './concert';
import { DUELS, playDuel } from './duels';
import { has } from './facts';
import { newPour, type Pour } from './pour';
import { newProgress } from './progress';
import { choicesNow, nodeNamed, showLine } from './talk';
import { explore } from './village';

/** What is saved, and the real-time play that a reload starts afresh. */
export interface Adventure {
  progress: Progress;
  climb?: Climb;
  pour?: Pour;
  concert?: Concert;
  lastConcertPoints: number;
}

export function newAdventure(seed: number): Adventure {
  return resume(newProgress(seed));
}

export function resume(progress: Progress): Adventure {
  const adventure: Adventure = { progress, lastConcertPoints: progress.concertPoints };
  const { activity } = progress;
  // A host may have edited the script since this was saved.
  if (activity?.kind === 'talk' && !nodeNamed(activity.node)?.says[activity.line]) progress.activity = null;
  if (progress.act === 2 && progress.activity) adventure.climb = climbBehindTalk(progress);
  settle(adventure);
  return adventure;
}

const sistersRescued = (progress: Progress) => LEVELS.filter(({ sister }) => has(progress, sister)).length;

function climbBehindTalk(progress: Progress): Climb {
  const rescued = sistersRescued(progress);
  if (rescued === 0) return newClimb(progress.seed, 0);
  const climb = newClimb(progress.seed, rescued - 1);
  const y = climb.route.at(-1)?.y ?? 0;
  return { ...climb, y, bottom: y - 100, arrived: true };
}

/** Gives an act with nothing going on its natural next step, so that no state is a dead end. */
function settle(adventure: Adventure): void {
  const { progress } = adventure;
  if (progress.act === 2 && !adventure.climb && sistersRescued(progress) < LEVELS.length) {
    adventure.climb = newClimb(progress.seed, sistersRescued(progress), progress.ledge);
  }
  if (progress.activity) return;
  if (progress.act === 1) showLine(progress, 'prologue.start');
  if (progress.act === 2 && !adventure.climb) showLine(progress, 'village.arrival');
  if (progress.act === 4 && !adventure.concert) {
    if (has(progress, 'concertPlayed')) showLine(progress, 'concert.encore');
    else progress.activity = { kind: 'briefing', game: 'concert' };
  }
}

export function play(adventure: Adventure, move: Move): void {
  const { progress } = adventure;
  const { activity, act } = progress;
  if (activity?.kind === 'talk') converse(adventure, activity, move);
  else if (activity?.kind === 'briefing') {
    if (move.do === 'next') begin(adventure, activity.game);
    else if (move.do === 'leave' && act === 3) progress.activity = null;
  } else if (activity) playDuel(progress, activity, move);
  else if (adventure.pour) adventure.pour = move.do === 'leave' ? undefined : adventure.pour;
  else if (act === 3) explore(progress, move);
  else if (act === 5 && move.do === 'sign') progress.name = move.name;
  else if (act === 5 && move.do === 'greet') progress.greeting = move.text;
  settle(adventure);
}

function converse(adventure: Adventure, talk: Talk, move: Move): void {
  const { progress } = adventure;
  const node = nodeNamed(talk.node);
  const choices = choicesNow(progress, talk);
  const chosen = move.do === 'choose' && choices[move.index];
  if (chosen) showLine(progress, chosen[1]);
  else if (move.do === 'leave' && progress.act === 3) progress.activity = null;
  else if (move.do !== 'next' || choices.length > 0 || !node) return;
  else if (talk.line + 1 < node.says.length) showLine(progress, talk.node, talk.line + 1);
  else leaveNode(adventure, node);
}

function leaveNode(adventure: Adventure, { next, starts }: DialogueNode): void {
  const { progress } = adventure;
  adventure.climb = undefined;
  progress.activity = starts ? { kind: 'briefing', game: starts } : null;
  if (next) showLine(progress, next);
}

function begin(adventure: Adventure, game: Minigame): void {
  const { progress } = adventure;
  progress.activity = null;
  if (game === 'pour') adventure.pour = newPour();
  else if (game === 'concert') adventure.concert = newConcert();
  else progress.activity = DUELS[game].begin(progress.rng);
}
