import { SITE_IDS, SITES } from '../../src/shared/city-breaker/places';
import {
  COMMANDERS,
  type Commander,
  playCampaign,
  strikeAt,
} from '../../src/worker/city-breaker/rules/bots/commanders';
import type { Balance, Outcome } from '../balance/outcome';

const play =
  (commander: Commander) =>
  (seed: number): Outcome => {
    const { campaign } = playCampaign(String(seed), commander);
    const { outcome, day, toll, fallen, totals } = campaign;
    const won = outcome === 'won';
    return {
      won,
      figures: {
        civilianDeaths: toll.dead,
        winDay: won ? day : undefined,
        wonAfterDay30: won ? Number(day > 30) : undefined,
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

export const bots: Balance['bots'] = Object.fromEntries(
  [...Object.entries(COMMANDERS), ...singleMinded].map(([name, commander]) => [name, play(commander)]),
);
