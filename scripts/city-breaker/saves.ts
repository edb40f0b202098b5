import type { Plan } from '../../src/shared/city-breaker/plan';
import { type Campaign, saveFormat } from '../../src/shared/city-breaker/save';
import type { ComplicationKind } from '../../src/shared/city-breaker/sortie';
import type { Briefing } from '../../src/shared/city-breaker/views';
import { writeSave } from '../../src/shared/runtime/save-format';
import { ace } from '../../src/worker/city-breaker/rules/bots/ace';
import {
  COMMANDERS,
  type Commander,
  commandDay,
  playCampaign,
} from '../../src/worker/city-breaker/rules/bots/commanders';
import { brief } from '../../src/worker/city-breaker/rules/campaign/briefing';
import { distance } from '../../src/worker/city-breaker/rules/geometry';
import { draftStrike } from '../../src/worker/city-breaker/rules/planning/drafts';
import { newComplication } from '../../src/worker/city-breaker/rules/raid/complications/complications';
import { controlsOf } from '../../src/worker/city-breaker/rules/raid/controls';
import { saveRaid } from '../../src/worker/city-breaker/rules/raid/sortie';
import type { Raid } from '../../src/worker/city-breaker/rules/raid/state';
import { takeOff } from '../../src/worker/city-breaker/rules/raid/takeoff';
import { tickRaid } from '../../src/worker/city-breaker/rules/raid/tick';

export const stored = (campaign: Campaign) => ({ [saveFormat.key]: writeSave(saveFormat, campaign) });

/** A campaign that a bot has played up to a morning, or to its end. */
export const campaignOn = (seed: string, day: number, commander: Commander = COMMANDERS.staff) =>
  playCampaign(seed, commander, day).campaign;

/** The first morning of the staff's campaign of which something holds. */
export function campaignWhen(seed: string, holds: (briefing: Briefing) => boolean): Campaign {
  const { city, campaign } = playCampaign(seed, COMMANDERS.staff, 1);
  while (!holds(brief(city, campaign))) {
    if (campaign.outcome) throw new Error(`The campaign on seed ${seed} ended before the wanted morning`);
    commandDay(city, campaign, COMMANDERS.staff);
  }
  return campaign;
}

/** A morning with an offer to sign, a project being built and bombers fit to fly. */
export const isEventful = ({ offers, projects, ready }: Briefing) =>
  offers.length > 0 && projects.length > 0 && ready.heavy > 3;

export const within = (metres: number) => (raid: Raid) => distance(raid.flight, raid.course.aim) < metres;

/** A campaign saved in mid-air: the scripted pilot has flown a strike until `until` holds. */
export function airborne(
  seed: string,
  day: number,
  commander: Commander,
  change: Partial<Plan>,
  until: (raid: Raid) => boolean,
  complication?: ComplicationKind,
): Campaign {
  const { city, campaign } = playCampaign(seed, commander, day);
  const plan = { ...draftStrike(brief(city, campaign), change.target ?? 'yard'), ...change };
  const raid = takeOff(city, campaign, plan, false);
  if (complication) raid.complications = [newComplication(complication)];
  while (!until(raid)) {
    if (raid.over) throw new Error(`The raid on seed ${seed} ended before the wanted moment`);
    tickRaid(raid, campaign, controlsOf(ace(raid)));
  }
  return { ...campaign, plan, stage: 'raid', sortie: { flown: true, raid: saveRaid(raid, campaign) } };
}

const FIRST_NIGHTS = ['weberfeld', 'lindenau', 'rosental'] as const;

/** Burns three neighbouring districts on the first three nights, for scenes over a city in flames. */
export const firebrand: Commander = (briefing) => ({
  ...draftStrike(briefing, FIRST_NIGHTS[briefing.day - 1] ?? 'altstadt'),
  height: 'high',
  aircraft: { ...briefing.ready, recon: 0 },
});
