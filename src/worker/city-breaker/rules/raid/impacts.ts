import { isSite, SITE_IDS, SITES, type SiteId, type SiteKind } from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import { lerp } from '../../../../shared/runtime/math';
import { capacity, powerAt, working } from '../campaign/economy';
import { hardening } from '../campaign/response';
import { targetRadius } from '../city/city';
import { blastHomes, spreadFire } from '../city/homes';
import { inland } from '../city/land';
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
  const site = raid.sites[id];
  const damage = (BOMBS.damage * power * fit) / CONFIG.sites[kind].toughness / hardening(site.strikes);
  site.health = Math.max(0, site.health - damage);
}

function explode(raid: Raid, bomb: Bomb): void {
  const { to } = bomb;
  const store = CONFIG.stores[bomb.store];
  for (const id of SITE_IDS) if (distance(to, raid.sites[id].at) < targetRadius(id)) strikeSite(raid, id, bomb);
  const centre = isSite(raid.target) ? raid.sites[raid.target].at : raid.aim;
  if (bomb.ours && distance(to, centre) < targetRadius(raid.target)) {
    raid.hits++;
    if (isSite(raid.target)) emit(raid, 'onTarget', to);
  }
  blastHomes(raid.city, raid.homes, to, store, raid.rng);
  const wet = inland(raid.city.land, to) < 0;
  const { x, y } = rounded(to);
  if (!wet)
    raid.craters.push([
      x,
      y,
      Math.round(store.reach * Math.sqrt(Math.min(1, store.power)) * BOMBS.craterShare),
      raid.day,
    ]);
  emit(raid, 'impact', to, wet ? 0 : store.reach / CONFIG.stores.fab500.reach);
}

export function landBombs(raid: Raid): void {
  if (!raid.bombs.some((bomb) => bomb.landsAt <= raid.seconds)) return;
  for (const bomb of raid.bombs) if (bomb.landsAt <= raid.seconds) explode(raid, bomb);
  raid.bombs = raid.bombs.filter((bomb) => bomb.landsAt > raid.seconds);
}

/** The lights go out as the stations are hit, not the next morning. */
export function dimGrid(raid: Raid, campaign: Campaign): void {
  raid.supply = Math.min(1, raid.coal, capacity(raid.city, campaign, 'power', raid.sites));
}

/** The pumps need both the waterworks and their power. */
export function burn(raid: Raid): void {
  if (raid.homes.burning.size === 0) return;
  const { city, sites } = raid;
  const pumps = lerp(CONFIG.people.handPumps, 1, powerAt(city, sites, raid.supply, city.plots.waterworks));
  spreadFire(city, raid.homes, raid.weather.wind, working(sites.waterworks.health) * pumps, raid.rng);
}

/** The share of the target that this raid has destroyed so far. */
export function damageToTarget({ target, sites, city, homes }: Raid, before: Campaign): number {
  if (isSite(target)) return before.sites[target].health - sites[target].health;
  const blocks = city.blocks.filter((block) => block.district === target);
  return mean(blocks, ({ index }) => (homes.ruin[index] ?? 0) - (before.ruin[index] ?? 0)) / 100;
}
