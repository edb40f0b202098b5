import { isSite, type Point, SITE_IDS, type SiteId, type TargetId } from '../../../../shared/city-breaker/places';
import type { Plan } from '../../../../shared/city-breaker/plan';
import type { Aircraft, Campaign, Crater, Leader, Toll } from '../../../../shared/city-breaker/save';
import { recordOf } from '../../../../shared/runtime/input';
import { damageToTarget } from '../raid/impacts';
import { type RaidResult, resultOf } from '../raid/result';
import type { Raid } from '../raid/state';
import { leaderOf } from './leaders';

/** All that the campaign takes from a finished raid. */
export interface RaidAccount extends RaidResult {
  plan: Plan;
  target: TargetId;
  at: Point;
  leader: Leader | undefined;
  flownByHand: boolean;
  dropped: number;
  hits: number;
  /** The share of the target that was destroyed, and of each site. */
  damage: number;
  damageTo: Record<SiteId, number>;
  ruin: number[];
  toll: Toll;
  craters: Crater[];
  planes: { aircraft: Aircraft; hull: number; lostTo?: string }[];
  track: Point[];
  /** Missile sites that gave themselves away. */
  emitters: SiteId[];
}

export function accountOf(raid: Raid, before: Campaign): RaidAccount {
  const { plan, course, ground, bay } = raid;
  const { target } = course;
  return {
    ...resultOf(raid),
    plan,
    target,
    at: isSite(target) ? before.sites[target].seenAt : raid.city.districts[target],
    leader: leaderOf(before, plan),
    flownByHand: raid.pilot.flownByHand,
    dropped: bay.dropped,
    hits: bay.hits,
    damage: damageToTarget(raid, before),
    damageTo: recordOf(SITE_IDS, (id) => before.sites[id].health - ground.sites[id].health),
    ruin: ground.homes.ruin,
    toll: ground.homes.toll,
    craters: ground.craters,
    planes: raid.force.planes,
    track: course.track,
    emitters: [...raid.defence.emitters],
  };
}
