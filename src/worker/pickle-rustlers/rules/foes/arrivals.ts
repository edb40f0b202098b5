import { square } from '../../../../shared/runtime/exact-math';
import { chance } from '../../../../shared/runtime/random';
import { countDown, type Point } from '../bodies';
import { emit } from '../events';
import { ONION, ONION_TANK, VALLEY } from '../tuning';
import { openSpot } from '../valley';
import type { World } from '../world';
import { addFoe, countFoes } from './foe';
import { crownKing } from './king';

const THIEF_SHARE = 0.4;
const TWO_LAYER_SHARE = 0.5;
const SHY_OF_RIDER = 32;

export function bringFoes(world: World): void {
  const { arrivals, plan } = world;
  arrivals.onion = countDown(arrivals.onion);
  if (arrivals.onion === 0) {
    arrivals.onion = plan.onionEvery;
    if (countFoes(world, 'thief') + countFoes(world, 'bully') < plan.crowd) sendOnion(world, 'hills');
  }

  if (countFoes(world, 'tank') < plan.onionTanks) {
    arrivals.onionTank = countDown(arrivals.onionTank);
    if (arrivals.onionTank === 0) {
      arrivals.onionTank = ONION_TANK.returnsAfter / square(plan.onionTanks);
      emit(world.events, 'onionTank', addFoe(world, 'tank', entryPoint(world, 'hills'), ONION_TANK.armour));
    }
  }

  if (plan.kingLayers > 0 && arrivals.king > 0) {
    arrivals.king = countDown(arrivals.king);
    if (arrivals.king === 0) crownKing(world);
  }
}

export function sendOnion(world: World, from: 'hills' | 'valley'): void {
  const { rng, plan } = world;
  const layers = chance(rng, plan.bigShare) ? ONION.bigLayers : chance(rng, TWO_LAYER_SHARE) ? 2 : 1;
  addFoe(world, chance(rng, THIEF_SHARE) ? 'thief' : 'bully', entryPoint(world, from), layers);
}

function entryPoint({ valley, rng, riders }: World, from: 'hills' | 'valley'): Point {
  const inner = from === 'hills' ? valley.radius - 1 : VALLEY.clearing;
  return openSpot(valley, rng, inner, valley.radius, riders, SHY_OF_RIDER);
}
