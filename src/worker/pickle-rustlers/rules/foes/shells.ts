import { bearing, distance, type Point } from '../bodies';
import { emit } from '../events';
import { makeCry } from '../player/riding';
import { CANNON, ONION_TANK, SHOTGUN, TICK } from '../tuning';
import type { Shell, World } from '../world';
import { shove } from './foe';
import { peel } from './peeling';

export function fireShell(world: World, from: Point, { x, z }: Point, friendly: boolean): void {
  const flight = (friendly ? CANNON : ONION_TANK).flightSeconds;
  world.shells.push({ x, z, from: { x: from.x, z: from.z }, friendly, flight, age: 0, gone: false });
}

export function flyShells(world: World): void {
  for (const shell of world.shells) {
    shell.age += TICK;
    if (shell.age < shell.flight) continue;
    shell.gone = true;
    emit(world.events, 'blast', shell, Number(shell.friendly));
    if (shell.friendly) blastFoes(world, shell);
    else if (distance(shell, world.rider) < ONION_TANK.blastRadius) makeCry(world);
  }
}

function blastFoes(world: World, shell: Shell): void {
  for (const foe of world.foes) {
    if (distance(shell, foe) > CANNON.blastRadius + foe.radius) continue;
    shove(foe, bearing(shell, foe), SHOTGUN.knockback);
    peel(world, foe, CANNON.layers);
  }
}
