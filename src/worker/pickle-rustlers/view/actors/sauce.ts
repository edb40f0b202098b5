import { SAUCE } from '../../rules/tuning';
import type { World } from '../../rules/world';
import { BURSTS } from '../effects/burst-table';
import { Herd } from '../kit/herd';
import { COLOUR } from '../models/palette';
import { bottleModel } from '../models/props';
import type { Actor, Stage } from '../stage';

/** Each tongue of a flame: its colour, its size, and how far it stands toward the camera. */
const TONGUES = [
  { hex: 0xf0381c, size: 1, forward: 0 },
  { hex: 0xffcf1e, size: 0.68, forward: 0.06 },
  { hex: 0xfffbd0, size: 0.36, forward: 0.12 },
];
const MUZZLE_METRES = 4.8;

/** The bottles, the trail of fire and the flamethrower. */
export class Sauce implements Actor {
  private readonly bottles: Herd;

  constructor(private readonly stage: Stage) {
    this.bottles = new Herd(stage.renderer, bottleModel(), SAUCE.mostBottles + 1);
  }

  draw({ bottles, flames, riders: [rider] }: World): void {
    const { stage } = this;
    const { lens, glow, particles, rider: pose } = stage;
    const { time, seconds } = stage.frame;
    for (const { x, z } of bottles) {
      if (!lens.sees(x, z, 3, 4)) continue;
      const y = 0.7 + Math.sin(time * 3) * 0.3;
      this.bottles.add(x, y, z, time * 2).stance(0, 0.25, 1.2, 1);
      stage.castShadow(x, z, 0.6, y, y + 2.6);
      glow.ink(COLOUR.sauce, 0.7).arc(x, z, 1.5, 1.8, time, Math.PI * 2, 6);
      particles.stream(BURSTS.embers, seconds, x, y + 2.8, z);
    }
    this.bottles.finish();

    let index = 0;
    for (const { x, z, seconds: left } of flames) {
      index++;
      if (left === 0 || !lens.sees(x, z, 1.5, 3)) continue;
      const size =
        Math.min(1, left * 1.2, (SAUCE.flameSeconds - left) * 7 + 0.3) * (1 + Math.sin(time * 13 + index * 2.1) * 0.22);
      this.burn(x + Math.sin(index * 5) * 0.35, z + Math.cos(index * 3) * 0.35, size, Math.sin(time * 9 + index) * 0.4);
    }

    if (rider.sauceSeconds === 0) return;
    particles.stream(BURSTS.sauceSparks, seconds, pose.x, 0.8, pose.z);
    if (rider.tankSeconds === 0) return;
    const muzzleX = pose.x + Math.sin(rider.aim) * MUZZLE_METRES;
    particles.stream(BURSTS.flamethrower, seconds, muzzleX, 2, pose.z + Math.cos(rider.aim) * MUZZLE_METRES, rider.aim);
  }

  private burn(x: number, z: number, height: number, sway: number): void {
    const { solid, lens } = this.stage;
    for (const tongue of TONGUES) {
      const size = tongue.size * height;
      const nearX = x - lens.forward.x * tongue.forward;
      const nearZ = z - lens.forward.z * tongue.forward;
      solid
        .ink(tongue.hex)
        .beside(nearX, 0.1, nearZ, 0, -0.1)
        .beside(nearX, 0.1, nearZ, size * 0.7, size * 0.55);
      solid
        .beside(nearX, 0.1, nearZ, sway * size, size * 2)
        .beside(nearX, 0.1, nearZ, -size * 0.7, size * 0.55)
        .fan(4);
    }
  }
}
