import { SCRIPT } from '../../../shared/kronkorken/content/script';
import type { Choice, DialogueNode } from '../../../shared/kronkorken/content/script/node';
import { isPersonId } from '../../../shared/kronkorken/party/party';
import type { Move } from '../../../shared/kronkorken/protocol';
import type { Progress, Talk } from '../../../shared/kronkorken/save';
import type { Adventure } from './adventure';
import { sound } from './events';
import { holds, record } from './facts';

/** Marks the one node of a guest without a role, in which they say their quote. No id can clash with the script. */
const GUEST = 'guest:';
const OPENINGS = Object.entries(SCRIPT).filter(([, node]) => node.opens);

export const guestNode = (id: string) => GUEST + id;

export function nodeNamed(name: string): DialogueNode | undefined {
  if (Object.hasOwn(SCRIPT, name)) return SCRIPT[name];
  const id = name.slice(GUEST.length);
  return name === guestNode(id) && isPersonId(id) ? { says: [`${id}: {quote}`] } : undefined;
}

/** The node that a tap on a person or thing opens right now. */
export function openingFor(progress: Progress, id: string): string | undefined {
  return OPENINGS.find(([name, node]) => name.startsWith(`${id}.`) && holds(progress, node.opens))?.[0];
}

export function lineOf(talk: Talk): { by: string; words: string } {
  const line = nodeNamed(talk.node)?.says[talk.line] ?? '*: ';
  const colon = line.indexOf(': ');
  return { by: line.slice(0, colon), words: line.slice(colon + 2) };
}

export function choicesNow(progress: Progress, talk: Talk): Choice[] {
  const node = nodeNamed(talk.node);
  if (talk.line + 1 !== node?.says.length) return [];
  return (node.choices ?? []).filter(([, , when]) => holds(progress, when));
}

/** @param link A node's name, or an id with openings. */
export function beginTalk(adventure: Adventure, link: string, about?: Talk['about']): void {
  const { progress } = adventure;
  const name = nodeNamed(link) ? link : (openingFor(progress, link) ?? link);
  const node = nodeNamed(name);
  if (!node) throw new Error(`The script has no node "${link}"`);
  const talk: Talk = { kind: 'talk', node: name, line: 0, ...(about && { about }) };
  progress.activity = talk;
  progress.act = node.act ?? progress.act;
  progress.room = node.room ?? progress.room;
  if (node.counts) progress.tally[node.counts]++;
  if (node.sound) sound(adventure, node.sound);
  if (node.gag) adventure.gag = { name: node.gag, ticks: 0 };
  else speak(adventure, talk);
  adventure.events.push({ type: 'changed' });
}

function grant(adventure: Adventure, talk: Talk): void {
  for (const fact of nodeNamed(talk.node)?.gives ?? []) record(adventure, fact);
}

/** Lets the present line be heard. */
export function speak(adventure: Adventure, talk: Talk): void {
  const node = nodeNamed(talk.node);
  if (node?.ending) sound(adventure, 'doom');
  if (node?.gag || talk.line + 1 === node?.says.length) grant(adventure, talk);
  const { by } = lineOf(talk);
  if (by !== '*') adventure.events.push({ type: 'spoke', by });
}

export function converse(adventure: Adventure, talk: Talk, move: Move): void {
  const { progress } = adventure;
  const node = nodeNamed(talk.node);
  const choices = choicesNow(progress, talk);
  const chosen = move.do === 'choose' && choices[move.index];
  if (chosen) endNode(adventure, talk, { next: chosen[1] });
  else if (move.do === 'leave' && progress.act === 3) endNode(adventure, talk, {});
  else if (move.do !== 'next' || choices.length > 0 || !node) return;
  else if (talk.line + 1 === node.says.length) endNode(adventure, talk, node);
  else {
    talk.line++;
    speak(adventure, talk);
  }
}

/** Whoever walks off early still gets what the talk had for them. */
function endNode(adventure: Adventure, talk: Talk, { next, starts }: Pick<DialogueNode, 'next' | 'starts'>): void {
  grant(adventure, talk);
  adventure.climb = undefined;
  adventure.progress.activity = starts ? { kind: 'briefing', game: starts } : null;
  if (next) beginTalk(adventure, next);
}
