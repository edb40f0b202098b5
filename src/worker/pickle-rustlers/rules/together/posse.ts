import type { PosseRun } from '../../../../shared/pickle-rustlers/together/posse-save';
import { newRun, tearsAfterSleep } from '../campaign';
import { type DayPlan, planDay } from '../days';
import type { ModeRules } from '../mode';
import { startDay } from '../start-of-day';
import { judgeDay } from '../sundown';
import type { Rider, World } from '../world';
import { lassoFriend, unhorse } from './rescue';
import { POSSE } from './tuning';
import { manTurret } from './turret';

const POSSE_RULES: ModeRules = {
  takeLasso: lassoFriend,
  judge(world) {
    unhorse(world);
    manTurret(world);
    judgeDay(world);
    if (world.phase === 'riding') return;
    for (const rider of world.riders) {
      rider.friend = undefined;
      // Nothing carries a gunner once the day is over, so the tank stops dead.
      if (rider.gunnerOf) rider.gunnerOf.speed = 0;
    }
  },
};

export function planPosseDay(day: number, riders: number): DayPlan {
  const plan = planDay(day, 'rodeo');
  const grown = (part: keyof typeof POSSE) => Math.round(plan[part] * (1 + POSSE[part] * (riders - 1)));
  const crowd = grown('crowd');
  const onionEvery = (plan.onionEvery * plan.crowd) / crowd;
  return { ...plan, quota: grown('quota'), pickles: grown('pickles'), posse: grown('posse'), crowd, onionEvery };
}

export function startPosseDay({ valley, day, bounty, tears }: PosseRun, riders: number): World {
  const run = { ...newRun({ valley, pace: 'rodeo' }), day };
  run.totals.bounty = bounty;
  return startDay(run, {
    tears: Array.from({ length: riders }, (_, seat) => tears[seat] ?? 0),
    plan: planPosseDay(day, riders),
    mode: POSSE_RULES,
  });
}

/** The Posse on the next morning. It holds at any tick once the day is won. */
export function sleepPosse({ valley, plan, totals, riders }: World): PosseRun {
  const tears = riders.map((rider) => tearsAfterSleep(rider.tears));
  return { valley: valley.name, day: plan.number + 1, bounty: totals.bounty, tears };
}

/** What a rider has earned today by their own hand. The rules pay the daylight bonus to the first seat. */
export function shareOf({ ledger }: World, { bounty, seat }: Rider): number {
  return seat === 0 ? bounty - ledger.daylight : bounty;
}
