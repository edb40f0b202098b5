import { type Point, SITE_IDS } from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import { TAU } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';
import { targetRadius } from '../../rules/city/city';
import { ahead } from '../../rules/geometry';
import type { Raid } from '../../rules/raid/state';
import type { Lens } from './lens';

/** Seconds of the raid between two searches of the whole city. */
const SEARCH_EVERY = 0.4;
/** CSS pixels beyond the screen's edge from which a fire may come into view before the next search. */
const MARGIN = 90;
const GLOW_SQUARE = 560;
const DECOY = { rows: 3, gap: 130 };

/** Every place that is alight: this raid's blocks, the last few days' ruins, wrecked works, and a decoy. */
function search({ city, ground, conditions, complications }: Raid, campaign: Campaign): Point[] {
  const fires: Point[] = [];
  for (const block of city.blocks) {
    const ruin = ground.homes.ruin[block.index] ?? 0;
    const smouldering = ruin > 30 && conditions.day - (campaign.ruinedOn[block.index] || conditions.day) < 4;
    if (!smouldering && !ground.homes.burning.has(block)) continue;
    // Off its block's middle, or the fires would stand in rows.
    fires.push(ahead(block, hash(block.index) * TAU, 30 + hash(block.index, 1) * 60));
  }
  for (const [site, id] of SITE_IDS.entries()) {
    const { at, health } = ground.sites[id];
    for (let fire = 0; health <= 0.92 && fire < (1 - health) * 7; fire++) {
      fires.push(ahead(at, fire * 2.4, hash(site, fire) * targetRadius(id) * 0.8));
    }
  }
  // A decoy's fires do stand in rows, which is how a sharp eye tells them.
  const decoy = complications.find(({ kind, stage }) => kind === 'decoy' && stage !== 'waiting');
  for (let fire = 0; decoy && fire < DECOY.rows ** 2; fire++) {
    const column = (fire % DECOY.rows) - 1;
    const row = Math.floor(fire / DECOY.rows) - 1;
    fires.push({ x: decoy.x + column * DECOY.gap, y: decoy.y + row * DECOY.gap });
  }
  return fires;
}

/** The light of all the fires in one square of the city. */
export interface Glow extends Point {
  fires: number;
}

/** Fires stand so close that a glow for each would paint the same pixels many times over. */
function pool(fires: readonly Point[]): Glow[] {
  const glows = new Map<number, Glow>();
  for (const { x, y } of fires) {
    const square = Math.floor(x / GLOW_SQUARE) * 1000 + Math.floor(y / GLOW_SQUARE);
    const glow = glows.get(square) ?? { x, y, fires: 0 };
    glow.fires++;
    glow.x += (x - glow.x) / glow.fires;
    glow.y += (y - glow.y) / glow.fires;
    glows.set(square, glow);
  }
  return [...glows.values()];
}

/** The fires in view, and their light. */
export class Fires {
  places: Point[] = [];
  glows: Glow[] = [];
  private searchedAt = Number.NEGATIVE_INFINITY;

  update(raid: Raid, campaign: Campaign, lens: Lens): void {
    if (raid.seconds - this.searchedAt < SEARCH_EVERY) return;
    const all = search(raid, campaign);
    this.places = all.filter(({ x, y }) => lens.see(x, y, 0, MARGIN));
    this.glows = pool(all);
    this.searchedAt = raid.seconds;
  }
}
