import { isSite, SITE_IDS, SITES, type SiteId, type SiteKind } from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import { lerp } from '../../../../shared/runtime/math';
import { capacity, powerAt } from '../campaign/economy';
import { hardening } from '../campaign/response';
import { targetRadius } from '../city/city';
import { blastHomes, spreadFire } from '../city/homes';
import { inland } from '../city/land';
import { working } from '../city/network';
import { CONFIG } from '../config';
import { distance, mean, rounded } from '../geometry';
import { type Bomb, emit, type Raid } from './state';

const { bombs: BOMBS } = CONFIG;
const FLAMMABLE: readonly SiteKind[] = CONFIG.flammableKinds;
export const HARD: readonly SiteKind[] = CONFIG.hardKinds;

function strikeSite(raid: Raid, id: SiteId, { store }: Bomb): void {
  const { kind } = SITES[id];
  const { power, againstHard, fire } = CONFIG.stores[store];
  const fit = HARD.includes(kind) ? againstHard : FLAMMABLE.includes(kind) ? 1 + fire * BOMBS.flammable : 1;
  const site = raid.ground.sites[id];
  const damage = (BOMBS.damage * power * fit) / CONFIG.sites[kind].toughness / hardening(site.strikes);
  site.health = Math.max(0, site.health - damage);
}

function explode(raid: Raid, bomb: Bomb): void {
  const { to } = bomb;
  const store = CONFIG.stores[bomb.store];
  for (const id of SITE_IDS) if (distance(to, raid.ground.sites[id].at) < targetRadius(id)) strikeSite(raid, id, bomb);
  const centre = isSite(raid.course.target)
    ? raid.ground.sites[raid.course.target].at
    : raid.course.briefed[raid.course.target];
  if (bomb.ours && distance(to, centre) < targetRadius(raid.course.target)) {
    raid.bay.hits++;
    if (isSite(raid.course.target)) emit(raid, 'onTarget', to);
  }
  blastHomes(raid.city, raid.ground.homes, to, store, raid.rng);
  const wet = inland(raid.city.land, to) < 0;
  const { x, y } = rounded(to);
  if (!wet)
    raid.ground.craters.push([
      x,
      y,
      Math.round(store.reach * Math.sqrt(Math.min(1, store.power)) * BOMBS.craterShare),
      raid.conditions.day,
    ]);
  emit(raid, 'impact', to, wet ? 0 : store.reach / CONFIG.stores.fab500.reach);
}

export function landBombs(raid: Raid): void {
  if (!raid.bay.bombs.some((bomb) => bomb.landsAt <= raid.seconds)) return;
  for (const bomb of raid.bay.bombs) if (bomb.landsAt <= raid.seconds) explode(raid, bomb);
  raid.bay.bombs = raid.bay.bombs.filter((bomb) => bomb.landsAt > raid.seconds);
}

/** The lights go out as the stations are hit, not the next morning. */
export function dimGrid(raid: Raid, campaign: Campaign): void {
  raid.ground.supply = Math.min(1, raid.ground.coal, capacity(raid.city, campaign, 'power', raid.ground.sites));
}

/** The pumps need both the waterworks and their power. */
export function burn(raid: Raid): void {
  if (raid.ground.homes.burning.size === 0) return;
  const { city } = raid;
  const { sites } = raid.ground;
  const pumps = lerp(CONFIG.people.handPumps, 1, powerAt(city, sites, raid.ground.supply, city.plots.waterworks));
  spreadFire(city, raid.ground.homes, raid.conditions.weather.wind, working(sites.waterworks.health) * pumps, raid.rng);
}

/** The share of the target that this raid has destroyed so far. */
export function damageToTarget({ course, ground, city }: Raid, before: Campaign): number {
  const { target } = course;
  const { sites, homes } = ground;
  if (isSite(target)) return before.sites[target].health - sites[target].health;
  const blocks = city.blocks.filter((block) => block.district === target);
  return mean(blocks, ({ index }) => (homes.ruin[index] ?? 0) - (before.ruin[index] ?? 0)) / 100;
}
