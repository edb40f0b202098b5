import * as fc from 'fast-check';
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
    'dustygulch42',
    'dusty gulch42',
    'Valley: dusty-gulch-42',
    'WANTED\nVALLEY:  Dusty Gulch 42\n$11,000',
    'I brined the West in Pickle Rustlers, for a bounty of $11,277. Beat that in the valley dusty-gulch-42!',
  ])('reads %j', (typed) => expect(readValley(typed)).toEqual({ valley: 'dusty-gulch-42' }));

  it.each([
    ['Race me! https://example.org/pickle-rustlers/?valley=dusty-gulch-42&pace=pony see you', 'pony'],
    ['?valley=dusty-gulch-42&pace=pony', 'pony'],
    ['Pickle Rustlers\nValley: dusty-gulch-42 (Pony ride)', 'pony'],
    ['(example.org/?Valley=DustyGulch42&amp;Pace=Pony).', 'pony'],
    ['https://example.org/?pace=pony&amp;valley=dusty+gulch+42', 'pony'],
    ['<https://example.org/?x=1&valley=dusty%20gulch%2042>.', 'rodeo'],
  ])('reads the link %j with its pace', (typed, pace) =>
    expect(readValley(typed)).toEqual({ valley: 'dusty-gulch-42', pace }),
  );

  it('reads ß as its capitals are read, except in a link that the game wrote', () => {
    for (const typed of ['Straße', 'STRASSE', 'STRAẞE', 'straße']) expect(readValley(typed).valley).toBe('strasse');
    expect(readValley('?valley=Straße').valley).toBe('strasse');
    expect(readValley('?valley=stra%C3%9Fe').valley).toBe('straße');
  });

  it.each(['wild-flats-47', 'daily-2027-01-04', 'my-ranch', 'myranch', 'valley-forge', 'my-wild-flats-47', '谷'])(
    'keeps the released name %s',
    (valley) => expect(readValley(valley)).toEqual({ valley }),
  );

  it.each([
    ['?!', 'empty'],
    ['https://example.org/pickle-rustlers/', 'noValley'],
    ['example.org/pickle-rustlers/?valley=&pace=pony', 'noValley'],
    ['a'.repeat(65), 'tooLong'],
    ['a '.repeat(1_000_000), 'tooLong'],
  ])('names the problem of case %#', (typed, problem) => expect(readValley(typed)).toEqual({ problem }));

  it('takes any text to a problem, or to a name that can be saved, typed again and linked', async () => {
    await fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary' }), fc.string()), (typed) => {
        const { valley } = readValley(typed);
        fc.pre(valley !== undefined);
        expect(v.is(saveFormat.schema, { ...NO_PROGRESS, run: runAt(valley, 1) })).toBe(true);
        expect(readValley(valley)).toEqual({ valley });
        expect(readValley(`https://example.org/?${new URLSearchParams({ valley })}`).valley).toBe(valley);
      }),
      { numRuns: 500 },
    );
  });

  it('invents names that read back as they are', async () => {
    await fc.assert(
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

it('writes dollars as English does', async () => {
  await fc.assert(fc.property(fc.maxSafeNat(), (amount) => dollars(amount) === `$${amount.toLocaleString('en-US')}`));
});
