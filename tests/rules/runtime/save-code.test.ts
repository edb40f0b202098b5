import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_CODE_BYTES, packCode, unpackCode } from '../../../src/shared/runtime/save-code';

const GAME = 'city-breaker';
const saves = fc.json({ stringUnit: 'grapheme' });
const problemOf = async (pasted) => unpackCode(GAME, pasted).problem;

test('any save comes back whole from its code', () =>
  fc.assert(
    fc.property(saves, async (text) => {
      expect(unpackCode(GAME, packCode(GAME, text))).toEqual({ ok: true, text });
    }),
  ));

test('spaces, line breaks and quotes from a chat app do no harm, wherever they land', () => {
  const noise = fc.constantFrom(' ', '\n', '\r\n', '\t', '\u00a0', '\u200b', '\u00ad', '"', '„', '”', "'", '`', '\n> ');
  return fc.assert(
    fc.property(saves, fc.array(fc.tuple(fc.nat(), noise)), async (text, additions) => {
      let code = packCode(GAME, text);
      for (const [at, mark] of additions) {
        const cut = at % (code.length + 1);
        code = code.slice(0, cut) + mark + code.slice(cut);
      }
      expect(unpackCode(GAME, code)).toEqual({ ok: true, text });
    }),
  );
});

test('a code is found inside a message, and with its hyphens made typographic', async () => {
  const code = packCode(GAME, '{"day":3}');
  for (const pasted of [`Try mine (day 3): ${code}. Have fun :)`, code.replaceAll('-', '‑')]) {
    expect(unpackCode(GAME, pasted)).toEqual({ ok: true, text: '{"day":3}' });
  }
});

test('a code cut off at any point says so', async () => {
  const code = packCode(GAME, JSON.stringify({ day: 12, crews: ['Able', 'Baker', 'Charlie'] }));
  for (let length = 'PA1-'.length; length < code.length; length++) {
    expect(await problemOf(code.slice(0, length))).toBe('cutOff');
  }
  expect(await problemOf(code.slice(20))).toBe('cutOff');
});

test('a changed letter never yields another save', () =>
  fc.assert(
    fc.property(saves, fc.nat(), fc.constantFrom(...'Az09+/'), async (text, at, letter) => {
      const code = packCode(GAME, text);
      const start = code.indexOf('(') + 1;
      const index = start + (at % (code.length - start - 1));
      const reading = unpackCode(GAME, code.slice(0, index) + letter + code.slice(index + 1));
      expect(reading).toEqual(reading.ok ? { ok: true, text } : { ok: false, problem: 'altered' });
    }),
  ));

test('each other refusal names its cause', async () => {
  expect(await problemOf(' \n ')).toBe('empty');
  expect(await problemOf('hello there')).toBe('notACode');
  expect(await problemOf(packCode('kronkorken', '{}'))).toBe('otherGame');
  expect(await problemOf(packCode('city', '{}'))).toBe('otherGame');
});

test('the limit holds for the packed and the unpacked size', async () => {
  expect(await problemOf('A'.repeat(MAX_CODE_BYTES + 1))).toBe('tooLarge');
  expect(await problemOf(`PA1-${GAME}(${deflateSync(Buffer.alloc(50_000_000)).toString('base64')})`)).toBe('tooLarge');
  expect(unpackCode(GAME, packCode(GAME, 'x'.repeat(MAX_CODE_BYTES))).ok).toBe(true);
});

test('no text makes the reader throw', () =>
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), async (junk) => {
      expect(unpackCode(GAME, `PA1-${GAME}(${junk})`).ok).toBe(false);
    }),
  ));

test('an intact code is found in what friends really paste', () =>
  fc.assert(
    fc.property(fc.json(), fc.nat(), (text, at) => {
      const code = packCode('firefly', text);
      const cut = 1 + (at % (code.length - 1));
      const [head, tail] = [code.slice(0, cut), code.slice(cut)];
      for (const pasted of [
        `${packCode('kronkorken', '{}')} or rather ${code}`,
        `${head}\n\nSorry, again:\n${code}`,
        encodeURIComponent(code).replaceAll('(', '%28').replaceAll(')', '%29'),
        `[04.01.27, 22:31:05] Anna Müller: ${head}\n[04.01.27, 22:31:09] Anna Müller: ${tail}`,
        `\u200e[10:31 PM, 1/4/2027] +49 171 234: ${head}\r\n[10:32 PM, 1/4/2027] +49 171 234: ${tail}`,
        `04/01/2027, 22:31 - Anna: ${head}\n04/01/2027, 22:32 - Anna: ${tail}`,
        `Anna, [04.01.2027 22:31]\n${head}\n\nAnna, [04.01.2027 22:32]\n${tail}`,
      ]) {
        expect(unpackCode('firefly', pasted), pasted).toEqual({ ok: true, text });
      }
    }),
  ));
