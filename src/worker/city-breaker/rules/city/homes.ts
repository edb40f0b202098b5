import type { Point } from '../../../../shared/city-breaker/places';
import type { Toll } from '../../../../shared/city-breaker/save';
import { lerp } from '../../../../shared/runtime/math';
import { chance, type Rng, random } from '../../../../shared/runtime/random';
import { CONFIG } from '../config';
import { distance } from '../geometry';
import type { Block } from './blocks';
import type { City } from './city';

/** The city's housing through one raid and the night after it. */
export interface Homes {
  /** Per cent for each block. */
  ruin: number[];
  burning: Set<Block>;
  /** This raid's alone. */
  toll: Toll;
  /** Night and a wrecked hospital raise it above 1. */
  lethality: number;
}

const { people: PEOPLE } = CONFIG;

export const housed = (block: Block, ruin: number) => Math.round(block.people * (1 - ruin / 100));

/** Everyone whom a block no longer houses is counted exactly once. */
function wreck(homes: Homes, block: Block, percent: number, lethality: number, rng: Rng): void {
  const before = homes.ruin[block.index] ?? 0;
  const after = Math.min(100, before + Math.round(percent));
  homes.ruin[block.index] = after;
  const displaced = housed(block, before) - housed(block, after);
  const dead = Math.floor(displaced * PEOPLE.deadShare * lethality + random(rng));
  const injured = Math.min(displaced - dead, Math.floor(displaced * PEOPLE.injuredShare * lethality + random(rng)));
  homes.toll.dead += dead;
  homes.toll.injured += injured;
  homes.toll.homeless += displaced - dead - injured;
}

export function blastHomes(
  city: City,
  homes: Homes,
  at: Point,
  bomb: { power: number; reach: number; fire: number },
  rng: Rng,
) {
  const reach = bomb.reach + PEOPLE.blockReach;
  for (const block of city.blocksNear(at, reach)) {
    wreck(homes, block, PEOPLE.ruinPerPower * bomb.power * (1 - distance(at, block) / reach), homes.lethality, rng);
    if (chance(rng, bomb.fire) && homes.ruin[block.index] !== 100) homes.burning.add(block);
  }
}

/** One step of every fire. People mostly get out ahead of it. `water` is the pressure in the mains, from 0 to 1. */
export function spreadFire(city: City, homes: Homes, wind: Point, water: number, rng: Rng): void {
  const catching = lerp(PEOPLE.spreadWithoutWater, PEOPLE.spread, water);
  for (const block of [...homes.burning]) {
    wreck(homes, block, PEOPLE.burnPerStep, homes.lethality * PEOPLE.lightFallout, rng);
    if (homes.ruin[block.index] === 100 || chance(rng, lerp(...PEOPLE.quench, water))) homes.burning.delete(block);
    for (const next of city.blocksNear(block, PEOPLE.neighbourReach)) {
      if (next === block || homes.ruin[next.index] === 100) continue;
      const downwind = ((next.x - block.x) * wind.x + (next.y - block.y) * wind.y) / distance(block, next);
      if (chance(rng, catching * (1 + downwind * PEOPLE.windPush))) homes.burning.add(next);
    }
  }
}
