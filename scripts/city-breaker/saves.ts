import type { Plan } from '../../src/shared/city-breaker/plan';
import { type Campaign, saveFormat } from '../../src/shared/city-breaker/save';
import { writeSave } from '../../src/shared/runtime/save-format';
import { ace } from '../../src/worker/city-breaker/rules/bots/ace';
import { COMMANDERS, type Commander, playCampaign } from '../../src/worker/city-breaker/rules/bots/commanders';
import { brief } from '../../src/worker/city-breaker/rules/campaign/briefing';
import { distance } from '../../src/worker/city-breaker/rules/geometry';
import { draftStrike } from '../../src/worker/city-breaker/rules/planning/drafts';
import { decode, encode } from '../../src/worker/city-breaker/rules/raid/controls';
import { logControls, replay } from '../../src/worker/city-breaker/rules/raid/sortie';
import type { Raid } from '../../src/worker/city-breaker/rules/raid/state';
import { tickRaid } from '../../src/worker/city-breaker/rules/raid/tick';

export const stored = (campaign: Campaign) => ({ [saveFormat.key]: writeSave(saveFormat, campaign) });

/** A campaign that a bot has played up to a morning, or to its end. */
export const campaignOn = (seed: string, day: number, commander: Commander = COMMANDERS.staff) =>
  playCampaign(seed, commander, day).campaign;

export const within = (metres: number) => (raid: Raid) => distance(raid.flight, raid.course.aim) < metres;

/** A campaign saved in mid-air: the scripted pilot has flown a strike until `until` holds. */
export function airborne(
  seed: string,
  day: number,
  commander: Commander,
  change: Partial<Plan>,
  until: (raid: Raid) => boolean,
): Campaign {
  const { city, campaign } = playCampaign(seed, commander, day);
  const plan = { ...draftStrike(brief(city, campaign), change.target ?? 'yard'), ...change };
  const sortie = { flown: true, log: [] };
  Object.assign(campaign, { plan, sortie, stage: 'raid' });
  const raid = replay(city, campaign, plan, sortie);
  while (!until(raid)) {
    if (raid.over) throw new Error(`The raid on seed ${seed} ended before the wanted moment`);
    const code = encode(ace(raid));
    logControls(sortie, code);
    tickRaid(raid, campaign, decode(code));
  }
  return campaign;
}

const FIRST_NIGHTS = ['weberfeld', 'lindenau', 'rosental'] as const;

/** Burns three neighbouring districts on the first three nights, for scenes over a city in flames. */
export const firebrand: Commander = (briefing) => ({
  ...draftStrike(briefing, FIRST_NIGHTS[briefing.day - 1] ?? 'altstadt'),
  height: 'high',
  aircraft: { ...briefing.ready, recon: 0 },
});
