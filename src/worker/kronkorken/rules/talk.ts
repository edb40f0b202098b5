import { SCRIPT } from '../../../shared/kronkorken/content/script';
import type { Choice, DialogueNode } from '../../../shared/kronkorken/content/script/node';
import { isPersonId, personOf } from '../../../shared/kronkorken/party/party';
import type { Progress, Talk } from '../../../shared/kronkorken/save';
import type { Panel, Speaker } from '../../../shared/kronkorken/views';
import { countOf, holds, record } from './facts';

/** A guest who is only in the cast has one node, named like them, in which they say their quote. */
export function nodeNamed(name: string): DialogueNode | undefined {
  if (Object.hasOwn(SCRIPT, name)) return SCRIPT[name];
  return isPersonId(name) ? { says: [`${name}: {quote}`] } : undefined;
}

/** The node that a tap on a person or thing opens right now. */
export function openingFor(progress: Progress, id: string): string {
  const fits = ([name, node]: [string, DialogueNode]) =>
    name.startsWith(`${id}.`) && node.opens && holds(progress, node.opens);
  return Object.entries(SCRIPT).find(fits)?.[0] ?? id;
}

export function showLine(progress: Progress, name: string, line = 0): void {
  const node = nodeNamed(name);
  if (!node) throw new Error(`The script has no node "${name}"`);
  progress.activity = { kind: 'talk', node: name, line };
  progress.act = node.act ?? progress.act;
  progress.room = node.room ?? progress.room;
  if (line === node.says.length - 1) for (const fact of node.gives ?? []) record(progress, fact);
}

export function choicesNow(progress: Progress, talk: Talk): Choice[] {
  const node = nodeNamed(talk.node);
  if (talk.line + 1 !== node?.says.length) return [];
  return (node.choices ?? []).filter(([, , when]) => holds(progress, when));
}

export function speakerOf(id: string): Speaker {
  const { name, title } = personOf(isPersonId(id) ? id : 'king');
  return { id, name, title };
}

export function lineOf(talk: Talk): { by: string; words: string } {
  const [, by = '*', words = ''] = /^(.+?): (.*)$/s.exec(nodeNamed(talk.node)?.says[talk.line] ?? '') ?? [];
  return { by, words };
}

export function talkPanel(progress: Progress, talk: Talk, lastConcertPoints: number): Panel {
  const { by, words } = lineOf(talk);
  const text = words
    .replace('{caps}', `${countOf(progress, 'caps')}`)
    .replace('{points}', lastConcertPoints.toLocaleString('de'))
    .replace('{quote}', () => (isPersonId(by) ? personOf(by).quote : ''));
  const ending = nodeNamed(talk.node)?.ending;
  if (ending) return { kind: 'ending', title: ending.title, text, button: ending.button };
  return {
    kind: 'talk',
    speaker: isPersonId(by) ? speakerOf(by) : undefined,
    text,
    choices: choicesNow(progress, talk).map(([choice]) => choice),
    canLeave: progress.act === 3,
  };
}
