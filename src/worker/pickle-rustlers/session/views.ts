import { starsOf } from '../../../shared/pickle-rustlers/medals';
import type { Progress, Run } from '../../../shared/pickle-rustlers/save';
import type { DayBill, DayResult, SoloView } from '../../../shared/pickle-rustlers/views';
import { sleep } from '../rules/campaign';
import { planDay } from '../rules/days';
import { canRideOn, secondsLeft } from '../rules/sundown';
import type { World } from '../rules/world';
import { recordFor } from './records';

export function billOf({ number, name, place, twist, tip, modifiers, quota, kingLayers, storm }: DayBill): DayBill {
  return { number, name, place, twist, tip, modifiers, quota, kingLayers, storm };
}

export function resultOf({ plan, ledger, counts, totals, delivered }: World, toBeat: number): DayResult {
  const { bounty } = totals;
  // A first ride has nothing to beat.
  const isRecord = toBeat > 0 && bounty > toBeat;
  return { day: billOf(plan), ledger: { ...ledger }, counts: { ...counts }, bounty, delivered, isRecord };
}

/** `run` and `morning` are as they stood at the start of the day. */
export function posterFor(world: World, run: Run, morning: Progress): SoloView {
  const { phase, plan, pace } = world;
  const result = resultOf(world, morning[recordFor(plan.number)][pace]);
  if (phase === 'tears' || phase === 'sundown') return { screen: 'lost', ...result, run, cause: phase };
  const { tears, streak } = world.riders[0];
  const next = sleep(world);
  return {
    screen: 'day-end',
    ...result,
    next: billOf(planDay(next.day, pace)),
    run: next,
    dried: tears - next.tears,
    evening: canRideOn(world) ? { seconds: secondsLeft(world), price: streak.price } : undefined,
    rodeOn: world.rodeOn,
    starsBefore: starsOf(morning),
  };
}
