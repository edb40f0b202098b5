import { bearing, distance, type Point } from '../bodies';
import { emit } from '../events';
import { makeCry } from '../player/riding';
import { countMiss } from '../streak';
import { CANNON, ONION_TANK, SHOTGUN, TICK } from '../tuning';
import type { Rider, Shell, World } from '../world';
import { shove } from './foe';
import { peel } from './peeling';

export function fireShell(world: World, from: Point, { x, z }: Point, gunner: Rider | undefined): void {
  const flight = (gunner ? CANNON : ONION_TANK).flightSeconds;
  world.shells.push({ x, z, from: { x: from.x, z: from.z }, gunner, flight, age: 0, gone: false });
}

export function flyShells(world: World): void {
  for (const shell of world.shells) {
    shell.age += TICK;
    if (shell.age < shell.flight) continue;
    shell.gone = true;
    emit(world.events, 'blast', shell, Number(shell.gunner !== undefined), shell.gunner);
    if (shell.gunner) blastFoes(world, shell, shell.gunner);
    else blastRiders(world, shell);
  }
}

function blastRiders(world: World, shell: Shell): void {
  for (const rider of world.riders) if (distance(shell, rider) < ONION_TANK.blastRadius) makeCry(world, rider);
}

function blastFoes(world: World, shell: Shell, gunner: Rider): void {
  let hit = world.mode.hitRivals?.(world, gunner, shell);
  for (const foe of world.foes) {
    if (distance(shell, foe) > CANNON.blastRadius + foe.radius) continue;
    shove(foe, bearing(shell, foe), SHOTGUN.knockback);
    peel(world, foe, CANNON.layers, gunner);
    hit = true;
  }
  if (!hit) countMiss(world, gunner);
}
