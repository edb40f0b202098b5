import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { botRide, replayAtOnce } from '../../../../scripts/pickle-rustlers/bot-rides';
import { checkCode } from '../../../../src/shared/pickle-rustlers/rides/known-ride';
import { RECORDED_ACTIONS } from '../../../../src/shared/pickle-rustlers/rides/recorded-ride';
import { REFUSALS } from '../../../../src/shared/pickle-rustlers/rides/refusals';
import { looksLikeCode, packRide, readRideCode } from '../../../../src/shared/pickle-rustlers/rides/ride-code';
import { MOST_TICKS_A_DAY, RULES_VERSION } from '../../../../src/shared/pickle-rustlers/rides/trail';
import { PACES } from '../../../../src/shared/pickle-rustlers/save';
import { pack, unpack } from '../../../../src/shared/runtime/packing';
import { newRecording, record } from '../../../../src/shared/runtime/recording';
import { packCode } from '../../../../src/shared/runtime/save-code';
import { SteadyHands } from '../../../../src/worker/pickle-rustlers/rides/steady-hands';
import { planDay } from '../../../../src/worker/pickle-rustlers/rules/days';
import { idleRiderInput, takeControls } from '../../../../src/worker/pickle-rustlers/rules/input';
import { busyHands, EASY_COURSE } from './players';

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

describe('a code’s size, with every day ridden until sundown', () => {
  function busyDay(day, pace, hands) {
    const world = { ticks: 0, plan: planDay(day, pace) };
    const steadier = new SteadyHands(world);
    const recording = { ...newRecording(RULES_VERSION, RECORDED_ACTIONS), checksum: 0x9e3779b9 + day };
    const input = idleRiderInput();
    for (; world.ticks < world.plan.daylight * 60; world.ticks++) {
      steadier.steady(takeControls(hands(), input));
      record(recording, RECORDED_ACTIONS, input);
    }
    return recording;
  }
  const busyDays = (pace, steering, presses) =>
    [1, 2, 3, 4, 5].map((day) => busyDay(day, pace, busyHands(steering, presses, day)));
  const sizeOf = (days) => packRide({ ...EASY_COURSE, days }).length;

  it.each(PACES.flatMap((pace) => ['keys', 'thumb', 'noise'].map((steering) => [pace, steering])))(
    'stays within its limits at the %s pace, steered by %s',
    (pace, steering) => {
      for (const pressesPerSecond of [1, 3, 6]) {
        const days = busyDays(pace, steering, pressesPerSecond);
        expect(Math.max(...days.map((day) => sizeOf([day])))).toBeLessThanOrEqual(1500);
        expect(sizeOf(days)).toBeLessThanOrEqual(6000);
        expect(readRideCode(packRide({ ...EASY_COURSE, days })).ride.days).toEqual(days);
      }
    },
  );

  it.each(['keys', 'thumb'])('fits one chat message in a rodeo steered by %s', (steering) =>
    expect(sizeOf(busyDays('rodeo', steering, 1))).toBeLessThanOrEqual(3800),
  );
});
