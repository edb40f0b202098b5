import { describe, expect, it } from 'vitest';
import { progressAt } from '../../../scripts/kronkorken/checkpoints';
import { GAGS, SHOTS } from '../../../src/shared/kronkorken/content/gags';
import { ITEMS } from '../../../src/shared/kronkorken/content/items';
import { ROOMS } from '../../../src/shared/kronkorken/content/rooms';
import { SCRIPT } from '../../../src/shared/kronkorken/content/script';
import { HINTS } from '../../../src/shared/kronkorken/content/script/hints';
import { WRONG_TRIES } from '../../../src/shared/kronkorken/content/script/wrong-tries';
import { ROLES } from '../../../src/shared/kronkorken/party/description';
import { ROOM_IDS } from '../../../src/shared/kronkorken/save';
import { resume } from '../../../src/worker/kronkorken/rules/adventure';
import { DUELS } from '../../../src/worker/kronkorken/rules/duels';
import { peopleIn } from '../../../src/worker/kronkorken/rules/residents';
import { openingFor } from '../../../src/worker/kronkorken/rules/talk';
import { viewOf } from '../../../src/worker/kronkorken/session/views';

const [early, late] = [progressAt('village'), progressAt('villageDone')];
const NODES = Object.entries(SCRIPT);
const PEOPLE = Object.values(ROOMS).flatMap(({ people }) => Object.keys(people));
const TARGETS = ['king', ...PEOPLE, ...Object.values(ROOMS).flatMap(({ things }) => Object.keys(things))];

describe('the script', () => {
  it('has every blank filled in, and only speakers who exist', () => {
    for (const [node, { says }] of NODES) {
      says.forEach((words, line) => {
        const { panel } = viewOf(resume({ ...late, activity: { kind: 'talk', node, line } }));
        expect([panel.text, ...(panel.choices ?? [])].join(), node).toMatch(/^[^{}|]+$/);
        expect(['*', ...ROLES], node).toContain(words.split(':')[0]);
      });
    }
  });

  it('has no link that leads nowhere, and no node that nothing leads to', () => {
    const byTheRules = [
      ...['prologue.start', 'village.arrival', 'barkeep.praise', 'bunker.found', 'hint.topics', 'note.read'],
      ...['concert.triumph', 'concert.survived', 'climb.captive1', 'climb.captive2', 'climb.captive3'],
      ...Object.values(DUELS).flatMap(({ rival }) =>
        ['won', 'lost', 'revenge', 'rematch'].map((end) => `${rival}.${end}`),
      ),
    ];
    const things = [...TARGETS, ...Object.keys(ITEMS), 'any'];
    const pairs = [...Object.keys(ITEMS), 'any'].flatMap((item) => things.map((target) => `${item}+${target}`));
    const nodesOf = (link) =>
      SCRIPT[link]
        ? [link]
        : NODES.filter(([name, { opens }]) => opens && name.startsWith(`${link}.`)).map(([name]) => name);
    const reached = new Set([...byTheRules, ...[...TARGETS, ...pairs].flatMap(nodesOf)]);
    for (const name of reached) {
      const { next, choices = [] } = SCRIPT[name];
      for (const link of [next, ...choices.map(([, to]) => to)].filter(Boolean)) {
        expect(nodesOf(link), `${name} to ${link}`).not.toEqual([]);
        for (const node of nodesOf(link)) reached.add(node);
      }
    }
    expect(Object.keys(SCRIPT).filter((name) => !reached.has(name))).toEqual([]);
  });

  it('answers every person and thing, with every item and with none', () => {
    expect(new Set(TARGETS).size).toBe(TARGETS.length);
    expect(TARGETS.filter((id) => !openingFor(early, id) || !openingFor(late, id))).toEqual([]);
    const usable = Object.keys(ITEMS).filter((item) => item !== 'note');
    expect(usable.filter((item) => !WRONG_TRIES[`${item}+any.no`])).toEqual([]);
    expect(PEOPLE.filter((id) => !WRONG_TRIES[`any+${id}.no`])).toEqual([]);
  });

  it('lets everyone say their quote, and shows every gag', () => {
    const text = JSON.stringify(SCRIPT);
    expect(ROLES.filter((role) => !text.includes(`{${role}.quote}`))).toEqual([]);
    const shown = [...NODES.map(([, { gag }]) => gag), ...Object.values(SHOTS).flat()];
    expect(Object.keys(GAGS).filter((gag) => !shown.includes(gag))).toEqual([]);
    expect([SHOTS.elder.length, SHOTS.king.length]).toEqual([DUELS.dice.toWin, DUELS.dice.toLose]);
  });

  it('gives everyone in the village something new to say as the story moves on', () => {
    const people = ROOM_IDS.flatMap(peopleIn);
    expect(people.length).toBeGreaterThanOrEqual(13);
    expect(people.filter(({ id }) => openingFor(early, id) === openingFor(late, id))).toEqual([]);
  });

  it('keeps the secrets out of the hints, the tabs and the exits', () => {
    const { room } = viewOf(resume(early));
    expect(JSON.stringify([HINTS, room.tabs, room.hotspots])).not.toMatch(
      /bunker|luke|dielen|spiegel|spirit|bridgerton/i,
    );
  });
});
