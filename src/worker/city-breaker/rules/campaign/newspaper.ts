import { DISTRICTS, isSite, nameOf, type SiteId } from '../../../../shared/city-breaker/places';
import type { Campaign, Report } from '../../../../shared/city-breaker/save';
import { integer, pick } from '../../../../shared/runtime/random';
import { CONFIG } from '../config';
import { distance, least } from '../geometry';
import type { Raid } from '../raid/state';
import { ASIDES, HEADLINES, STORIES, type Topic } from './newsprint';

const { newspaper: NEWS } = CONFIG;

/** What the censor lets the editor lead with, best first. */
function topics(campaign: Campaign, raid: Raid, damage: Record<SiteId, number>, downed: number): Topic[] {
  const { dead } = raid.ground.homes.toll;
  const candidates: [Topic, boolean][] = [
    ['hospital', damage.hospital > NEWS.hospital],
    ['massacre', dead >= NEWS.massacre],
    ['downed', downed >= NEWS.downed],
    ['spy', raid.plan.mission === 'recon'],
    ['repelled', raid.plan.mission === 'strike' && raid.bay.hits === 0],
    ['dark', campaign.supply < NEWS.dark],
    ['shortage', (campaign.history.at(-1)?.deliveries ?? 1) < NEWS.shortage],
    ['denial', isSite(raid.course.target) && damage[raid.course.target] > NEWS.denial],
    ['homes', dead > 0],
    ['steady', true],
  ];
  return candidates.flatMap(([topic, applies]) => (applies ? [topic] : []));
}

/** The morning's Hafenstädter Bote. It triples our losses, admits no damage, and needs to add nothing to the dead. */
export function printPaper(campaign: Campaign, raid: Raid, damage: Record<SiteId, number>): Report['paper'] {
  const { rng } = campaign;
  const downed = raid.force.planes.filter((plane) => plane.lostTo).length;
  const [topic = 'steady', headline = ''] =
    topics(campaign, raid, damage, downed)
      .map((one) => [one, HEADLINES[one].filter((line) => !campaign.headlines.includes(line))] as const)
      .flatMap(([one, fresh]) => (fresh.length > 0 ? [[one, pick(rng, fresh)] as const] : []))[0] ?? [];
  campaign.headlines = [...campaign.headlines, headline].slice(-CONFIG.campaign.headlineMemory);

  const worstHit = raid.city.blocks.filter((block) => campaign.ruinedOn[block.index] === campaign.day);
  const { district } = least(worstHit.length > 0 ? worstHit : raid.city.blocks, (block) =>
    distance(block, raid.course.aim),
  );
  const facts: Record<string, string | number> = {
    target: nameOf(raid.course.target),
    district: DISTRICTS[district],
    dead: raid.ground.homes.toll.dead,
    homeless: raid.ground.homes.toll.homeless.toLocaleString('en'),
    downed: downed * NEWS.boast + integer(rng, 2, 4),
    when: { dawn: 'at first light', day: 'in broad daylight', dusk: 'at dusk', night: 'in the night' }[raid.plan.time],
  };
  const fill = (text: string) => text.replace(/\{(\w+)\}/g, (_, name: string) => String(facts[name]));
  const aside = pick(rng, ASIDES[campaign.toll.dead > NEWS.mourning ? 'late' : 'early']);
  return { headline: fill(headline), story: fill(pick(rng, STORIES[topic])), aside: fill(aside) };
}
