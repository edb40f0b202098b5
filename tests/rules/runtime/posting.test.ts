import { signal } from '@preact/signals';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { StoredTable } from '../../../src/main/runtime/saves/stored-table';
import { Attempts } from '../../../src/main/runtime/share/attempts';
import { cardComposer, composeNote, MAX_NOTE_LENGTH } from '../../../src/main/runtime/share/card-note';
import { isPosted, Posting } from '../../../src/main/runtime/share/posting';

const picture = new File(['1234'], 'card.png', { type: 'image/png' });
const card = { picture, width: 1200, height: 675, description: 'A poster', hashtag: 'picklerustlers' };
const uploaded = { url: 'https://pictures.invalid/a.png', facts: [['x', 'abc']] };

function createPublisher(uploads, outcomes) {
  const calls = { uploads: [], notes: [] };
  return {
    calls,
    account: signal('alice'),
    async upload() {
      calls.uploads.push(uploads[calls.uploads.length] ?? uploaded);
      return calls.uploads.at(-1);
    },
    async publish(note) {
      calls.notes.push({ note, outcome: outcomes[calls.notes.length] ?? 'posted' });
      return calls.notes.at(-1).outcome;
    },
  };
}

/** What a tab has after loading. Tabs that are given the same texts share a store. */
function openTab(publisher, texts = new Map()) {
  const store = {
    read: async (key) => texts.get(key) ?? null,
    write: async (key, text) => void texts.set(key, text),
    restMs: 0,
  };
  const posting = new Posting('run', publisher.account.value, publisher, new Attempts(new StoredTable('posts', store)));
  const compose = cardComposer(card, publisher);
  return { ...posting, post: (text) => posting.post(compose(text)) };
}

test('a note is kind 1 with the address, an imeta tag and the hashtag', () => {
  expect(composeNote(' Yeehaw ', card, uploaded, 99)).toEqual({
    kind: 1,
    created_at: 99,
    content: `Yeehaw\n\n#picklerustlers\n\n${uploaded.url}`,
    tags: [
      ['imeta', `url ${uploaded.url}`, 'm image/png', 'dim 1200x675', 'size 4', 'alt A poster', 'x abc'],
      ['t', 'picklerustlers'],
    ],
  });
});

test('any text goes out as it was written, and a hashtag that it has is not doubled', () =>
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      const written = `${text} #PickleRustlers`;
      expect(composeNote(written, card, uploaded, 0).content).toBe(`${written.trim()}\n\n${uploaded.url}`);
    }),
  ));

test('whatever the shell answers and however often the player presses, one picture and one note go out', () => {
  const uploads = fc.array(fc.constantFrom('uploadDeclined', 'uploadFailed', 'uploadSilent'), { maxLength: 2 });
  const outcomes = fc.array(fc.constantFrom('declined', 'noRelays', 'noReply', 'partlyPosted'), { maxLength: 4 });
  return fc.assert(
    fc.property(uploads, outcomes, async (uploadAnswers, noteAnswers) => {
      const publisher = createPublisher(uploadAnswers, noteAnswers);
      const posting = openTab(publisher);
      for (let press = 0; press < 9; press++) await Promise.all([posting.post(`Try ${press}`), posting.post('Twice')]);
      const { uploads: tried, notes } = publisher.calls;
      expect(tried.filter((answer) => answer === uploaded)).toHaveLength(1);
      expect(notes.filter(({ outcome }) => isPosted(outcome))).toEqual([notes.at(-1)]);
      const maybeOut = notes.filter(({ outcome }) => outcome === 'noReply' || isPosted(outcome));
      expect(new Set(maybeOut.map(({ note }) => JSON.stringify(note))).size).toBe(1);
    }),
  );
});

test('a note is not signed by someone who signed in during the upload', async () => {
  const publisher = createPublisher([], []);
  const posting = openTab(publisher);
  const sending = posting.post('Mine');
  publisher.account.value = 'bob';
  await sending;
  expect([posting.state.value, publisher.calls.notes]).toEqual(['signedOut', []]);
});

test('a note past the limit is refused before anything is uploaded', async () => {
  const publisher = createPublisher([], []);
  const posting = openTab(publisher);
  await posting.post('x'.repeat(MAX_NOTE_LENGTH + 1));
  expect([posting.state.value, publisher.calls.uploads]).toEqual(['tooLong', []]);
});

test('through reloads and two tabs at once, only one note can ever be out, and the warning lasts while it may be', () => {
  const outcomes = fc.array(fc.constantFrom('declined', 'noRelays', 'noReply', 'posted'), { maxLength: 8 });
  const steps = fc.array(fc.constantFrom('first', 'second', 'both', 'reload'), { maxLength: 8 });
  return fc.assert(
    fc.property(outcomes, steps, async (answers, presses) => {
      const publisher = createPublisher([], answers);
      const texts = new Map();
      const tabs = [openTab(publisher, texts), openTab(publisher, texts)];
      for (const [index, step] of presses.entries()) {
        if (step === 'reload') tabs[0] = openTab(publisher, texts);
        const pressing = { first: [tabs[0]], second: [tabs[1]], both: tabs, reload: [] }[step];
        await Promise.all(pressing.map((tab, side) => tab.post(`Try ${index} ${side}`)));
        await new Promise(setImmediate);
      }
      const { notes } = publisher.calls;
      const maybeOut = notes.filter(({ outcome }) => outcome === 'noReply' || outcome === 'posted');
      expect(new Set(maybeOut.map(({ note }) => JSON.stringify(note))).size).toBeLessThan(2);
      const fresh = openTab(publisher, texts);
      await new Promise(setImmediate);
      const posted = notes.some(({ outcome }) => outcome === 'posted');
      expect(fresh.state.value).toBe(posted ? 'posted' : 'editing');
      expect(fresh.unanswered.value !== undefined).toBe(!posted && maybeOut.length > 0);
    }),
  );
});

test('what Alice posted is not Bob’s post', async () => {
  const publisher = createPublisher([], []);
  const texts = new Map();
  await openTab(publisher, texts).post('Mine');
  publisher.account.value = 'bob';
  const bobs = openTab(publisher, texts);
  await new Promise(setImmediate);
  expect(bobs.state.value).toBe('editing');
});
