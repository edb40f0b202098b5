import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { progressAt } from '../../../scripts/kronkorken/checkpoints';
import { matching, raisesOver } from '../../../src/shared/kronkorken/bids';
import { VERSES } from '../../../src/shared/kronkorken/content/gstanzl';
import { createRng } from '../../../src/shared/runtime/random';
import { play, resume } from '../../../src/worker/kronkorken/rules/adventure';
import { beats } from '../../../src/worker/kronkorken/rules/boar';
import { diceMove, retortTo, weaponAgainst } from '../../../src/worker/kronkorken/rules/bots/duellist';
import { bid, call, newDiceRound } from '../../../src/worker/kronkorken/rules/dice';
import { chanceOfAtLeast, decide } from '../../../src/worker/kronkorken/rules/dice-mind';
import { newPour, tickPour } from '../../../src/worker/kronkorken/rules/pour';
import { dicePanel } from '../../../src/worker/kronkorken/session/duel-views';
import { viewOf } from '../../../src/worker/kronkorken/session/views';
import { make, reloaded, step } from './random-play';

const village = progressAt('village');
const anyCup = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 5, maxLength: 5 });

function begin(game, seed) {
  const adventure = resume({ ...structuredClone(village), rng: createRng(seed), activity: { kind: 'briefing', game } });
  play(adventure, { do: 'next' });
  return adventure;
}

/** Plays the right answer to every round, and returns what was said in each. */
function winBy(adventure, answerTo) {
  const rounds = [];
  for (let { panel } = viewOf(adventure); 'says' in panel; { panel } = viewOf(adventure)) {
    if (!panel.verdict) rounds.push(panel);
    play(
      adventure,
      panel.verdict ? { do: 'next' } : { do: 'choose', index: panel.choices.indexOf(answerTo(panel.says)) },
    );
  }
  return rounds;
}

it('lets a guest leave any duel at any moment', async () => {
  const property = fc.property(
    fc.constantFrom('gstanzl', 'boar', 'dice'),
    fc.nat(),
    fc.array(fc.nat(9), { maxLength: 14 }),
    (game, seed, moves) => {
      const adventure = begin(game, seed);
      for (const move of moves) if (adventure.progress.activity?.kind === game) step(adventure, move);
      if (adventure.gag) play(adventure, { do: 'leave' });
      play(adventure, { do: 'leave' });
      expect(['explore', 'talk', 'gag']).toContain(viewOf(adventure).panel.kind);
    },
  );
  await fc.assert(property);
});

it('goes on where it stood after a duel is closed, reloaded, or left for another', async () => {
  const rivals = { gstanzl: ['tavern', 'rhymer'], boar: ['market', 'hunter'], dice: ['mountains', 'elder'] };
  const challenge = (adventure, game) => {
    const [room, id] = rivals[game];
    make(adventure, { do: 'go', room }, { do: 'poke', id });
    while (adventure.progress.activity.kind !== game) step(adventure, 0);
    return viewOf(adventure).panel;
  };
  const property = fc.property(
    fc.shuffledSubarray(Object.keys(rivals), { minLength: 2 }),
    fc.nat(),
    fc.nat(2),
    ([game, other], seed, move) => {
      const adventure = begin(game, seed);
      const { panel } = step(adventure, move);
      make(adventure, { do: 'leave' });
      challenge(adventure, other);
      make(adventure, { do: 'leave' });
      expect(challenge(reloaded(adventure), game)).toEqual(panel);
    },
  );
  await fc.assert(property, { numRuns: 30 });
});

it('keeps the prize of a duel that is closed on its winning round', () => {
  const adventure = begin('boar', 1);
  Object.assign(adventure.progress.activity, { wins: 2, thrown: 0 });
  play(adventure, { do: 'leave' });
  expect(adventure.progress.facts).toContain('boarWon');
});

describe('Gstanzl', () => {
  it('has at least twelve exchanges, and never repeats a verse or an answer within a duel', async () => {
    expect(new Set(VERSES.map(([taunt]) => taunt)).size).toBeGreaterThanOrEqual(12);
    const property = fc.property(fc.nat(), (seed) => {
      const adventure = begin('gstanzl', seed);
      const rounds = winBy(adventure, retortTo);
      expect(new Set(rounds.map(({ says }) => says)).size).toBe(6);
      for (const { choices } of rounds) expect(new Set(choices).size).toBe(3);
      expect(adventure.progress.facts).toContain('gstanzlWon');
    });
    await fc.assert(property);
  });
});

