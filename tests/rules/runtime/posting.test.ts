import { signal } from '@preact/signals';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { composeNote, isPosted, MAX_NOTE_LENGTH, Posting } from '../../../src/main/runtime/share/posting';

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
    fc.asyncProperty(uploads, outcomes, async (uploadAnswers, noteAnswers) => {
      const publisher = createPublisher(uploadAnswers, noteAnswers);
      const posting = new Posting(card, publisher);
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
  const posting = new Posting(card, publisher);
  const sending = posting.post('Mine');
  publisher.account.value = 'bob';
  await sending;
  expect([posting.state.value, publisher.calls.notes]).toEqual(['signedOut', []]);
});

test('a note past the limit is refused before anything is uploaded', async () => {
  const publisher = createPublisher([], []);
  const posting = new Posting(card, publisher);
  await posting.post('x'.repeat(MAX_NOTE_LENGTH + 1));
  expect([posting.state.value, publisher.calls.uploads]).toEqual(['tooLong', []]);
});
