import { LINK_IDS, LINKS, type LinkId, SITE_IDS, SITES } from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import { percent, plural } from '../../../../shared/city-breaker/wording';
import type { City } from '../city/city';
import { linkWorking } from '../city/network';
import { CONFIG } from '../config';
import { least, mean, product, sortedBy, sum } from '../geometry';
import { fallback, firstFallback, passedBy, pontoonOpen } from './economy';

const { goal, daysToHold } = CONFIG.campaign;
const { cutBelow, hurtingBelow, deepBelow } = CONFIG.diagnosis;

const named = (link: LinkId) => (link === 'yard' || link === 'bridges' ? 'the ' : '') + LINKS[link].toLowerCase();
const listed = (items: readonly string[]) => items.join(', ').replace(/, ([^,]*)$/, ' and $1');

const workingOn = (city: City, { history }: Campaign, link: LinkId, day: number) =>
  linkWorking(city.network, link, (id) => (history[day]?.health[SITE_IDS.indexOf(id)] ?? 100) / 100);

/** The share of the city's work that got past a link on a past day, with what had been built and signed by then. */
function passedOn(city: City, campaign: Campaign, link: LinkId, day: number): number {
  const projects = campaign.projects.filter(({ due }) => due < day);
  const granted = campaign.granted.filter((one) => one.day <= day);
  const keeps = fallback(city, { ...campaign, day, projects, granted }, link);
  return passedBy(keeps, city.links[link].slack, workingOn(city, campaign, link, day));
}

function longestRun(days: readonly boolean[]): number {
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
  return `The weakest link was ${named(link)}. Without that link the city kept ${atFirst} of its deliveries${change}.`;
}

function theSearch({ history }: Campaign, link: LinkId): string {
  const found = history.findIndex(({ suspect }) => suspect === link);
  return found < 0 ? 'Your photographs never singled it out.' : `Your photographs singled it out on day ${found}.`;
}

function theCut(city: City, campaign: Campaign, link: LinkId): string {
  // The sites' own count, since a campaign begun in the first release has no record of its early targets.
  const strikes = sum(SITE_IDS, (id) => (SITES[id].link === link ? campaign.sites[id].strikes : 0));
  if (strikes === 0) return 'No raid struck it.';
  const cut = campaign.history.map((_, day) => workingOn(city, campaign, link, day) < cutBelow);
  const days = cut.filter(Boolean).length;
  const struck = `It was struck ${strikes === 1 ? 'once' : `${strikes} times`}`;
  if (days === 0) return `${struck}, and never fell below ${percent(cutBelow)} working.`;
  const broken = longestRun(cut) < days ? `, at most ${longestRun(cut)} of them running` : '';
  return `${struck} and lay cut for ${plural(days, 'day')} from day ${cut.indexOf(true)}${broken}.`;
}

function theAnswer(campaign: Campaign): string {
  const { projects } = campaign;
  const reliefs = projects
    .filter(({ fate }) => fate === 'finished')
    .flatMap(({ link, due }, index, all) =>
      link && all.findIndex((other) => other.link === link) === index ? [`${named(link)} from day ${due}`] : [],
    );
  const wrecked = projects.filter(({ fate }) => fate === 'wrecked').length;
  return [
    reliefs.length > 0
      ? `The city built its way partly round ${listed(reliefs)}.`
      : 'The city finished no way round a link.',
    pontoonOpen(campaign) && `Its pontoon opened on day ${campaign.pontoonDay}.`,
    projects.length > 0 && `You wrecked ${wrecked} of its ${plural(projects.length, 'project')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The seven days that won it, or else those in which the city made least, and the cuts that did it. */
function bestWeek(city: City, campaign: Campaign) {
  const days = campaign.history.map((_, day) => day).slice(1);
  const outputs = campaign.history.map((_, day) => product(LINK_IDS, (link) => passedOn(city, campaign, link, day)));
  const outputIn = (week: number[]) => mean(week, (day) => outputs[day] ?? 1);
  const weeks = days.slice(daysToHold - 1).map((last) => days.slice(last - daysToHold, last));
  const lastWeek = days.slice(-daysToHold);
  const week = campaign.outcome === 'won' ? lastWeek : least([...weeks, lastWeek], outputIn);
  const passed = (link: LinkId) => mean(week, (day) => passedOn(city, campaign, link, day));
  const cuts = sortedBy(LINK_IDS, passed).filter((link) => passed(link) < hurtingBelow);
  return { from: week[0], output: outputIn(week), cuts, atLast: outputIn(lastWeek) };
}

/** What the cuts came to, and for a lost campaign why that was not enough. */
function theReason(city: City, campaign: Campaign): string {
  const { history, outcome, daysBelow } = campaign;
  const { from, output, cuts, atLast } = bestWeek(city, campaign);
  if (cuts.length === 0) return 'No link stayed cut long enough to matter.';
  const best = `Your ${outcome === 'won' ? 'winning' : 'best'} week began on day ${from}: cuts in ${listed(cuts.map(named))} held output to ${percent(output)}.`;
  const held = longestRun(history.map(({ deliveries }) => deliveries < goal));
  if (outcome === 'won') return best;
  if (daysBelow > 0) return `${best} The last count began on day ${history.length - daysBelow}, too late to finish.`;
  if (held > 0) return `${best} Deliveries held under the line for ${plural(held, 'day')}, then repairs lifted them.`;
  if (output > deepBelow) return `${best} To empty the depots, another link had to be cut at the same time.`;
  if (atLast < goal) return `${best} The cuts came too late to empty the depots.`;
  return `${best} The depots outlasted the cuts, and in the last week output was back at ${percent(atLast)}.`;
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
