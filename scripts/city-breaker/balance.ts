import { isSite, keysOf, SITE_IDS, SITES } from '../../src/shared/city-breaker/places';
import { DIFFICULTIES, type Difficulty } from '../../src/shared/city-breaker/plan';
import type { Campaign, Report } from '../../src/shared/city-breaker/save';
import type { Estimate, Range } from '../../src/shared/city-breaker/views';
import {
  COMMANDERS,
  type Commander,
  commandDay,
  playCampaign,
  RECRUITS,
  strikeAt,
} from '../../src/worker/city-breaker/rules/bots/commanders';
import { ARTICLES } from '../../src/worker/city-breaker/rules/campaign/newsprint';
import { working } from '../../src/worker/city-breaker/rules/city/network';
import { bearing, CENTRE, sum } from '../../src/worker/city-breaker/rules/geometry';
import { estimate } from '../../src/worker/city-breaker/rules/planning/estimate';
import { straightRoute } from '../../src/worker/city-breaker/rules/planning/routes';
import type { Balance, Outcome } from '../balance/outcome';

export const difficulties = keysOf(DIFFICULTIES);

const TEMPLATES = Object.values(ARTICLES)
  .flat()
  .map(([, story]) => new RegExp(`^${story.replace(/\{\w+\}/g, '.+')}$`));

/** A story counts as a repeat even with other names and numbers in it. */
export function repeatedShare(stories: string[]): number {
  const distinct = new Set(stories.map((story) => TEMPLATES.find((template) => template.test(story))));
  return 1 - distinct.size / stories.length;
}

/** The share of strikes that hit the same link as the strike before. */
function sameLinkShare({ history }: Campaign): number {
  const links = history.flatMap(({ struck }) => (struck ? [(isSite(struck) && SITES[struck].link) || struck] : []));
  return links.filter((link, index) => link === links[index - 1]).length / links.length;
}

const shareOf = <Item>(items: Item[], holds: (item: Item) => boolean) =>
  items.length > 0 ? items.filter(holds).length / items.length : undefined;

/** Plays a campaign, and keeps each debrief with the damage that was really done and, if asked, the plan's ranges. */
function logCampaign(commander: Commander, seed: number, difficulty: Difficulty | undefined, withRanges: boolean) {
  const { city, campaign } = playCampaign(String(seed), commander, 1, difficulty);
  const log: { report: Report; damage: number; ranges: Estimate | undefined }[] = [];
  while (!campaign.outcome) {
    const { day } = campaign;
    const damageBefore = campaign.totals.actual;
    let ranges: Estimate | undefined;
    commandDay(city, campaign, (briefing) => {
      const orders = commander(briefing);
      if (withRanges && orders.mission === 'strike') ranges = estimate(city, campaign, orders);
      return orders;
    });
    const { report, totals } = campaign;
    if (report?.day === day) log.push({ report, damage: totals.actual - damageBefore, ranges });
  }
  return { campaign, log };
}

/** As the screens print them, to the per cent. */
const holds = ([low, high]: Range, value: number) => value > low - 0.005 && value < high + 0.005;

function play(commander: Commander, seed: number, difficulty: string | undefined, withRanges: boolean): Outcome {
  const chosen = difficulties.find((one) => one === difficulty);
  const { campaign, log } = logCampaign(commander, seed, chosen, withRanges);
  const { outcome, day, toll, history } = campaign;
  const strikes = log.filter(({ report }) => report.plan.mission === 'strike');
  const foretold = strikes.flatMap(({ ranges, ...raid }) => (ranges ? [{ ranges, ...raid }] : []));
  const isOnRubble = ({ day, target }: Report) =>
    isSite(target) && working((history[day - 1]?.health[SITE_IDS.indexOf(target)] ?? 100) / 100) === 0;
  const won = outcome === 'won';
  return {
    won,
    figures: {
      civilianDeaths: toll.dead,
      days: day,
      winDay: won ? day : undefined,
      wonAfterDay30: won ? Number(day > 30) : undefined,
      sameLink: won ? sameLinkShare(campaign) : undefined,
      daysAbove90: history.slice(1).filter(({ deliveries }) => deliveries > 0.9).length,
      strikes: strikes.length,
      onRubble: strikes.filter(({ report }) => isOnRubble(report)).length,
      aircraftLost: sum(strikes, ({ report }) => report.lost.length),
      storiesRepeated: log.length > 0 ? repeatedShare(log.map(({ report }) => report.paper.story)) : undefined,
      endedEarly: Number(outcome === 'relieved' || outcome === 'grounded'),
      ...(withRanges && {
        damageInRange: shareOf(foretold, ({ ranges, damage }) => holds(ranges.damage, damage)),
        lossesInRange: shareOf(foretold, ({ ranges, report }) => holds(ranges.losses, report.lost.length)),
        deathsInRange: shareOf(foretold, ({ ranges, report }) => holds(ranges.deaths, report.toll.dead)),
      }),
    },
  };
}

/** Plays like `bottleneck`, but flies in from the nearest edge and straight on. */
const straight: Commander = (briefing) => {
  const orders = COMMANDERS.bottleneck(briefing);
  const at = briefing.targets[orders.target];
  return orders.mission === 'strike' ? { ...orders, route: straightRoute(at, bearing(CENTRE, at)) } : orders;
};

/**
 * These only make a point, so they play only when named. `ranges` is `staff`, with each strike set beside its plan's
 * ranges. `only-yard` strikes that one site day after day.
 */
const onRequest: [string, Commander][] = [
  ['straight', straight],
  ['ranges', COMMANDERS.staff],
  ...SITE_IDS.filter((id) => SITES[id].link).map((id): [string, Commander] => [
    `only-${id}`,
    (briefing) => strikeAt(briefing, id),
  ]),
];

const commanders = [...Object.entries(COMMANDERS), ...onRequest.filter(([name]) => process.argv.includes(name))];
const recruits = [...commanders.map(([name, one]) => [name, () => one] as const), ...Object.entries(RECRUITS)];

export const bots: Balance['bots'] = Object.fromEntries(
  recruits.map(([name, recruit]) => [
    name,
    (seed: number, difficulty?: string) => play(recruit(), seed, difficulty, name === 'ranges'),
  ]),
);
