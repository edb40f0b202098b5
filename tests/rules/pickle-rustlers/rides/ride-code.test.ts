import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { botRide, replayAtOnce } from '../../../../scripts/pickle-rustlers/bot-rides';
import { checkCode } from '../../../../src/shared/pickle-rustlers/rides/known-ride';
import { REFUSALS } from '../../../../src/shared/pickle-rustlers/rides/refusals';
import { looksLikeCode, packRide, readRideCode } from '../../../../src/shared/pickle-rustlers/rides/ride-code';
import { MOST_TICKS_A_DAY, RULES_VERSION } from '../../../../src/shared/pickle-rustlers/rides/trail';
import { pack, unpack } from '../../../../src/shared/runtime/packing';
import { packCode } from '../../../../src/shared/runtime/save-code';
import { EASY_COURSE } from './players';

const ride = botRide('skilled', EASY_COURSE, 2);
const code = packRide(ride);
const wrap = (bytes) => `PR1-${pack(bytes)}-yeehaw`;
const withDay = (change) => packRide({ ...ride, days: [{ ...ride.days[0], ...change }] });
const idleDay = (ticks) => ({ ticks, tracks: ride.days[0].tracks.map(() => [0, ticks]) });

describe('a ride code', () => {
  it.each([
    ['by itself', code],
    ['in a link', `Beat this: <https://example.org/pickle-rustlers/#ride=${code}>. See you`],
    ['percent-encoded twice', encodeURIComponent(encodeURIComponent(code))],
    ['wrapped and quoted by a mail program', code.replace(/.{1,60}/g, '> $&\r\n')],
    ['split over two chat messages', `${code.slice(0, 90)}\n[04.01.27, 22:31] Jane: ${code.slice(90)}`],
    ['with styled dashes and invisible marks', `“${code.replaceAll('-', '–').replace(/.{40}/g, '$&\u200b')}”`],
    ['after a cut-off one and a save code', `${code.slice(0, 50)} ${packCode('city-breaker', '{}')} ${code}`],
  ])('is read %s', (_, pasted) => {
    expect(readRideCode(pasted)).toEqual({ ride });
    expect(looksLikeCode(pasted)).toBe(true);
  });

  it.each([
    ['notACode', 'howdy'],
    ['cutOff', code.slice(0, -3)],
    ['cutOff', code.slice(20)],
    ['saveCode', packCode('pickle-rustlers', '{}')],
    ['otherGame', packCode('kronkorken', '{}')],
    ['altered', packRide({ ...ride, valley: '<b>Wild</b>' })],
    ['altered', packRide({ ...ride, days: [] })],
    ['endless', withDay(idleDay(MOST_TICKS_A_DAY + 1))],
    ['endless', withDay(idleDay(2 ** 31))],
    ['endless', packRide({ ...ride, days: Array(6).fill(ride.days[0]) })],
    ['tooLarge', wrap(new Uint8Array(20_000_000))],
    ['tooLarge', code + ' '.repeat(100_000)],
  ])('is refused as %s (case %#)', (problem, pasted) => expect(readRideCode(pasted)).toEqual({ problem }));

  it('from other rules still gives its valley and pace', () => {
    expect(readRideCode(withDay({ rules: RULES_VERSION - 1 }))).toEqual({ problem: 'olderRules', course: EASY_COURSE });
    expect(readRideCode(withDay({ rules: RULES_VERSION + 1 }))).toEqual({ problem: 'newerRules', course: EASY_COURSE });
  });

  it.each([
    ['another valley', packRide({ ...ride, valley: 'dusty-gulch-42' })],
    ['another pace', packRide({ ...ride, pace: 'rodeo' })],
    ['its days swapped', packRide({ ...ride, days: [...ride.days].reverse() })],
    ['other moves', withDay(idleDay(ride.days[0].ticks))],
  ])('that was packed anew with %s does not replay', async (_, forged) =>
    expect(await checkCode(forged, replayAtOnce)).toEqual({ problem: 'doesNotReplay' }),
  );

  it('is never mistaken for another when a letter is changed, lost or added', () =>
    fc.assert(
      fc.property(fc.nat(code.length - 1), fc.nat(3), fc.stringMatching(/^[A-Za-z0-9+/]?$/), (at, lost, added) => {
        const reading = readRideCode(code.slice(0, at) + added + code.slice(at + lost));
        if (reading.ride) expect(reading.ride).toEqual(ride);
        else expect(['cutOff', 'altered']).toContain(reading.problem);
      }),
      { numRuns: 300 },
    ));

  it('gives a ride or a named cause for any text and any bytes', async () => {
    const bytes = unpack(code.slice(4, -7), 10_000);
    const damaged = fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)).map(([at, byte]) => wrap(bytes.with(at, byte)));
    const anything = fc.oneof(fc.string({ unit: 'binary' }), fc.uint8Array({ size: 'medium' }).map(wrap), damaged);
    await fc.assert(
      fc.property(anything, async (pasted) => {
        const checked = await checkCode(pasted, replayAtOnce);
        expect(checked.ride ?? REFUSALS[checked.problem]).toBeDefined();
      }),
      { numRuns: 300 },
    );
  });

  it('carries a valley in any script', () => {
    const named = { ...ride, valley: '谷-🥒-straße' };
    expect(readRideCode(packRide(named))).toEqual({ ride: named });
  });
});
