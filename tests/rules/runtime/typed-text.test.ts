import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tidyName } from '../../../src/main/runtime/share/picture';
import { seedFromText, tidySeed } from '../../../src/shared/runtime/seed-text';

const anyText = fc.string({ unit: 'binary', maxLength: 300 });

describe('a seed', () => {
  test('is the same however a friend retypes it', () => {
    for (const typed of [' Dusty  Créek\n', '"DUSTY-CREEK"', 'dusty_cre\u0301ek.', 'ｄｕｓｔｙ\u00a0cre\u200bek']) {
      expect(seedFromText(typed)).toBe(seedFromText('dusty creek'));
    }
    expect(seedFromText('dusty creek 2')).not.toBe(seedFromText('dusty creek'));
  });

  test('as shown leads to the same valley as the text that was typed', () =>
    fc.assert(fc.property(anyText, (text) => void expect(seedFromText(tidySeed(text))).toBe(seedFromText(text)))));

  test('keeps its number from release to release, because links carry it', () => {
    expect(seedFromText('a')).toBe(0xe40c292c);
  });
});

describe('a name on a picture', () => {
  test('keeps markup, emoji and right-to-left letters as they are', () => {
    for (const name of ['<b>Jane</b>', '👩‍🌾 Zoë', 'שלום עולם']) expect(tidyName(name)).toBe(name);
  });

  test('is one short line with no direction overrides, whatever came in', () =>
    fc.assert(
      fc.property(anyText, fc.constantFrom('', '\u202e', '\n', '\u0301'.repeat(500), 'W'.repeat(5000)), (a, b) => {
        const name = tidyName(a + b + a);
        expect(name).not.toMatch(/[\p{Cc}\p{Bidi_Control}]|\p{M}{4}/u);
        expect([...new Intl.Segmenter().segment(name)].length).toBeLessThanOrEqual(40);
      }),
    ));
});
