import { DISTRICTS, isSite, nameOf, SITES } from '../../../../shared/city-breaker/places';
import type { Campaign, Report } from '../../../../shared/city-breaker/save';
import { integer, shuffled } from '../../../../shared/runtime/random';
import type { City } from '../city/city';
import { CONFIG } from '../config';
import { distance, least } from '../geometry';
import { capacity } from './economy';
import { familyColumn } from './family';
import { ARTICLES, SMALL_ADS, type Topic } from './newsprint';
import { offensiveIsOn } from './offensive';
import type { RaidAccount } from './raid-account';

const { newspaper: NEWS } = CONFIG;
const WHEN = { dawn: 'at first light', day: 'in broad daylight', dusk: 'at dusk', night: 'in the night' };
/** This much of a text tells it from every other. */
const KEY_LENGTH = 24;
/** Their later articles look back on the earlier ones, so they run in order. */
const SERIALS: readonly Topic[] = ['hospital', 'offensive', 'spy'];

/** What the censor lets the editor lead with, best first. */
function topics(city: City, campaign: Campaign, raid: RaidAccount, downed: number): Topic[] {
  const { target, plan, toll } = raid;
  const hit = isSite(target) && raid.damage > NEWS.denial ? target : undefined;
  const onWorks = hit !== undefined && SITES[hit].kind !== 'project';
  const candidates: [Topic, boolean][] = [
    ['hospital', raid.damageTo.hospital > NEWS.hospital],
    ['massacre', toll.dead >= NEWS.massacre],
    ['aborted', raid.aborted],
    ['project', hit !== undefined && !onWorks],
    ['offensive', offensiveIsOn(campaign)],
    ['downed', downed >= NEWS.downed],
    ['spy', plan.mission === 'recon' && !raid.aborted],
    ['repelled', raid.dropped > 0 && raid.hits === 0],
    ['bridges', capacity(city, campaign, 'bridges') < NEWS.shortage],
    ['dark', campaign.supply < NEWS.dark],
    ['dry', campaign.fuelShare < NEWS.dark],
    ['again', onWorks && campaign.sites[hit].strikes > NEWS.often],
    ['shortage', (campaign.history.at(-1)?.deliveries ?? 1) < NEWS.shortage],
    ['denial', onWorks],
    ['homes', toll.dead > 1],
    ['steady', true],
  ];
  return candidates.flatMap(([topic, applies]) => (applies ? [topic] : []));
}

/** The first that has not been printed, or else the one printed longest ago. */
function freshest<Item>(campaign: Campaign, items: readonly Item[], textOf: (item: Item) => string): Item {
  const keyOf = (item: Item) => textOf(item).slice(0, KEY_LENGTH);
  const chosen = least(items, (item) => campaign.printed.indexOf(keyOf(item)));
  campaign.printed = [...campaign.printed.filter((key) => key !== keyOf(chosen)), keyOf(chosen)];
  return chosen;
}

/** The morning's Hafenstädter Bote. It triples our losses, admits no damage, and needs to add nothing to the dead. */
export function printPaper(city: City, campaign: Campaign, raid: RaidAccount): Report['paper'] {
  const { rng } = campaign;
  const downed = raid.planes.filter((plane) => plane.lostTo).length;
  const fitting = topics(city, campaign, raid, downed).flatMap((topic) =>
    SERIALS.includes(topic) ? ARTICLES[topic] : shuffled(rng, ARTICLES[topic]),
  );
  const [headline, story] = freshest(campaign, fitting, ([, text]) => text);
  const ads = shuffled(rng, SMALL_ADS[campaign.toll.dead > NEWS.mourning ? 'late' : 'early']);

  const worstHit = city.blocks.filter((block) => campaign.ruinedOn[block.index] === campaign.day);
  const { district } = least(worstHit.length > 0 ? worstHit : city.blocks, (block) => distance(block, raid.at));
  const facts: Record<string, string | number> = {
    target: nameOf(raid.target),
    district: DISTRICTS[district],
    dead: raid.toll.dead,
    homeless: raid.toll.homeless,
    downed: downed * NEWS.boast + integer(rng, 2, 4),
    times: isSite(raid.target) ? campaign.sites[raid.target].strikes : 0,
    when: WHEN[raid.plan.time],
  };
  const fill = (text: string) => text.replace(/\{(\w+)\}/g, (_, name: string) => String(facts[name]));
  const column = familyColumn(city, campaign, raid);
  return {
    headline: fill(headline),
    story: fill(story),
    column,
    // The family's column takes the small advertisement's place.
    aside: column ? '' : fill(freshest(campaign, ads, (text) => text)),
  };
}
