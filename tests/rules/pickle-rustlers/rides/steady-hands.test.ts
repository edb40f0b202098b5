import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RECORDED_ACTIONS } from '../../../../src/shared/pickle-rustlers/rides/recorded-ride';
import { packRide, readRideCode } from '../../../../src/shared/pickle-rustlers/rides/ride-code';
import { RULES_VERSION } from '../../../../src/shared/pickle-rustlers/rides/trail';
import { PACES } from '../../../../src/shared/pickle-rustlers/save';
import { newRecording, record } from '../../../../src/shared/runtime/recording';
import { SteadyHands } from '../../../../src/worker/pickle-rustlers/rides/steady-hands';
import { planDay } from '../../../../src/worker/pickle-rustlers/rules/days';
import { idleRiderInput, takeControls } from '../../../../src/worker/pickle-rustlers/rules/input';
import { busyHands, COURSE } from './players';

/** Rides until sundown, and shows each tick's controls beside what the rules get of them. */
function wholeDay(day, pace, hands, compare = () => {}) {
  const world = { ticks: 0, plan: planDay(day, pace) };
  const steadier = new SteadyHands(world);
  const recording = { ...newRecording(RULES_VERSION, RECORDED_ACTIONS), checksum: 0x9e3779b9 + day };
  const input = idleRiderInput();
  for (; world.ticks < world.plan.daylight * 60; world.ticks++) {
    const controls = hands(world.ticks);
    steadier.steady(takeControls(controls, input));
    compare(controls, input);
    record(recording, RECORDED_ACTIONS, input);
  }
  return recording;
}

/** The most ticks in a row for which the rules see something other than the hands do. */
function longestLag(pace, hands, differs) {
  let [lag, longest] = [0, 0];
  wholeDay(1, pace, hands, (controls, input) => {
    lag = differs(controls, input) ? lag + 1 : 0;
    longest = Math.max(longest, lag);
  });
  return longest;
}

const fiveDays = (pace, handsOn) => [1, 2, 3, 4, 5].map((day) => wholeDay(day, pace, handsOn(day)));
const sizeOf = (days) => packRide({ ...COURSE, days }).length;

describe('a code, with every day ridden until sundown,', () => {
  it.each(PACES)('stays within its limits at the %s pace, however busy the hands', async (pace) => {
    const steering = fc.constantFrom('keys', 'thumb', 'keys and thumb', 'noise');
    const perSecond = fc.integer({ min: 5, max: 70 }).map((tenths) => tenths / 10);
    await fc.assert(
      fc.property(steering, perSecond, perSecond, fc.nat(), (steers, presses, taps, seed) => {
        const days = fiveDays(pace, (day) => busyHands(steers, presses, seed + day, taps));
        expect(Math.max(...days.map((day) => sizeOf([day])))).toBeLessThanOrEqual(1500);
        expect(sizeOf(days)).toBeLessThanOrEqual(6000);
        expect(readRideCode(packRide({ ...COURSE, days })).ride.days).toEqual(days);
      }),
      { numRuns: 10 },
    );
  });

  it.each(['keys', 'thumb'])('fits one chat message in a rodeo steered by %s', (steering) =>
    expect(sizeOf(fiveDays('rodeo', (day) => busyHands(steering, 1, day)))).toBeLessThanOrEqual(3800),
  );
});

describe('steady hands', () => {
  const pressing = (name, period) => (tick) => {
    const input = idleRiderInput();
    input.held[name] = tick % period < 3;
    return input;
  };
  const keysDiffer = (controls, { held }) => Object.keys(held).some((name) => held[name] !== !!controls.held[name]);

  it('pass five presses a second through untouched in a rodeo', () =>
    expect(longestLag('rodeo', busyHands('keys', 1, 1), keysDiffer)).toBe(0));

  it.each(PACES)('follow a busy thumb within three ticks at the %s pace', (pace) => {
    const strays = (controls, input) => Math.abs(controls.stickX - input.stickX) > 0.5;
    expect(longestLag(pace, busyHands('thumb', 1, 1), strays)).toBeLessThanOrEqual(3);
  });

  it('keep a resting stick within a fifth of where it is', () => {
    for (const stickX of [-1, -0.62, -0.17, 0, 0.13, 0.4, 0.88]) {
      const strays = (_, input) => Math.abs(stickX - input.stickX) >= 0.2;
      expect(longestLag('rodeo', () => ({ ...idleRiderInput(), stickX }), strays)).toBe(0);
    }
  });

  it('lose no press of a masher', () =>
    expect(longestLag('pony', pressing('shoot', 7), ({ held }, input) => held.shoot && !input.held.shoot)).toBe(0));

  it('lose no short tap even when the other hand has used up the day’s code', () => {
    const [busy, tap] = [busyHands('keys', 3, 1, 6), pressing('slower', 101)];
    const hands = (tick) => ({ ...busy(), held: { ...busy().held, slower: tap(tick).held.slower } });
    const { tracks, ticks } = wholeDay(1, 'pony', hands);
    const slower = tracks[RECORDED_ACTIONS.indexOf('slower')];
    const lengths = slower.filter((_, index) => slower[index - 1] === 1 && index % 2 === 1);
    expect(lengths).toHaveLength(Math.ceil(ticks / 101));
    expect(Math.max(...lengths)).toBeGreaterThan(3);
  });
});
