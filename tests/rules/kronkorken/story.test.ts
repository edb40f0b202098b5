import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { guestBot, progressAt } from '../../../scripts/kronkorken/checkpoints';
import { ITEMS } from '../../../src/shared/kronkorken/content/items';
import { REWARDS } from '../../../src/shared/kronkorken/content/rewards';
import { rankOf } from '../../../src/shared/kronkorken/party/certificate';
import { PERSON_IDS } from '../../../src/shared/kronkorken/party/party';
import { ROOM_IDS } from '../../../src/shared/kronkorken/save';
import { newAdventure, play, resume } from '../../../src/worker/kronkorken/rules/adventure';
import { SKILLS } from '../../../src/worker/kronkorken/rules/bots/skills';
import { certificateOf } from '../../../src/worker/kronkorken/rules/certificate';
import { viewOf } from '../../../src/worker/kronkorken/session/views';
import { reloaded, step } from './random-play';

const anyMove = fc.oneof(
  fc.record({ do: fc.constantFrom('next', 'leave', 'hint', 'trapdoor', 'call') }),
  fc.record({ do: fc.constant('choose'), index: fc.integer({ min: -1, max: 4 }) }),
  fc.record({ do: fc.constant('poke'), id: fc.constantFrom(...PERSON_IDS, 'constructor', 'hint', '') }),
  fc.record({ do: fc.constant('take'), item: fc.constantFrom(...Object.keys(ITEMS), 'constructor') }),
  fc.record({ do: fc.constant('walk'), to: fc.tuple(fc.integer({ min: -300, max: 500 }), fc.nat(300)) }),
  fc.record({ do: fc.constant('go'), room: fc.constantFrom(...ROOM_IDS) }),
  fc.record({ do: fc.constant('bid'), count: fc.integer({ min: 0, max: 11 }), face: fc.integer({ min: 0, max: 7 }) }),
);
const anyDeed = fc.oneof(
  { weight: 12, arbitrary: fc.nat(999) },
  { weight: 2, arbitrary: anyMove },
  { weight: 1, arbitrary: fc.constant('reload') },
);

describe('random play, with stray moves and reloads', () => {
  it('never passes 40 Kronkorken, never loses one, keeps the score equal to its parts, and can always be finished', async () => {
    const property = fc.property(fc.nat(), fc.array(anyDeed, { maxLength: 600, size: 'max' }), (seed, deeds) => {
      let adventure = newAdventure(seed);
      let caps = 0;
      for (const deed of deeds) {
        if (deed === 'reload') adventure = reloaded(adventure);
        else if (typeof deed === 'number') step(adventure, deed);
        else play(adventure, deed);
        const now = viewOf(adventure).caps;
        if (now < caps || now > 40) throw new Error(`${caps} Kronkorken became ${now}`);
        caps = now;
      }
      // Until the concert has begun, nothing is lost for good.
      const inTime = adventure.progress.act < 4 && !adventure.progress.activity?.node?.startsWith('bard.');
      const guest = guestBot(seed, seed % 2 ? SKILLS.tipsy : SKILLS.expert, adventure);
      guest.playAll();
      if (inTime && seed % 2 === 0) expect(guest.view.caps).toBe(40);
      const { panel, helles } = guest.view;
      const { facts, concertPoints } = adventure.progress;
      const secrets = ['bridgerton', 'mirror', 'bunker'].filter((secret) => facts.includes(secret)).length;
      expect(panel.kind).toBe('certificate');
      expect(panel.total).toBe(
        guest.view.caps * 100 +
          helles * 250 +
          concertPoints +
          secrets * 500 +
          (facts.includes('gstanzlWon') ? 1500 : 0),
      );
      expect(panel.total).toBe(panel.rows.reduce((sum, row) => sum + row.points, 0));
    });
    await fc.assert(property, { numRuns: 40 });
  });
});

describe('rewards', () => {
  it('hold exactly 40 Kronkorken, and a thorough guest wins them all', () => {
    expect(Object.values(REWARDS).reduce((sum, { caps = 0 }) => sum + caps, 0)).toBe(40);
    expect(viewOf(resume(progressAt('certificate'))).caps).toBe(40);
  });

  it('come to 3, 3 and 4 Kronkorken and one Helles from each sister', () => {
    const views = ['hops', 'cliff', 'tower', 'village'].map((checkpoint) => viewOf(resume(progressAt(checkpoint))));
    expect(views.map(({ caps, helles }) => [caps, helles])).toEqual([
      [1, 0],
      [4, 1],
      [7, 2],
      [11, 3],
    ]);
  });

  it('cannot be won again by doing the whole village twice', () => {
    const guest = guestBot(2, { ...SKILLS.expert, tries: 2 }, resume(progressAt('villageDone')));
    const before = certificateOf(guest.adventure.progress).total;
    guest.playVillage();
    expect(certificateOf(guest.adventure.progress).total).toBe(before);
  });

  it('count a fact once, however often an edited save repeats it', () => {
    const progress = { ...progressAt('village'), facts: ['captive3', 'captive3', 'toString', '__proto__'] };
    expect(viewOf(resume(progress)).caps).toBe(4);
  });

  it.each([
    [11_000, 'S'],
    [10_999, 'A'],
    [9500, 'A'],
    [9499, 'B'],
    [7500, 'B'],
    [7499, 'C'],
    [0, 'C'],
  ])('rank %i points as %s', (points, letter) => {
    expect(rankOf(points).letter).toBe(letter);
  });

  it('bring each of the four ranks within some guest’s reach', () => {
    const letters = Object.values(SKILLS).flatMap((skill) =>
      [1, 2, 3].map((seed) => {
        const guest = guestBot(seed, skill);
        guest.playAll();
        return guest.view.panel.rank.letter;
      }),
    );
    expect([...new Set(letters)].sort()).toEqual(['A', 'B', 'C', 'S']);
  });
});

it('goes on from a save whose node has since been removed', () => {
  for (const checkpoint of ['hops', 'village', 'concert', 'trial', 'coronation']) {
    const adventure = resume({ ...progressAt(checkpoint), activity: { kind: 'talk', node: 'gone', line: 2 } });
    const guest = guestBot(1, SKILLS.tipsy, adventure);
    guest.playAll();
    expect(guest.view.panel.kind).toBe('certificate');
  }
});
