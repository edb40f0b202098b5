import { TRAITS } from '../../../../shared/city-breaker/people';
import { keysOf } from '../../../../shared/city-breaker/places';
import type { Plan } from '../../../../shared/city-breaker/plan';
import type { Campaign, Leader } from '../../../../shared/city-breaker/save';
import { pick } from '../../../../shared/runtime/random';
import { CONFIG } from '../config';
import { sortedBy } from '../geometry';
import type { RaidAccount } from './raid-account';
import { crewsFor } from './wing';

export const isServing = ({ lostOn }: Leader) => lostOn === null;

/** The leader who really flies a plan: one whose aircraft is being mended does not. */
export function leaderOf({ leaders, wing }: Campaign, plan: Plan): Leader | undefined {
  const [first] = crewsFor(wing, plan);
  return leaders.find(({ crew }) => crew === plan.leader && crew === first?.crew);
}

/** Fills the empty places from the best of the heavy crews, and returns those promoted. */
export function appointLeaders({ leaders, wing, rng }: Campaign): Leader[] {
  const candidates = wing.filter(({ role, crew }) => role === 'heavy' && leaders.every((one) => one.crew !== crew));
  const places = CONFIG.leaders.count - leaders.filter(isServing).length;
  return sortedBy(candidates, ({ skill }) => -skill)
    .slice(0, places)
    .map(({ crew }) => {
      const free = keysOf(TRAITS).filter((trait) => !leaders.some((one) => isServing(one) && one.trait === trait));
      const leader: Leader = { crew, trait: pick(rng, free), raids: 0, best: null, lostOn: null };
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
    news.push(`Major ${leader.crew} did not come back. ${TRAITS[leader.trait].past}`);
  }
}