describe('the boar duel', () => {
  it('has Keiler break Dickicht, Dickicht catch Lanze and Lanze slay Keiler', () => {
    const pairs = [0, 1, 2].flatMap((one) =>
      [0, 1, 2].filter((other) => beats(one, other)).map((other) => [one, other]),
    );
    expect(pairs).toEqual([
      [0, 1],
      [1, 2],
      [2, 0],
    ]);
  });

  it('is won in two rounds by reading the tell', async () => {
    await fc.assert(fc.property(fc.nat(), (seed) => winBy(begin('boar', seed), weaponAgainst).length === 2));
  });
});

describe('Liar’s Dice', () => {
  it('counts ones as wild when the cups are lifted', () => {
    const cups = { king: [1, 1, 2, 3, 4], elder: [1, 4, 5, 6, 6] };
    const outcomeOf = (count) => {
      const duel = { kind: 'dice', cups, bids: [{ by: 'elder', count, face: 4 }], called: false, wins: 0, losses: 0 };
      call(duel);
      return dicePanel(duel).verdict.outcome;
    };
    expect([outcomeOf(5), outcomeOf(6)]).toEqual(['lost', 'won']);
  });

  it('hides each cup from the other side', async () => {
    const property = fc.property(fc.nat(), anyCup, anyCup, fc.nat(20), (seed, cup, otherCup, raise) => {
      const replies = [cup, otherCup].map((king) => {
        const rng = createRng(seed);
        const duel = newDiceRound(rng);
        duel.cups.king = king;
        bid(duel, raisesOver(duel.bids.at(-1))[raise], rng);
        return [duel.bids, duel.called];
      });
      expect(replies[0]).toEqual(replies[1]);
      const duel = newDiceRound(createRng(seed));
      const viewWith = (elder) => dicePanel({ ...duel, cups: { ...duel.cups, elder } });
      expect(viewWith(cup)).toEqual(viewWith(otherCup));
    });
    await fc.assert(property);
  });

  it('has the elder only raise, never doubt what his own cup proves, and always doubt the impossible', async () => {
    const property = fc.property(fc.nat(), anyCup, fc.constantFrom(...raisesOver()), (seed, cup, last) => {
      const move = decide(cup, [last], createRng(seed));
      if (move !== 'call') expect(raisesOver(last)).toContainEqual(move);
      if (matching(cup, last.face) >= last.count) expect(move).not.toBe('call');
      if (matching(cup, last.face) + 5 < last.count) expect(move).toBe('call');
    });
    await fc.assert(property, { numRuns: 1000 });
    expect(chanceOfAtLeast(1, 5, 1 / 3)).toBeCloseTo(1 - (2 / 3) ** 5);
  });

  it('has the elder bluff on some openings, but not on most', () => {
    const openings = Array.from({ length: 200 }, (_, seed) => decide([2, 3, 6, 6, 6], [], createRng(seed)));
    const bluffs = openings.filter(({ face }) => face !== 6).length;
    expect(bluffs).toBeGreaterThan(40);
    expect(bluffs).toBeLessThan(100);
  });

  it('rewards thought: a reasoning guest beats the elder far more often than a guessing one', () => {
    const winsWith = (wit) =>
      Array.from({ length: 200 }, (_, seed) => {
        const [adventure, rng] = [begin('dice', seed), createRng(seed + 999)];
        for (let { panel } = viewOf(adventure); panel.kind !== 'talk'; { panel } = viewOf(adventure)) {
          play(adventure, panel.verdict || panel.kind === 'gag' ? { do: 'next' } : diceMove(panel, rng, wit));
        }
        return adventure.progress.facts.includes('taiwan_dice_champion');
      }).filter(Boolean).length;
    expect(winsWith(1)).toBeGreaterThan(120);
    expect(winsWith(0)).toBeLessThan(60);
  });
});

it.each([
  [100, 'short'],
  [200, 'good'],
  [260, 'spilt'],
])('judges a tap held for %i ticks as %s', (ticks, verdict) => {
  const pour = newPour();
  for (let tick = 0; tick <= ticks; tick++) tickPour(pour, tick < ticks, 0);
  expect(pour.verdict).toBe(verdict);
});
