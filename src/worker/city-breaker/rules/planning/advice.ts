import { isSite, nameOf, PROTECTED_SITES, SITES } from '../../../../shared/city-breaker/places';
import { type Plan, STORES } from '../../../../shared/city-breaker/plan';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { isDark } from '../campaign/conditions';
import { working } from '../city/network';
import { CONFIG } from '../config';
import { HARD } from '../raid/impacts';
import { propose, reasonToRest } from './staff';

/** The staff's word on the plan that is on the table, which need not be their own. */
export function adviceOn(briefing: Briefing, plan: Plan): string {
  const { plan: own, advice } = propose(briefing);
  const { mission, target } = plan;
  if (mission === own.mission && (mission !== 'strike' || target === own.target)) return advice;
  if (mission === 'rest') return 'A day’s rest mends our aircraft, and the city too.';
  if (mission === 'recon') return 'Lay the green strip over the links that are still in doubt.';
  const project = briefing.projects.find(({ kind }) => kind === target);
  if (project) return `Wreck half of it by day ${project.due} and the work stops.`;
  const name = nameOf(own.target);
  if (own.mission === 'strike') return advice.includes(name) ? advice : `We would strike the ${name}. ${advice}`;
  return reasonToRest(briefing) ?? 'The wing is fit for this raid.';
}

/** What is wrong with a plan that can be carried out all the same. */
export function cautionsAbout(briefing: Briefing, plan: Plan): string[] {
  const { mission, target, store } = plan;
  const name = nameOf(target);
  if (mission !== 'strike')
    return briefing.daysBelow > 0 ? ['A night without bombs now nearly doubles his repairs.'] : [];
  if (!isSite(target)) return [`${name} is homes. Bombing them kills many and stops little.`];
  const { kind, link } = SITES[target];
  const { health, load } = briefing.sites[target];
  const isTooLight = HARD.includes(kind) && CONFIG.stores[store].againstHard < 1;
  const cautions: [boolean, string][] = [
    [
      PROTECTED_SITES.includes(target),
      `The ${name} is protected. More people will die without it, and your standing will fall.`,
    ],
    [isDark(plan) && briefing.decoyed.includes(target), 'A decoy burns beside it in the dark. Fly at dawn or by day.'],
    [target === 'dispersal' && store !== 'guided', 'It stands among homes. Guided bombs would spare them.'],
    [working(health) === 0, 'It is believed to be rubble already.'],
    [link !== undefined && load === 0, 'No works depends on it in this city.'],
    [isTooLight, `${STORES[store]} bombs do little to such walls.`],
  ];
  return cautions.flatMap(([applies, text]) => (applies ? [text] : []));
}
