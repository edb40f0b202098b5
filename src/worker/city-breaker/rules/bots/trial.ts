import type { Plan } from '../../../../shared/city-breaker/plan';
import { type Callout, HEADING_CALLS } from '../../../../shared/city-breaker/protocol';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { Recording } from '../../../../shared/runtime/recording';
import { brief } from '../campaign/briefing';
import { newCampaign } from '../campaign/calendar';
import { type City, createCity } from '../city/city';
import { CONFIG } from '../config';
import { mean } from '../geometry';
import { draftStrike } from '../planning/drafts';
import { callout } from '../raid/callouts';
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
  /** Adds the crew's call of each tick to `heard`. */
  ace(city: City, campaign: Campaign, plan: Plan, heard?: Callout[]): Raid {
    const raid = takeOff(city, campaign, plan, false);
    while (!raid.over) {
      heard?.push(callout(raid));
      tickRaid(raid, campaign, controlsOf(ace(raid)));
    }
    return raid;
  },
};

/** The share of a flight in which the crew had nothing to call but the heading. */
export const headingShare = (heard: Callout[]) => mean(heard, (call) => Number(HEADING_CALLS.includes(call)));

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
