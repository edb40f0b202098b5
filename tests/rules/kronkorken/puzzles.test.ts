import { describe, expect, it } from 'vitest';
import { progressAt } from '../../../scripts/kronkorken/checkpoints';
import { CLUE_FACTS, SUSPECTS } from '../../../src/shared/kronkorken/content/mystery';
import { ROOMS } from '../../../src/shared/kronkorken/content/rooms';
import { SCRIPT } from '../../../src/shared/kronkorken/content/script';
import { CORE, contains, middleOf } from '../../../src/shared/kronkorken/layout';
import { resume } from '../../../src/worker/kronkorken/rules/adventure';
import { PUZZLE_ROUND } from '../../../src/worker/kronkorken/rules/bots/walkthrough';
import { carried, holds } from '../../../src/worker/kronkorken/rules/facts';
import { openingFor } from '../../../src/worker/kronkorken/rules/talk';
import { viewOf } from '../../../src/worker/kronkorken/session/views';
import { make, reloaded } from './random-play';

const village = progressAt('village');
const arriving = (...facts) => resume({ ...structuredClone(village), facts: [...village.facts, ...facts] });
const [NEXT, LEAVE] = [{ do: 'next' }, { do: 'leave' }];
const poke = (id) => ({ do: 'poke', id });
const take = (item) => ({ do: 'take', item });
const go = (room) => ({ do: 'go', room });

/** The facts that a node, and all that can follow it, may record. */
function givenBy(name, seen = new Set()) {
  const node = !seen.has(name) && SCRIPT[name];
  if (!node) return [];
  seen.add(name);
  const links = [node.next, ...(node.choices ?? []).map(([, to]) => to)];
  const tapped = node.starts === 'pour' ? [['stein1']] : [];
  return [node.gives ?? [], ...tapped, ...links.flatMap((link) => givenBy(link, seen))];
}

/** Every set of facts that one tap, or one use of an item, leads to. */
function successorsOf(facts, counted) {
  const progress = { ...village, facts };
  const items = carried(progress);
  const spots = Object.values(ROOMS).flatMap(({ people, things }) => [
    ...Object.keys(people),
    ...Object.keys(things).filter((id) => holds(progress, things[id][2])),
  ]);
  const taps = [...spots, ...items.flatMap((item) => [...spots, ...items].map((target) => `${item}+${target}`))];
  return taps
    .flatMap((tap) => givenBy(openingFor(progress, tap)))
    .map((gives) => gives.filter((fact) => counted.includes(fact) && !facts.includes(fact)))
    .filter((gains) => gains.length > 0)
    .map((gains) => [...facts, ...gains].sort());
}

// No condition of one puzzle names a fact of another, so each can be searched by itself.
const PUZZLES = [
  ['smithServed', 'beer', ['smithAsked', 'stein1', 'chopsticks', 'roll', 'chilled', 'smithServed'], 5],
  ['bannerDone', 'blue', ['painterAsked', 'painting', 'gentian', 'bannerDone'], 3],
  ['jugglerHelped', 'itch', ['jugglerAsked', 'shredded', 'pretzel', 'feather', 'jugglerHelped'], 3],
];

describe.each(PUZZLES)('the puzzle that ends in %s', (goal, topic, facts, fewestSteps) => {
  const states = new Map([['', { facts: [], steps: 0 }]]);
  for (const state of states.values()) {
    state.next = successorsOf(state.facts, facts);
    for (const next of state.next)
      if (!states.has(`${next}`)) states.set(`${next}`, { facts: next, steps: state.steps + 1 });
  }
  const unsolved = [...states.values()].filter((state) => !state.facts.includes(goal));

  it('has no dead end in any order of play, and no short cut', () => {
    // Facts are only ever added, so a way on from every unsolved state is a way to the goal.
    expect(unsolved.filter(({ next }) => next.length === 0)).toEqual([]);
    expect([...states.values()].find((state) => state.facts.includes(goal)).steps).toBe(fewestSteps);
  });

  it('has a nudge that leads on to a solution, in every state', () => {
    for (const state of unsolved) {
      const nudge = SCRIPT[openingFor({ ...village, facts: state.facts }, `hint.${topic}`)];
      let hint = SCRIPT[nudge.choices[1][1]];
      while (hint.choices) hint = SCRIPT[hint.choices[1][1]];
      expect(nudge.says[0]).not.toMatch(/: (Tipp|Nimm|Hol|Zapf) /);
      expect(hint.says[0]).toMatch(/: (Tipp|Nimm|Hol|Zapf) /);
    }
  });
});

describe('items', () => {
  it('and clues lie where every screen shows them', () => {
    const areas = PUZZLE_ROUND.flatMap(({ room, spot }) =>
      ROOMS[room].things[spot] ? [ROOMS[room].things[spot][1]] : [],
    );
    expect(areas.length).toBeGreaterThan(8);
    for (const area of areas) expect(contains([0, 0, CORE.width, CORE.height], middleOf(area))).toBe(true);
  });

  it('stay in the bag after a wrong try, which names them and their target', () => {
    const { panel, room } = make(arriving('feather'), take('feather'), poke('anvil'));
    expect(panel.text).toBe('Kille, kille. Amboss: nicht kitzlig.');
    expect([room.items.map(({ id }) => id), room.inHand]).toEqual([['note', 'feather'], undefined]);
  });

  it('are joined in either order, and cannot be used without being had', () => {
    for (const order of [
      ['roll', 'beer'],
      ['beer', 'roll'],
    ]) {
      expect(make(arriving('roll', 'stein1'), ...order.map(take)).room.items.at(-1).id).toBe('coldBeer');
    }
    expect(make(arriving(), take('coldBeer'), poke('smith')).caps).toBe(11);
  });

  it.each([
    ['skipped', (adventure) => make(adventure, NEXT)],
    ['cut short by a reload', (adventure) => make(reloaded(adventure), LEAVE)],
  ])('pay when their gag is %s', (_, interrupt) => {
    const adventure = arriving('feather');
    expect(make(adventure, go('market'), take('feather'), poke('juggler'))).toMatchObject({
      caps: 11,
      panel: { kind: 'gag' },
    });
    expect(interrupt(adventure).caps).toBe(12);
  });
});

describe('the trial', () => {
  const trial = progressAt('trial');
  const THIEF = Object.keys(SUSPECTS).indexOf('partner');
  const withClues = (clues) =>
    resume({
      ...structuredClone(trial),
      facts: [...trial.facts.filter((fact) => !CLUE_FACTS.includes(fact)), ...clues],
    });

  it('clears each innocent by a clue of their own, and goes on until the thief is named', () => {
    const adventure = withClues([]);
    const found = [0, 1, 2, 3, 4]
      .filter((index) => index !== THIEF)
      .map((index) => make(adventure, { do: 'choose', index }, NEXT).panel.clues.filter(({ note }) => note).length);
    expect(found).toEqual([1, 2, 3, 4]);
    make(adventure, { do: 'choose', index: THIEF });
    while (viewOf(adventure).act < 5) make(adventure, NEXT);
    expect(adventure.progress.facts).not.toContain('sleuth');
    expect(adventure.progress.tally.wrongAccusations).toBe(4);
  });

  it('honours a deduction, and not a lucky guess', () => {
    const honoured = (clues) => {
      const adventure = withClues(clues);
      make(adventure, { do: 'choose', index: THIEF }, NEXT);
      return adventure.progress.facts.includes('sleuth');
    };
    expect([honoured(CLUE_FACTS), honoured(CLUE_FACTS.slice(1))]).toEqual([true, false]);
  });
});
