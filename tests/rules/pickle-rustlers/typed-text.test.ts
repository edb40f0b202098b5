import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { dollars } from '../../../src/main/pickle-rustlers/figures';
import { NO_PROGRESS, saveFormat } from '../../../src/shared/pickle-rustlers/save';
import { dailyValley, inventValley, isDaily, readValley } from '../../../src/shared/pickle-rustlers/valley-names';
import { createRng } from '../../../src/shared/runtime/random';

describe('valley names', () => {
  it.each([
    '  Dusty Gulch 42\n',
    '“dusty–gulch–42”',
    'DÜSTY_GULCH_42!',
    'Race me! https://example.org/pickle-rustlers/?valley=dusty-gulch-42&pace=pony see you',
    '<https://example.org/?x=1&valley=dusty%20gulch%2042>.',
  ])('reads %j', (typed) => expect(readValley(typed)).toEqual({ valley: 'dusty-gulch-42' }));

  it.each([
    ['?!', 'empty'],
    ['a'.repeat(65), 'tooLong'],
    ['a '.repeat(1_000_000), 'tooLong'],
  ])('names the problem of case %#', (typed, problem) => expect(readValley(typed)).toEqual({ problem }));

  it('takes any text to a problem, or to a name that can be saved, typed again and linked', () => {
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary' }), fc.string()), (typed) => {
        const { valley } = readValley(typed);
        fc.pre(valley !== undefined);
        expect(v.is(saveFormat.schema, { ...NO_PROGRESS, run: runAt(valley, 1) })).toBe(true);
        expect(readValley(valley)).toEqual({ valley });
        expect(readValley(`https://example.org/?${new URLSearchParams({ valley })}`)).toEqual({ valley });
      }),
      { numRuns: 500 },
    );
  });

  it('invents names that read back as they are', () => {
    fc.assert(
      fc.property(
        fc.nat(),
        (seed) => readValley(inventValley(createRng(seed))).valley === inventValley(createRng(seed)),
      ),
    );
  });

  it('has one daily valley for each date', () => {
    const [early, late, next] = ['04T00:00', '04T23:59', '05T00:00'].map((time) =>
      dailyValley(new Date(`2027-01-${time}Z`)),
    );
    expect([early, late, next]).toEqual(['daily-2027-01-04', 'daily-2027-01-04', 'daily-2027-01-05']);
    expect([isDaily(early), isDaily('daily-grind')]).toEqual([true, false]);
  });
});

it('writes dollars as English does', () => {
  fc.assert(fc.property(fc.maxSafeNat(), (amount) => dollars(amount) === `$${amount.toLocaleString('en-US')}`));
});
