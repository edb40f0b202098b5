import { SITE_IDS } from '../../../../shared/city-breaker/places';
import type { Plan } from '../../../../shared/city-breaker/plan';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { Estimate, Range } from '../../../../shared/city-breaker/views';
import { recordOf } from '../../../../shared/runtime/input';
import { type City, rngFor } from '../city/city';
import { CONFIG } from '../config';
import { handsOff } from '../raid/controls';
import { damageToTarget } from '../raid/impacts';
import type { Raid } from '../raid/state';
import { takeOff } from '../raid/takeoff';
import { tickRaid } from '../raid/tick';

/** The campaign as the staff believe it to be. What they cannot see, they take to be in order. */
function asBelieved(campaign: Campaign): Campaign {
  const sites = recordOf(SITE_IDS, (id) => {
    const site = campaign.sites[id];
    return { ...site, at: site.seenAt, health: site.believed };
  });
  return {
    ...campaign,
    sites,
    fuelShare: Math.max(sites.refinery.health, CONFIG.economy.refinery[0]),
    stocks: CONFIG.economy.reserve,
  };
}

/** Rehearses the raid a few times, in the same simulation with longer ticks and other luck. */
export function estimate(city: City, campaign: Campaign, plan: Plan): Estimate {
  const { rehearsals, tickSeconds, tickOnTheRun } = CONFIG.estimate;
  const believed = asBelieved(campaign);
  const idle = handsOff();
  const raids = Array.from({ length: rehearsals }, (_, index) => {
    const rng = rngFor(campaign.seed, `rehearsal ${index}`, campaign.day);
    const raid = takeOff(city, believed, plan, true, rng);
    while (!raid.over) {
      raid.tickSeconds = raid.leg === 'run' ? tickOnTheRun : tickSeconds;
      tickRaid(raid, believed, idle);
    }
    return raid;
  });
  const range = (figure: (raid: Raid) => number): Range => [
    Math.min(...raids.map(figure)),
    Math.max(...raids.map(figure)),
  ];
  return {
    damage: range((raid) => damageToTarget(raid, believed)),
    losses: range((raid) => raid.planes.length - raid.flying.length),
    deaths: range((raid) => raid.homes.toll.dead),
  };
}
