import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { shortenNames } from '../../../scripts/city-breaker/shorten-tuning-names';

test('only a name that no string, other thread or browser needs is shortened, and the code still works', () => {
  const table = { flak: { burstRadius: 1, askedByString: 2, inTheSave: 4, sign: 8 } };
  const code = `const { flak } = { flak: { burstRadius: 1, askedByString: 2, inTheSave: 4, sign: 8 } };
    const key = \`askedByString\`;
    globalThis.result = [flak.burstRadius + flak[key] + flak.inTheSave + flak.sign, Object.keys(flak).slice(1)];`;
  const short = shortenNames(table, code, 'save.inTheSave');
  const context = {};
  runInNewContext(short, context);
  expect(short).not.toContain('burstRadius');
  expect(context.result).toEqual([15, ['askedByString', 'inTheSave', 'sign']]);
});
