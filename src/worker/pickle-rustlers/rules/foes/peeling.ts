import { pointFrom } from '../bodies';
import { earn } from '../bounty';
import { emit } from '../events';
import { ONION, SAUCE, SHOTGUN } from '../tuning';
import type { Foe, Rider, World } from '../world';
import { addFoe, enter, isAirborne, isOnion, radiusOf, shove } from './foe';
import { dropLoot } from './onion';

export const HURT_SECONDS = 0.22;

/** All harm to a foe goes through here, whether it is buckshot, a shell or fire. */
export function peel(world: World, foe: Foe, layers: number, rider: Rider): void {
  if (foe.gone || isAirborne(foe)) return;
  const before = foe.layers;
  foe.layers = Math.max(0, before - layers);
  foe.hurtSeconds = HURT_SECONDS;
  foe.gone = foe.layers === 0;
  if (foe.kind === 'tank') {
    dentTank(world, foe, rider);
    return;
  }

  world.totals.layers += before - foe.layers;
  const reward = foe.kind === 'king' && foe.gone ? earn(world, rider, 'king') : 0;
  emit(world.events, 'paid', foe, earn(world, rider, 'layers', before - foe.layers) + reward, rider);
  emit(world.events, foe.gone ? 'pop' : 'peel', foe, foe.radius, rider);
  if (!foe.gone) foe.radius = radiusOf(foe.kind, foe.layers);
  if (!isOnion(foe)) {
    peelKing(world, foe, rider);
    return;
  }
  dropLoot(world, foe);
  enter(foe, 'dazed', ONION.dazedSeconds);
  if (!foe.gone && before === ONION.bigLayers) split(world, foe);
}

export function flatten(world: World, onion: Foe, rider: Rider): void {
  emit(world.events, 'flatten', onion, onion.radius, rider);
  peel(world, onion, onion.layers, rider);
}

function dentTank(world: World, tank: Foe, rider: Rider): void {
  emit(world.events, tank.gone ? 'wreck' : 'clang', tank, 0, rider);
  if (!tank.gone) return;
  world.totals.tanks++;
  emit(world.events, 'paid', tank, earn(world, rider, 'tanks'), rider);
}

function peelKing(world: World, king: Foe, rider: Rider): void {
  world.kingLayers = king.layers;
  if (!king.gone) return;
  emit(world.events, 'kingDown', king, king.heading, rider);
  for (const foe of world.foes) if (foe.kind === 'guard') peel(world, foe, foe.layers, rider);
}

/** Each layer that is left walks off as a small onion of its own. */
function split(world: World, onion: Foe): void {
  onion.gone = true;
  emit(world.events, 'split', onion);
  for (let piece = 0; piece < onion.layers; piece++) {
    const sideways = onion.heading + Math.PI / 2 + piece * Math.PI;
    const half = addFoe(world, onion.kind, pointFrom(onion, sideways, 0.6), 1);
    half.age = onion.age;
    half.burnSeconds = SAUCE.burnEvery;
    enter(half, 'dazed', ONION.dazedSeconds);
    shove(half, sideways, SHOTGUN.knockback);
  }
}
