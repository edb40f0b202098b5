import { isSite, keysOf, SITE_IDS, SITES } from '../../src/shared/city-breaker/places';
import { DIFFICULTIES } from '../../src/shared/city-breaker/plan';
import type { Campaign } from '../../src/shared/city-breaker/save';
import {
  COMMANDERS,
  type Commander,
  playCampaign,
  RECRUITS,
  strikeAt,
} from '../../src/worker/city-breaker/rules/bots/commanders';
import type { Balance, Outcome } from '../balance/outcome';

export const difficulties = keysOf(DIFFICULTIES);

/** The share of strikes that hit the same link as the strike before. */
function sameLinkShare({ history }: Campaign): number {
  const links = history.flatMap(({ struck }) => (struck ? [(isSite(struck) && SITES[struck].link) || struck] : []));
  return links.filter((link, index) => link === links[index - 1]).length / links.length;
}

const play =
  (recruit: () => Commander) =>
  (seed: number, difficulty?: string): Outcome => {
    const chosen = difficulties.find((one) => one === difficulty);
    const { campaign } = playCampaign(String(seed), recruit(), Infinity, chosen);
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
        endedEarly: Number(outcome === 'relieved' || outcome === 'grounded'),
      },
    };
  };

/** Bots that strike one site day after day. They are slow to run, so they play only when named: `only-yard`. */
const singleMinded = SITE_IDS.filter((id) => SITES[id].link && process.argv.includes(`only-${id}`)).map(
  (id) => [`only-${id}`, (briefing) => strikeAt(briefing, id)] satisfies [string, Commander],
);

export const bots: Balance['bots'] = Object.fromEntries([
  ...[...Object.entries(COMMANDERS), ...singleMinded].map(([name, commander]) => [name, play(() => commander)]),
  ...Object.entries(RECRUITS).map(([name, recruit]) => [name, play(recruit)]),
]);
