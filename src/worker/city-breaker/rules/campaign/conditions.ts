import type { Point } from '../../../../shared/city-breaker/places';
import type { Plan } from '../../../../shared/city-breaker/plan';
import type { Campaign, RequisitionId } from '../../../../shared/city-breaker/save';
import { CONFIG } from '../config';
import { leaderOf } from './leaders';
import { offensiveIsOn } from './offensive';
import { isLitDecoy } from './projects';
import { isGranted } from './requisitions';

const { leaders: LEADERS, requisitions: TERMS, offensive: OFFENSIVE } = CONFIG;

/** What the campaign so far does to one raid. Each number is a factor. */
export interface Conditions {
  /** On the harm that a hit does. */
  danger: number;
  aimError: number;
  /** On the share of people in a wrecked block who are killed or hurt. */
  lethality: number;
  /** On how many take off. */
  fighters: number;
  /** Where false fires will be lit. */
  decoy: Point | undefined;
}

export const isDark = ({ time }: Plan) => time === 'dusk' || time === 'night';

export function conditionsFor(campaign: Campaign, plan: Plan): Conditions {
  const trait = leaderOf(campaign, plan)?.trait;
  const leader = trait ? LEADERS.traits[trait] : LEADERS.none;
  const given = (id: RequisitionId, factor: number) => (isGranted(campaign, id) ? factor : 1);
  const decoy = campaign.projects.find((one) => isLitDecoy(one, campaign.day) && one.serves === plan.target);
  return {
    danger: CONFIG.difficulty[campaign.difficulty].danger * leader.danger * given('armour', TERMS.armoured),
    aimError: (isDark(plan) ? leader.aimInDark : leader.aimInLight) * given('sights', TERMS.sighted),
    lethality: given('leaflets', TERMS.warned),
    fighters: offensiveIsOn(campaign) ? OFFENSIVE.fighters : 1,
    decoy: isDark(plan) && plan.mission === 'strike' ? decoy?.at : undefined,
  };
}
