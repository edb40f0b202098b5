import { nameOf, PROTECTED_SITES, SITE_IDS, SITES, type SiteId } from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import { clamp } from '../../../../shared/runtime/math';
import { pick } from '../../../../shared/runtime/random';
import { CONFIG } from '../config';
import { sum } from '../geometry';
import { groundLostToday } from './offensive';
import { bomberCount } from './wing';

const { command: COMMAND, campaign: CAMPAIGN, wing: WING } = CONFIG;
const DEMANDS = ['refinery', 'tanks', 'airfield', 'radarCoast', 'yard', 'docks', 'plantA', 'steel'] as const;

export interface DayResult {
  damage: Partial<Record<SiteId, number>>;
  losses: number;
  deliveries: number;
}

function followDirective(campaign: Campaign, { damage }: DayResult): number {
  const { directive, day, news } = campaign;
  if (!directive) {
    const open = DEMANDS.filter((id) => campaign.sites[id].health > COMMAND.demandAbove);
    if (day % COMMAND.directiveEvery !== 0 || open.length === 0) return 0;
    campaign.directive = { target: pick(campaign.rng, open), by: day + COMMAND.directiveDays };
    return 0;
  }
  const obeyed = (damage[directive.target] ?? 0) >= COMMAND.directiveDamage;
  if (!obeyed && day < directive.by) return 0;
  campaign.directive = null;
  news.push(
    `High command notes that the ${nameOf(directive.target)} was ${obeyed ? 'struck as ordered' : 'not struck'}.`,
  );
  return obeyed ? COMMAND.obeyed : -COMMAND.ignored;
}

/** Standing follows industry stopped, ground held, aircraft lost and orders obeyed. No death adds to it. */
export function judge(campaign: Campaign, result: DayResult): void {
  const { damage, losses, deliveries } = result;
  const industrial = sum(SITE_IDS, (id) => (SITES[id].link ? (damage[id] ?? 0) : 0));
  const outrage = SITE_IDS.filter((id) => PROTECTED_SITES.includes(id) && (damage[id] ?? 0) > COMMAND.directiveDamage);
  for (const id of outrage) campaign.news.push(`Our bombs hit the ${nameOf(id)}. High command wants an explanation.`);
  const credit = industrial * COMMAND.perDamage + (1 - deliveries) * COMMAND.perShortfall;
  const retreat = groundLostToday(campaign) * CONFIG.offensive.standingPerKm;
  const blame = COMMAND.dailyDrain + retreat + losses * COMMAND.perLoss + outrage.length * COMMAND.protectedHit;
  const change = credit - blame * CONFIG.difficulty[campaign.difficulty].patience + followDirective(campaign, result);
  campaign.standing = clamp(campaign.standing + change, 0, 100);
  campaign.daysBelow = deliveries < CAMPAIGN.goal ? campaign.daysBelow + 1 : 0;
  campaign.warnedOn = warning(campaign) ? (campaign.warnedOn ?? campaign.day) : null;
}

export function warning({ standing, wing }: Campaign): string | undefined {
  if (bomberCount(wing) < WING.warnBelow) return `Below ${WING.groundedBelow} bombers the wing will be withdrawn.`;
  return standing < COMMAND.warnBelow
    ? 'High command wants results. At a standing of 0 you will be relieved.'
    : undefined;
}

export function outcomeOf(campaign: Campaign): Campaign['outcome'] {
  const { day, warnedOn } = campaign;
  if (campaign.daysBelow >= CAMPAIGN.daysToHold) return 'won';
  const hadNotice = warnedOn !== null && day - warnedOn >= COMMAND.noticeDays;
  if (hadNotice && bomberCount(campaign.wing) < WING.groundedBelow) return 'grounded';
  if (hadNotice && campaign.standing === 0) return 'relieved';
  return day >= CAMPAIGN.days ? 'time' : null;
}
