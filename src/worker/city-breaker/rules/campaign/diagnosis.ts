import { LINK_IDS, LINKS, type LinkId, SITE_IDS, SITES } from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import { percent, plural } from '../../../../shared/city-breaker/wording';
import type { City } from '../city/city';
import { linkWorking } from '../city/network';
import { CONFIG } from '../config';
import { least, product, sortedBy, sum } from '../geometry';
import { fallback, firstFallback, passedBy, pontoonOpen } from './economy';

const { goal, daysToHold } = CONFIG.campaign;
const { cutBelow } = CONFIG.diagnosis;
type Day = Campaign['history'][number];

const named = (link: LinkId) => LINKS[link].toLowerCase();
const workingOn = (city: City, { health }: Day, link: LinkId) =>
  linkWorking(city.network, link, (id) => (health[SITE_IDS.indexOf(id)] ?? 100) / 100);

export function longestRun(days: readonly boolean[]): number {
  let run = 0;
  let longest = 0;
  for (const holds of days) {
    run = holds ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

function theWeakest(city: City, campaign: Campaign, link: LinkId): string {
  const atFirst = percent(firstFallback(city, campaign, link));
  const atLast = percent(fallback(city, campaign, link));
  const change = atFirst === atLast ? '' : ` at the start, and ${atLast} by the end`;
  return `The weakest link was ${named(link)}. Without it the city kept ${atFirst} of its deliveries${change}.`;
}

function theSearch({ history }: Campaign, link: LinkId): string {
  const found = history.findIndex(({ suspect }) => suspect === link);
  return found < 0 ? 'Your photographs never singled it out.' : `Your photographs singled it out on day ${found}.`;
}

function theCut(city: City, { history, sites }: Campaign, link: LinkId): string {
  // The sites' own count, since a campaign begun in the first release has no record of its early targets.
  const strikes = sum(SITE_IDS, (id) => (SITES[id].link === link ? sites[id].strikes : 0));
  if (strikes === 0) return 'No raid struck it.';
  const cut = history.map((day) => workingOn(city, day, link) < cutBelow);
  const days = cut.filter(Boolean).length;
  const struck = `It was struck ${strikes === 1 ? 'once' : `${strikes} times`}`;
  if (days === 0) return `${struck}, and repairs never let it fall below ${percent(cutBelow)} working.`;
  const broken = longestRun(cut) < days ? `, at most ${longestRun(cut)} of them running` : '';
  return `${struck} and lay cut for ${plural(days, 'day')} from day ${cut.indexOf(true)}${broken}.`;
}

function theAnswer(campaign: Campaign): string {
  const { projects } = campaign;
  const reliefs = projects.flatMap(({ link, fate, due }) => (link && fate === 'finished' ? [{ link, due }] : []));
  const deeds = reliefs.map(({ link, due }) => `${named(link)} (day ${due})`);
  if (pontoonOpen(campaign)) deeds.push(`the bridges, by pontoon (day ${campaign.pontoonDay})`);
  const wrecked = projects.filter(({ fate }) => fate === 'wrecked').length;
  const built =
    deeds.length > 0
      ? `The city built its way partly round ${deeds.join(', ')}.`
      : 'The city built no way round any link.';
  return projects.length > 0 ? `${built} You wrecked ${wrecked} of its ${plural(projects.length, 'project')}.` : built;
}

/** The one thing that most decided it. */
function theReason(city: City, campaign: Campaign): string {
  const { history, outcome, daysBelow } = campaign;
  const recent = history.slice(-daysToHold);
  const passed = (link: LinkId) =>
    sum(recent, (day) => passedBy(fallback(city, campaign, link), city.links[link].slack, workingOn(city, day, link))) /
    recent.length;
  const hurting = sortedBy(LINK_IDS, passed).filter((link) => passed(link) < CONFIG.diagnosis.hurtingBelow);
  const cuts = hurting.map((link) => `${named(link)} ${percent(passed(link))}`).join(', ');
  const lastWeek = cuts
    ? `In the last week the cut links let through: ${cuts}.`
    : 'In the last week no link was cut enough to matter.';
  if (outcome === 'won') return lastWeek;
  if (daysBelow > 0)
    return `Deliveries went under the line on day ${history.length - daysBelow}, too late to hold. ${lastWeek}`;
  const held = longestRun(history.map(({ deliveries }) => deliveries < goal));
  if (held > 0)
    return `Deliveries stayed under the line for at most ${plural(held, 'day')}, then repairs lifted them. ${lastWeek}`;
  const lowest = least(history, ({ deliveries }) => deliveries);
  const depots = campaign.stocks.depot;
  const hidden = depots > 1 && product(LINK_IDS, passed) < goal;
  const why = hidden
    ? ` The cuts were deep enough, but the depots still held ${plural(depots, 'day')} of supplies.`
    : '';
  return `Deliveries never fell below ${percent(lowest.deliveries)}.${why} ${lastWeek}`;
}

/** With the campaign over: why it went as it did. */
export function diagnose(city: City, campaign: Campaign): string[] {
  const weakest = least(LINK_IDS, (link) => firstFallback(city, campaign, link));
  return [
    theWeakest(city, campaign, weakest),
    `${theSearch(campaign, weakest)} ${theCut(city, campaign, weakest)}`,
    theAnswer(campaign),
    theReason(city, campaign),
  ];
}
