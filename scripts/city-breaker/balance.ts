import { isSite, keysOf, SITE_IDS, SITES } from '../../src/shared/city-breaker/places';
import { DIFFICULTIES } from '../../src/shared/city-breaker/plan';
import type { Campaign } from '../../src/shared/city-breaker/save';
import {
  COMMANDERS,
  type Commander,
  commandDay,
  playCampaign,
  RECRUITS,
  strikeAt,
} from '../../src/worker/city-breaker/rules/bots/commanders';
import { ARTICLES } from '../../src/worker/city-breaker/rules/campaign/newsprint';
import { bearing, CENTRE } from '../../src/worker/city-breaker/rules/geometry';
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

function play(commander: Commander, seed: number, difficulty?: string): Outcome {
  const chosen = difficulties.find((one) => one === difficulty);
  const { city, campaign } = playCampaign(String(seed), commander, 1, chosen);
  const stories: string[] = [];
  while (!campaign.outcome) {
    const { day } = campaign;
    commandDay(city, campaign, commander);
    if (campaign.report?.day === day) stories.push(campaign.report.paper.story);
  }
  const { outcome, day, toll, fallen, totals, history } = campaign;
  const won = outcome === 'won';
  return {
    won,
    figures: {
      civilianDeaths: toll.dead,
      winDay: won ? day : undefined,
      wonAfterDay30: won ? Number(day > 30) : undefined,
      sameLink: won ? sameLinkShare(campaign) : undefined,
      daysAbove90: history.slice(1).filter(({ deliveries }) => deliveries > 0.9).length,
      raids: totals.raids,
      crewsLost: fallen.length,
      storiesRepeated: stories.length > 0 ? repeatedShare(stories) : undefined,
      endedEarly: Number(outcome === 'relieved' || outcome === 'grounded'),
    },
  };
}

/** Plays like `bottleneck`, but flies in from the nearest edge and straight on. */
const straight: Commander = (briefing) => {
  const orders = COMMANDERS.bottleneck(briefing);
  const at = briefing.targets[orders.target];
  return orders.mission === 'strike' ? { ...orders, route: straightRoute(at, bearing(CENTRE, at)) } : orders;
};

/** These only make a point, so they play only when named. `only-yard` strikes that one site day after day. */
const onRequest: [string, Commander][] = [
  ['straight', straight],
  ...SITE_IDS.filter((id) => SITES[id].link).map((id): [string, Commander] => [
    `only-${id}`,
    (briefing) => strikeAt(briefing, id),
  ]),
];

const commanders = [...Object.entries(COMMANDERS), ...onRequest.filter(([name]) => process.argv.includes(name))];
const recruits = [...commanders.map(([name, one]) => [name, () => one] as const), ...Object.entries(RECRUITS)];

export const bots: Balance['bots'] = Object.fromEntries(
  recruits.map(([name, recruit]) => [name, (seed: number, difficulty?: string) => play(recruit(), seed, difficulty)]),
);
