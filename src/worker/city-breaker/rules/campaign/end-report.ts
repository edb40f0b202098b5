import { LINK_IDS } from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { EndView } from '../../../../shared/city-breaker/views';
import type { City } from '../city/city';
import { CONFIG } from '../config';
import { sortedBy } from '../geometry';
import { diagnose } from './diagnosis';
import { fallback, firstFallback } from './economy';
import { epilogue } from './family';
import { estimateLink } from './intelligence';

const { days: lastDay, goal, daysToHold } = CONFIG.campaign;

/** With the campaign over, the truth may be told. */
export function endReport(city: City, campaign: Campaign): EndView {
  const { day, toll, seed, difficulty, totals, fallen, history, daysBelow, offensiveDay, leaders } = campaign;
  const links = LINK_IDS.map((link) => ({
    link,
    believed: estimateLink(city, campaign, link).keeps,
    atFirst: firstFallback(city, campaign, link),
    truth: fallback(city, campaign, link),
  }));
  return {
    screen: 'end',
    outcome: campaign.outcome ?? 'time',
    day,
    lastDay,
    seed,
    difficulty,
    goal,
    daysBelow,
    daysToHold,
    offensiveDay,
    toll,
    totals,
    fallen,
    leaders,
    diagnosis: diagnose(city, campaign),
    epilogue: epilogue(city, campaign),
    deliveries: history.map((record) => record.deliveries),
    believed: history.map((record) => record.believed),
    dead: history.map((record) => record.dead),
    links: sortedBy(links, (one) => one.atFirst),
  };
}
