import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInvitation, writeInvitation } from '../../../src/main/city-breaker/invitation';
import { tidySeed } from '../../../src/shared/runtime/seed-text';

const ADDRESS = new URL('https://example.org/city-breaker/?seed=old#top');

test('any seed comes back from its link, whatever a chat puts around it', async () => {
  const seeds = fc.string({ unit: 'grapheme' }).map(tidySeed);
  const difficulties = fc.constantFrom('cadet', 'commander', 'marshal');
  await fc.assert(
    fc.property(seeds, difficulties, (seed, difficulty) => {
      const link = writeInvitation(ADDRESS, seed, difficulty);
      for (const text of [link, `Try this: ${link}.\nGood luck`, link.replace('&', '&amp;')]) {
        expect(readInvitation(text)).toEqual({ seed: tidySeed(seed), difficulty });
      }
    }),
  );
});

test.each([
  ['  Vésper 41 ', 'vesper-41'],
  [writeInvitation(undefined, 'vesper-41', 'cadet'), 'vesper-41'],
  ['example.org/?Seed=Vesper+41', 'vesper-41'],
  ['https://example.org/?seed=100%', '100'],
  ['https://example.org/city-breaker/', ''],
  ['?profile', ''],
])('%j is the seed %j', (text, seed) => {
  expect(readInvitation(text)).toEqual({ seed, difficulty: undefined });
});
