import { SAUCE } from '../../rules/tuning';
import type { Flame, World } from '../../rules/world';
import type { Actor } from '../actor';
import { BURSTS } from '../effects/burst-table';
import { drawFlame } from '../effects/flame';
import { Prop } from '../kit/props';
import { COLOUR } from '../models/palette';
import { bottleModel } from '../models/props';
import type { DrawingTools } from '../tools';

const MUZZLE_METRES = 4.8;
const SCORCH = 0x4a2420;

/** The bottles, the trail of fire and the flamethrower. */
export class Sauce implements Actor {
  private readonly bottle = new Prop(bottleModel);

  constructor(private readonly tools: DrawingTools) {}

  update({ bottles, flames, riders }: World): void {
    const { particles, frame } = this.tools;
    const { seconds } = frame;
    for (const { x, z } of bottles) particles.stream(BURSTS.embers, seconds, x, 3.5, z);
    for (const flame of flames)
      if (flame.seconds > 0.4) particles.stream(BURSTS.cinders, seconds, flame.x, 1.6, flame.z);
    for (const { x, z, aim, sauceSeconds, tankSeconds, gunnerOf } of riders) {
      if (sauceSeconds === 0 || gunnerOf) continue;
      particles.stream(BURSTS.sauceSparks, seconds, x, 0.8, z);
      if (tankSeconds === 0) continue;
      particles.stream(
        BURSTS.flamethrower,
        seconds,
        x + Math.sin(aim) * MUZZLE_METRES,
        2,
        z + Math.cos(aim) * MUZZLE_METRES,
        aim,
      );
    }
  }

  draw({ bottles, flames }: World): void {
    const { lens, glow, props, frame } = this.tools;
    for (const { x, z } of bottles) {
      if (!lens.sees(x, z, 3, 4)) continue;
      props.place(this.bottle, x, 0.7 + Math.sin(frame.time * 3) * 0.3, z, frame.time * 2, 0, 0.25, 1.2);
      glow.ink(COLOUR.sauce, 0.7).arc(x, z, 1.5, 1.8, frame.time, Math.PI * 2, 6);
    }
    for (let index = 0; index < flames.length; index++) {
      const flame = flames[index] as Flame;
      if (flame.seconds > 0 && lens.sees(flame.x, flame.z, 1.5, 3)) this.burn(flame, index);
    }
  }

  rehearse(): void {
    this.tools.props.place(this.bottle, 0, 0, 0, 0, 0, 0, 0);
  }

  private burn({ x, z, seconds: left }: Flame, index: number): void {
    const { tools } = this;
    const size = Math.min(1, left * 1.1, (SAUCE.flameSeconds - left) * 6 + 0.25);
    tools.solid.ink(SCORCH).arc(x, z, 0, size * 1.05, index, Math.PI * 2, 5);
    // Between the camera and the rider, tall flames would hide the mount.
    const room = Math.min(1 - tools.inTheWay(x, z, 0) * 0.3, (tools.lens.metresTo(x, z) - 3) / 9);
    const tall = size * room * (0.85 + (index % 3) * 0.22);
    if (tall > 0) drawFlame(tools, x + Math.sin(index * 5) * 0.55, 0.1, z + Math.cos(index * 3) * 0.55, tall, index);
  }
}
