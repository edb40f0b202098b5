import { SITE_IDS } from '../../../../shared/city-breaker/places';
import type { Plan } from '../../../../shared/city-breaker/plan';
import { type Campaign, GOODS } from '../../../../shared/city-breaker/save';
import type { Estimate, Range } from '../../../../shared/city-breaker/views';
import { recordOf } from '../../../../shared/runtime/input';
import { clamp } from '../../../../shared/runtime/math';
import type { Rng } from '../../../../shared/runtime/random';
import { type City, rngFor } from '../city/city';
import { working } from '../city/network';
import { CONFIG } from '../config';
import { roll } from '../geometry';
import { handsOff } from '../raid/controls';
import { damageToTarget } from '../raid/impacts';

import { lossesOf } from '../raid/result';
import { takeOff } from '../raid/takeoff';
import { tickRaid } from '../raid/tick';

/** The campaign as the staff believe it to be. The older a photograph, the further each guess may stray from it. */
function asBelieved(campaign: Campaign, rng: Rng): Campaign {
  const sites = recordOf(SITE_IDS, (id) => {
    const site = campaign.sites[id];
    const doubt = site.believed < 1 ? Math.min(1, (campaign.day - site.seenDay) / CONFIG.intel.staleDays) : 0;
    return {
      ...site,
      at: site.seenAt,
      health: clamp(site.believed + roll(rng, CONFIG.estimate.staleBy) * doubt, 0, 1),
    };
  });
  return {
    ...campaign,
    sites,
    fuelShare: working(sites.refinery.health),
    stocks: recordOf(GOODS, (good) => CONFIG.economy.stocks[good].first),
  };
}

/** Rehearses the raid a few times, in the same simulation with longer ticks and other luck. */
export function estimate(city: City, campaign: Campaign, plan: Plan): Estimate {
  const { rehearsals, tickSeconds, tickWhileAiming } = CONFIG.estimate;

  const idle = handsOff();
  const raids = Array.from({ length: rehearsals }, (_, index) => {
    const rng = rngFor(campaign.seed, `rehearsal ${index}`, campaign.day);
    const believed = asBelieved(campaign, rng);
    const raid = takeOff(city, believed, plan, true, rng);
    while (!raid.over) {
      raid.tickSeconds = raid.course.leg === 'run' && raid.bay.doorsWanted ? tickWhileAiming : tickSeconds;
      tickRaid(raid, believed, idle);
    }
    return {
      damage: damageToTarget(raid, believed),
      losses: lossesOf(raid),
      deaths: raid.ground.homes.toll.dead,
    };
  });
  const range = (figure: keyof Estimate): Range => {
    const results = raids.map((raid) => raid[figure]);
    return [Math.min(...results), Math.max(...results)];
  };
  return { damage: range('damage'), losses: range('losses'), deaths: range('deaths') };
}
