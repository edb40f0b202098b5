import type { Plan } from '../../../../shared/city-breaker/plan';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { Recording } from '../../../../shared/runtime/recording';
import { brief } from '../campaign/briefing';
import { newCampaign } from '../campaign/calendar';
import { type City, createCity } from '../city/city';
import { CONFIG } from '../config';
import { draftStrike } from '../planning/drafts';
import { controlsOf } from '../raid/controls';
import { checksumOfRaid, recordRaid, replayRaid } from '../raid/recording';
import type { Raid } from '../raid/state';
import { takeOff } from '../raid/takeoff';
import { flyOut, tickRaid } from '../raid/tick';
import { ace } from './ace';

/** The two ways to fly one and the same raid to its end. */
export const PILOTS = {
  autopilot: (city: City, campaign: Campaign, plan: Plan): Raid =>
    flyOut(takeOff(city, campaign, plan, true), campaign),
  ace(city: City, campaign: Campaign, plan: Plan): Raid {
    const raid = takeOff(city, campaign, plan, false);
    while (!raid.over) tickRaid(raid, campaign, controlsOf(ace(raid)));
    return raid;
  },
};

/** A strike on a seed's fourth day, the first with complications, as it takes off. */
export function trialRaid(seed: string): { campaign: Campaign; raid: Raid } {
  const city = createCity(seed);
  const campaign = newCampaign(city, seed, 'commander');
  campaign.day = CONFIG.complications.fromDay;
  return { campaign, raid: takeOff(city, campaign, draftStrike(brief(city, campaign), 'yard'), false) };
}

export function recordTrial(seed: string): Recording {
  const { campaign, raid } = trialRaid(seed);
  return recordRaid(raid, campaign, ace);
}

/** Returns the checksum of the final state. */
export function replayTrial(seed: string, recording: Recording): number {
  const { campaign, raid } = trialRaid(seed);
  return checksumOfRaid(replayRaid(raid, campaign, recording));
}
