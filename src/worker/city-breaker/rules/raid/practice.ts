import type { Campaign } from '../../../../shared/city-breaker/save';
import { brief } from '../campaign/briefing';
import { newCampaign } from '../campaign/calendar';
import type { City } from '../city/city';
import { blastHomes } from '../city/homes';
import { CONFIG } from '../config';
import { ahead, bearing, scattered } from '../geometry';
import { draftStrike } from '../planning/drafts';
import type { Raid } from './state';
import { takeOff } from './takeoff';

export const { seed: PRACTICE_SEED } = CONFIG.practice;

/** A night raid on a city that an earlier wave has already set alight. Nothing of it is kept. */
export function practiceRaid(city: City, auto: boolean): { campaign: Campaign; raid: Raid } {
  const { target, fires, spread, blazes, missileSite, quietSeconds } = CONFIG.practice;
  const campaign = newCampaign(city, PRACTICE_SEED, 'cadet');
  const plan = draftStrike(brief(city, campaign), target);
  Object.assign(campaign, { plan, stage: 'raid' });
  const raid = takeOff(city, campaign, plan, auto);
  const place = ([turn, metres]: readonly [number, number]) =>
    ahead(raid.course.aim, bearing(plan.route.turn, raid.course.aim) + turn, metres);
  raid.ground.sites.sam1.at = campaign.sites.sam1.at = campaign.sites.sam1.seenAt = place(missileSite);
  for (const battery of raid.defence.batteries) battery.reload = quietSeconds[battery.id === 'sam1' ? 0 : 1];
  for (const middle of blazes.map(place)) {
    for (let fire = 0; fire < fires; fire++) {
      blastHomes(city, raid.ground.homes, scattered(raid.rng, middle, spread), CONFIG.stores.incendiary, raid.rng);
    }
  }
  raid.ground.homes.toll = { dead: 0, injured: 0, homeless: 0 };
  return { campaign, raid };
}
