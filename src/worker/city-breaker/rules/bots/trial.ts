import type { Plan } from '../../../../shared/city-breaker/plan';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { City } from '../city/city';
import { decode, encode } from '../raid/controls';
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
    while (!raid.over) tickRaid(raid, campaign, decode(encode(ace(raid))));
    return raid;
  },
};
