import { describe, expect, it } from 'vitest';
import { contains, middleOf, panned, visibleBox } from '../../../src/shared/kronkorken/layout';
import { gabisDraft, loadFor } from './party/samples';
import { HOUSE_TRACES } from './party/traces';

/** The game as a party's file has it. */
const gameOf = (draft) =>
  loadFor(draft, async () => ({
    ...(await import('./random-play')),
    ...(await import('../../../scripts/kronkorken/checkpoints')),
    ...(await import('../../../src/shared/kronkorken/content/gstanzl')),
    ...(await import('../../../src/shared/kronkorken/content/script')),
    ...(await import('../../../src/shared/kronkorken/content/song')),
    ...(await import('../../../src/shared/kronkorken/party/party')),
    ...(await import('../../../src/worker/kronkorken/rules/adventure')),
    ...(await import('../../../src/worker/kronkorken/rules/bots/skills')),
    ...(await import('../../../src/worker/kronkorken/session/views')),
  }));

const game = await gameOf(gabisDraft());

describe('a queen’s game', () => {
  const late = game.progressAt('villageDone');
  const lines = Object.entries(game.SCRIPT).flatMap(([node, { says }]) =>
    says.map((_, line) => {
      const { panel } = game.viewOf(game.resume({ ...late, activity: { kind: 'talk', node, line } }));
      return [panel.text, ...(panel.choices ?? [])].join(' ');
    }),
  );
  const songs = [...game.VERSES.flat(), ...game.SONG.map(({ lyric }) => lyric)].map((verse) => game.say(verse));
  const text = [...lines, ...songs].join('\n');

  it('names nobody from the house party, and nothing of their lives', () => {
    expect(text).toContain('Gabi');
    expect(text.match(HOUSE_TRACES)).toBeNull();
    expect(text.match(/Mädels|Papa|Schwestern|\b40\b|vierzi?ge?\b|[{}|]/gi)).toBeNull();
  });

  it('never calls her a man', () => {
    expect(text.match(/König\b|\bBub\b|der Jüngste|Knecht|\bda Gabi/gi)).toBeNull();
  });

  it('ends no line of a verse in a name or an age', () => {
    const rhymes = [...game.VERSES.flat(), ...game.SONG.map(({ lyric }) => lyric)];
    expect(rhymes.filter((verse) => /\}\W*$/.test(verse))).toEqual([]);
  });
});

it.each([18, 33, 100])('gives a thorough guest all %i Kronkorken and the highest rank', async (age) => {
  const { guestBot, SKILLS } = await gameOf(gabisDraft(5, { age: `${age}` }));
  const guest = guestBot(1, SKILLS.expert);
  guest.playAll();
  expect([guest.view.caps, guest.view.panel.total, guest.view.panel.rank.letter]).toEqual([age, 11_750, 'S']);
});

it.each([18, 24, 60])('places the others of %i guests apart, where a small phone can reach them', async (count) => {
  const draft = gabisDraft(count);
  for (const guest of draft.guests) guest.quote = `{king} kennt ${guest.name}`;
  const { make, reloaded, progressAt, GUEST_IDS, personOf } = await gameOf(draft);
  const adventure = reloaded({ progress: progressAt('village') });
  const heard = new Set();
  for (const { id: room } of make(adventure).room.tabs) {
    for (const arrow of make(adventure, { do: 'go', room }).room.hotspots.filter(({ pansTo }) => pansTo)) {
      const { hotspots, wing } = make(adventure, { do: 'poke', id: arrow.id }).room;
      const screen = panned(visibleBox(320, 560), wing);
      const here = hotspots.filter(({ kind, area }) => kind === 'person' && contains(screen, middleOf(area)));
      for (const { id, area } of here) {
        expect(here.filter((other) => contains(other.area, middleOf(area))).length).toBe(1);
        heard.add(make(adventure, { do: 'poke', id }).panel.text);
        make(adventure, { do: 'leave' });
      }
      expect(make(adventure, { do: 'leave' }).room.wing).toBe(0);
    }
  }
  expect(GUEST_IDS.length).toBeGreaterThanOrEqual(count - 17);
  expect([...heard].sort()).toEqual(GUEST_IDS.map((id) => personOf(id).quote).sort());
});
