import { GAGS } from '../../src/shared/kronkorken/content/gags';
import { REWARDS } from '../../src/shared/kronkorken/content/rewards';
import type { DialogueNode, Script } from '../../src/shared/kronkorken/content/script/node';
import { ROOM_IDS } from '../../src/shared/kronkorken/save';

const NARRATOR = '*';

/** The build checks no types, and a link to nowhere would crash the game only when a guest takes it. */
export function checkScript(script: Script, people: readonly string[]): void {
  // A link may leave off the end of an opening's name, and an empty one ends the talk.
  const stemsOf = (name: string) => name.split('.').map((_, index, parts) => parts.slice(0, index + 1).join('.'));
  const links = ['', ...Object.entries(script).flatMap(([name, { opens }]) => (opens ? stemsOf(name) : name))];
  const unknown = (kind: string, known: readonly string[], used: readonly (string | undefined)[]) =>
    used.filter((name) => name !== undefined && !known.includes(name)).map((name) => `there is no ${kind} "${name}"`);
  const slipsIn = ({ says, choices = [], next, opens = [], gives = [], gag, room }: DialogueNode) => {
    const conditions = [...opens, ...choices.flatMap(([, , when = []]) => when)];
    return [
      ...(says?.length ? [] : ['it says nothing']),
      ...unknown('node', links, [next, ...choices.map(([, to]) => to)]),
      ...unknown('speaker', [NARRATOR, ...people], says?.map((line) => line.split(': ')[0]) ?? []),
      ...unknown('fact', Object.keys(REWARDS), [...gives, ...conditions.map((fact) => fact.replace('!', ''))]),
      ...unknown('gag', Object.keys(GAGS), [gag]),
      ...unknown('room', ROOM_IDS, [room]),
    ];
  };
  const slips = Object.entries(script).flatMap(([name, node]) => slipsIn(node).map((slip) => `${name}: ${slip}`));
  if (slips.length > 0) throw new Error(`src/shared/kronkorken/content/script/:\n  ${slips.join('\n  ')}`);
}
