import type { Plan } from '../../../../shared/city-breaker/plan';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { City } from '../city/city';
import { CONFIG } from '../config';
import { decode } from './controls';
import type { Raid } from './state';
import { takeOff } from './takeoff';
import { tickRaid } from './tick';

export type Sortie = NonNullable<Campaign['sortie']>;

/** Rebuilds a raid from its log, up to the tick at which it was saved. */
export function replay(city: City, campaign: Campaign, plan: Plan, { flown, log }: Sortie): Raid {
  const raid = takeOff(city, campaign, plan, !flown);
  for (let entry = 0; entry < log.length; entry += 2) {
    const controls = decode(log[entry] ?? 0);
    for (let ticks = log[entry + 1] ?? 0; ticks > 0 && !raid.over; ticks--) tickRaid(raid, campaign, controls);
  }
  return raid;
}

/** A full log stops growing, which keeps the save small. A reload then resumes from where it stopped. */
export function logControls({ log }: Sortie, code: number): void {
  if (log.length >= CONFIG.campaign.logKept) return;
  if (log.at(-2) === code) log.push((log.pop() ?? 0) + 1);
  else log.push(code, 1);
}
