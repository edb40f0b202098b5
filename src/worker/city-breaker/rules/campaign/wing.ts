import { isBomber, type Plan, ROLE_IDS, type Role } from '../../../../shared/city-breaker/plan';
import type { Aircraft, Campaign } from '../../../../shared/city-breaker/save';
import { clamp } from '../../../../shared/runtime/math';
import { seedFromText } from '../../../../shared/runtime/seed-text';
import { CONFIG } from '../config';
import { roll, sortedBy } from '../geometry';

const { wing: WING } = CONFIG;
const GIVEN = 'Anton Boris Emil Ilya Irena Jan Katya Lev Marek Mila Nadia Oleg Pavel Radek Sonia Tomas Vera'.split(' ');
const FAMILY =
  'Baran Belik Danko Dorosh Falk Gavril Halas Hruby Janda Kessel Koval Lasko Lenart Malik Moroz Novak Orlik Pasek Rudnik Sokol Sorin Tesar Toman Urban Varga Vidmar Volk Wendt Zeman'.split(
    ' ',
  );

/** The lists have coprime lengths, so no name comes twice in a campaign. */
export function recruit(campaign: Campaign, role: Role): Aircraft {
  const number = (seedFromText(campaign.seed) % 1000) + campaign.crewsNamed++;
  const crew = `${GIVEN[(number * 5) % GIVEN.length]} ${FAMILY[(number * 11) % FAMILY.length]}`;
  return { role, crew, skill: roll(campaign.rng, WING.skill), fatigue: 0, mendDays: 0 };
}

/** Brings each role up toward its strength, and returns how many aircraft came. */
export function reinforce(campaign: Campaign, most: Record<Role, number>): number {
  const before = campaign.wing.length;
  for (const role of ROLE_IDS) {
    const missing = WING.strength[role] - campaign.wing.filter((one) => one.role === role).length;
    for (let count = Math.min(missing, most[role]); count > 0; count--) campaign.wing.push(recruit(campaign, role));
  }
  return campaign.wing.length - before;
}

export const readyIn = (wing: Aircraft[], role: Role) => wing.filter((one) => one.role === role && one.mendDays === 0);
export const bomberCount = (wing: Aircraft[]) => wing.filter((one) => isBomber(one.role)).length;
export const sharpness = ({ skill, fatigue }: Aircraft) => skill - fatigue;

/** The freshest crews fly, bombers first, behind the plan's leader. The other leaders fly only to make up the numbers. */
export function crewsFor({ wing, leaders }: Pick<Campaign, 'wing' | 'leaders'>, plan: Plan): Aircraft[] {
  const wanted = (role: Role) =>
    plan.mission === 'recon' ? Number(role === 'recon') : role === 'recon' ? 0 : plan.aircraft[role];
  const place = ({ crew, fatigue }: Aircraft) =>
    crew === plan.leader ? -1 : fatigue + Number(leaders.some((leader) => leader.crew === crew));
  return ROLE_IDS.flatMap((role) => sortedBy(readyIn(wing, role), place).slice(0, wanted(role)));
}

export function tendWing(campaign: Campaign, flew: readonly Aircraft[], tiring: number): void {
  for (const aircraft of campaign.wing) {
    if (flew.includes(aircraft)) {
      aircraft.skill = Math.min(1, aircraft.skill + WING.skillGain);
      aircraft.fatigue = Math.min(1, aircraft.fatigue + WING.tiring * tiring);
    } else {
      aircraft.fatigue = Math.max(0, aircraft.fatigue - WING.resting);
      aircraft.mendDays = Math.max(0, aircraft.mendDays - 1);
    }
  }
  if (campaign.day % 7 !== 0) return;
  const arrived = reinforce(campaign, WING.weekly);
  campaign.guided += clamp(WING.guidedMost - campaign.guided, 0, WING.guidedWeekly);
  if (arrived > 0) campaign.news.push(`Replacements have landed: ${arrived} aircraft.`);
}
