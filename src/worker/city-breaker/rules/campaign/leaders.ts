import { TRAITS } from '../../../../shared/city-breaker/people';
import { keysOf } from '../../../../shared/city-breaker/places';
import type { Plan } from '../../../../shared/city-breaker/plan';
import type { Campaign, Leader } from '../../../../shared/city-breaker/save';
import { plural } from '../../../../shared/city-breaker/wording';
import { chance, shuffled } from '../../../../shared/runtime/random';
import { CONFIG } from '../config';
import { least, sortedBy } from '../geometry';
import type { RaidAccount } from './raid-account';
import { crewsFor, recruit } from './wing';

export const isServing = ({ lostOn }: Leader) => lostOn === null;

/** The leader who really flies a plan: one whose aircraft is being mended does not. */
export function leaderOf(campaign: Campaign, plan: Plan): Leader | undefined {
  const [first] = crewsFor(campaign, plan);
  return campaign.leaders.find(({ crew }) => crew === plan.leader && crew === first?.crew);
}

/** At the week's end, the leaders who were shot down in it either walk in or are given up. */
export function awaitMissingLeaders(campaign: Campaign): void {
  const { day, rng, news } = campaign;
  for (const leader of campaign.leaders) {
    const { crew, lostOn } = leader;
    // The walk takes at least a day, so one lost tonight is never among them.
    if (lostOn === null || lostOn === day || lostOn <= day - 7 || !chance(rng, CONFIG.leaders.walksHome)) continue;
    leader.lostOn = null;
    campaign.fallen = campaign.fallen.filter((name) => name !== crew);
    campaign.wing.push({ ...recruit(campaign, 'heavy'), crew });
    news.push(`Major ${crew}, shot down on day ${lostOn}, has led the crew home through the lines.`);
  }
}

/** Fills the empty places from the best heavy crews, with the traits least seen so far. Returns those promoted. */
export function appointLeaders({ leaders, wing, rng }: Campaign): Leader[] {
  const candidates = wing.filter(({ role, crew }) => role === 'heavy' && leaders.every((one) => one.crew !== crew));
  const places = CONFIG.leaders.count - leaders.filter(isServing).length;
  return sortedBy(candidates, ({ skill }) => -skill)
    .slice(0, places)
    .map(({ crew }) => {
      const free = keysOf(TRAITS).filter((trait) => !leaders.some((one) => isServing(one) && one.trait === trait));
      const trait = least(shuffled(rng, free), (one) => leaders.filter((other) => other.trait === one).length);
      const leader: Leader = { crew, trait, raids: 0, best: null, lostOn: null };
      leaders.push(leader);
      return leader;
    });
}

/** A leader's best raid is the most of a works destroyed. No raid on homes is remembered as one. */
export function recordService(campaign: Campaign, raid: RaidAccount, onWorks: boolean): void {
  const { day, leaders, news } = campaign;
  for (const leader of leaders) {
    const plane = raid.planes.find(({ aircraft }) => aircraft.crew === leader.crew);
    if (!plane) continue;
    if (leader === raid.leader && !raid.aborted) {
      leader.raids++;
      if (onWorks && raid.damage > (leader.best?.damage ?? 0))
        leader.best = { day, target: raid.target, damage: raid.damage };
    }
    if (!plane.lostTo) continue;
    leader.lostOn = day;
    news.push(`Major ${leader.crew} is missing, after leading ${plural(leader.raids, 'raid')}.`);
  }
}
