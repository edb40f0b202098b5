import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { guestBot, progressAt } from '../../../scripts/kronkorken/checkpoints';
import { save } from '../../../src/shared/kronkorken/save';
import { readSave } from '../../../src/shared/runtime/save-format';
import { resume } from '../../../src/worker/kronkorken/rules/adventure';
import { SKILLS } from '../../../src/worker/kronkorken/rules/bots/skills';
import { KronkorkenSession } from '../../../src/worker/kronkorken/session/session';
import { createSpeedTest } from '../../../src/worker/kronkorken/session/speed-test';
import { viewOf } from '../../../src/worker/kronkorken/session/views';
import { IDLE } from './random-play';

function started(progress) {
  const sent = { cues: [], views: [], saves: [] };
  const link = {
    hud: {},
    cue: (name) => sent.cues.push(name),
    show: (view) => sent.views.push(view),
    save: (data) => sent.saves.push(structuredClone(data)),
  };
  const session = new KronkorkenSession(link);
  session.start(1, progress);
  const wait = (ticks) => Array.from({ length: ticks }, () => session.tick(IDLE));
  return { session, sent, wait };
}

it('announces and sounds a secret once, and sends nothing while nothing happens', () => {
  const { session, sent, wait } = started(progressAt('village'));
  session.play({ do: 'trapdoor' });
  wait(300);
  expect([sent.cues, sent.views.length, sent.saves.length]).toEqual([['fanfare'], 2, 2]);
  session.play({ do: 'next' });
  expect(sent.views.flatMap(({ news }) => news)).toEqual(['✨ Geheimnis: Party Bunker (+500)']);
});

it('shows and saves what a walk and a gag bring, without a further move', () => {
  const village = progressAt('village');
  const { session, sent, wait } = started({ ...village, room: 'market', facts: [...village.facts, 'pretzel'] });
  session.play({ do: 'take', item: 'pretzel' });
  session.play({ do: 'poke', id: 'pigeons' });
  wait(300);
  expect(sent.views.map(({ panel }) => panel.kind).slice(-3)).toEqual(['explore', 'gag', 'talk']);
  expect(sent.saves.at(-1).facts).toContain('feather');
  expect(sent.cues).toEqual(['pick', 'whoosh', 'crumble', 'crumble', 'reward']);
});

it('has a speed test that climbs for all of its 20 seconds', () => {
  const test = createSpeedTest();
  const ledges = new Set();
  for (let tick = 0; tick < 20 * test.ticksPerSecond; tick++) {
    test.tick(IDLE);
    ledges.add(test.scene.climb.ledge);
  }
  expect(ledges.size).toBeGreaterThan(12);
});

describe('saves', () => {
  const fixture = (name) => readFileSync(`tests/fixtures/kronkorken/${name}`, 'utf8');
  const released = JSON.parse(fixture('save-v1.json')).data;
  const opened = (changes) =>
    resume(readSave(save, JSON.stringify({ version: 1, data: { ...released, ...changes } })).data);

  it.each([
    ['with the gentian in the bag', ['bannerDone'], ['note', 'gentian', 'strings', 'gaoliang']],
    ['with a beer for the smith', ['armendServed'], ['note', 'beer', 'strings', 'gaoliang']],
    [
      'before any errand',
      ['armendServed', 'amyAsked', 'gentian', 'bannerDone', 'marioHelped'],
      ['note', 'beer', 'strings', 'gaoliang'],
    ],
  ])('of the first release, made %s, can still win everything', (_, missing, items) => {
    const adventure = opened({ facts: released.facts.filter((fact) => !missing.includes(fact)) });
    expect(viewOf(adventure).room.items.map(({ id }) => id)).toEqual(items);
    const guest = guestBot(1, { ...SKILLS.expert, tries: 0 }, adventure);
    guest.playAll();
    expect(guest.view.panel.total).toBe(11_750);
  });

  it('of the first release go on in a round of dice, and leave a typed name alone', () => {
    const cups = { king: [1, 2, 3, 4, 5], markus: [2, 2, 2, 6, 6] };
    const activity = {
      kind: 'dice',
      cups,
      bids: [{ by: 'markus', count: 3, face: 2 }],
      called: true,
      wins: 1,
      losses: 1,
    };
    const adventure = opened({ activity, name: 'lutz' });
    expect(viewOf(adventure).panel).toMatchObject({ his: cups.markus, wins: 1, verdict: { outcome: 'lost' } });
    expect(adventure.progress.name).toBe('lutz');
  });

  it('of format 2 open with their items and their adjourned duel', () => {
    const { data } = readSave(save, fixture('save-v2.json'));
    const { caps, room } = viewOf(resume(data));
    expect([caps, room.items.map(({ id }) => id), data.adjourned[0].wins]).toEqual([11, ['note', 'pretzel'], 1]);
  });
});
