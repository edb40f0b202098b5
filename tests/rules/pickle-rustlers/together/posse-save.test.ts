import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  newPosse,
  posseCodeFormat,
  readPosse,
  withPosse,
} from '../../../../src/shared/pickle-rustlers/together/posse-save';
import { unpackCode } from '../../../../src/shared/runtime/save-code';
import { readSave, writeSave } from '../../../../src/shared/runtime/save-format';

describe('a Posse’s save', () => {
  test('keeps its best and its furthest day against a stale tab, and reads anything', async () => {
    const kept = { best: 900, run: { ...newPosse('corral'), day: 4 } };
    expect(withPosse(kept, { ...kept.run, day: 2 }, 100)).toEqual(kept);
    expect(withPosse(kept, newPosse('other'), 0)).toEqual(kept);
    const richer = { ...kept, run: { ...kept.run, bounty: 800 } };
    expect(withPosse(richer, { ...kept.run, bounty: 500 }, 500)).toEqual(richer);
    expect(withPosse(kept, { ...kept.run, day: 5 }, 1200)).toMatchObject({ best: 1200, run: { day: 5 } });
    await fc.assert(
      fc.property(fc.jsonValue(), (run) => {
        expect(readPosse({ best: 900, run })).toEqual({ best: 900, run: null });
      }),
    );
  });

  const FIXTURE = { best: 21400, run: { valley: 'sour-creek-12', day: 3, bounty: 9150, tears: [1, 0, 3] } };
  const fixture = (name) => readFileSync(`tests/fixtures/pickle-rustlers/${name}`, 'utf8');

  test('opens in its first format, from the store and from a code that a chat has wrapped', () => {
    expect(readPosse(JSON.parse(fixture('posse-v1.json'))['format 1'])).toEqual(FIXTURE);
    const pasted = `our posse:  ${fixture('posse-code-v1.txt').replace(/.{30}/g, '$&\n')} `;
    expect(readSave(posseCodeFormat, unpackCode(posseCodeFormat.key, pasted).text)).toEqual({
      ok: true,
      data: FIXTURE,
    });
  });

  test('refuses a code whose Posse is damaged', () => {
    const text = writeSave(posseCodeFormat, { ...FIXTURE, run: { ...FIXTURE.run, day: 0 } });
    expect(readSave(posseCodeFormat, text)).toEqual({ ok: false, problem: 'damaged' });
  });
});
