import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { VERSES } from '../../../src/shared/kronkorken/content/gstanzl';
import { syllablesOf, withoutMarks } from '../../../src/shared/kronkorken/verse';

/** From the last stressed vowel on, spelt as it sounds. */
const rhymeOf = (verse) =>
  /[aeiouäöü].*/
    .exec(withoutMarks(verse.split('ˈ').at(-1)).toLowerCase())[0]
    .replace(/h?[!?]$/, '')
    .replace('cks', 'x')
    .replace(/eh|ee/, 'e');

it('has every answer rhyme with its taunt, the wrong ones too', () => {
  for (const [taunt, ...answers] of VERSES)
    expect(answers.map(rhymeOf), taunt).toEqual(answers.map(() => rhymeOf(taunt)));
});

it('has two stresses in every line, and never more than five syllables in a bar', () => {
  for (const verse of VERSES.flat()) {
    expect(
      verse.split('\n').map((line) => line.split('ˈ').length - 1),
      verse,
    ).toEqual([2, 2]);
    const syllables = syllablesOf(verse.replace('{ageBavarian}', 'vierzge'));
    expect(syllables.filter(({ stressed }) => stressed).map(({ at }) => at)).toEqual([0, 1, 2, 3]);
    for (const bar of [0, 1, 2, 3])
      expect(syllables.filter(({ at }) => Math.floor(at) === bar).length, verse).toBeLessThanOrEqual(5);
  }
});

it('parts words as they are sung', () => {
  const texts = syllablesOf('So vui ˈKerzn am ˈKuacha,\nd’Fei·erˈwehr!').map(({ text }) => text);
  expect(texts).toEqual(['So ', 'vui ', 'Kerzn ', 'am ', 'Kua', 'cha,\n', 'd’Fei', 'er', 'wehr!']);
});

it('loses no letter of any text, and sings it in order', async () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom(...'aeüYschkt ˈ·\n’!牛') }), (verse) => {
    const syllables = syllablesOf(verse);
    expect(syllables.map(({ text }) => text).join('')).toBe(withoutMarks(verse));
    expect(syllables.every(({ at }, index) => index === 0 || at > syllables[index - 1].at)).toBe(true);
  });
  await fc.assert(property, { numRuns: 500 });
});
