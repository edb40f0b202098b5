import { smoothstep } from '../../../../shared/runtime/math';
import { duskOf } from '../../rules/sundown';
import type { World } from '../../rules/world';
import { Backdrop } from '../kit/backdrop';
import { ORDER } from '../kit/renderer';
import { SKY_SHADER } from '../kit/shaders';
import { land } from '../models/land';
import { SKY, skyModel } from '../models/sky';
import { obstacles } from '../models/valley';
import type { Actor, Stage } from '../stage';

const SUN_RADIUS = 46;
const STARS = 90;

/** The ground, the valley's obstacles, the sky, the sun and the stars. */
export class Scenery implements Actor {
  private readonly land: Backdrop;
  private valley: { name: string; count: number; backdrop: Backdrop } | undefined;

  constructor(private readonly stage: Stage) {
    const { renderer } = stage;
    this.land = new Backdrop(renderer, 'ground', land);
    const sky = skyModel().geometry();
    for (const scene of [renderer.plain, renderer.fine]) renderer.add(scene, sky, SKY_SHADER, { order: ORDER.sky });
  }

  enter({ valley }: World): void {
    const {
      name,
      obstacles: { length: count },
    } = valley;
    if (this.valley?.name === name && this.valley.count === count) return;
    const backdrop = new Backdrop(this.stage.renderer, 'casters', (sculpt, piece) => obstacles(valley, sculpt, piece));
    if (this.valley) this.stage.renderer.remove(this.valley.backdrop.meshes);
    this.valley = { name, count, backdrop };
  }

  draw(world: World): void {
    const { lens } = this.stage;
    this.land.cull(lens);
    this.valley?.backdrop.cull(lens);
    const dusk = duskOf(world);
    if (world.phase !== 'party') this.sun(dusk, world.plan.storm);
    if (dusk > 0.8 && !world.plan.storm) this.stars(smoothstep(0.8, 1, dusk));
  }

  private sun(dusk: number, storm: boolean): void {
    const { glow, lens, renderer } = this.stage;
    const toSun = renderer.uniforms.toSun.value;
    const x = lens.eye.x + toSun.x * SKY.sun;
    const y = lens.eye.y + toSun.y * SKY.sun;
    const z = lens.eye.z + toSun.z * SKY.sun;
    const radius = SUN_RADIUS * (1 + dusk * 0.45);
    glow.ink(0xfff6c8, storm ? 0.1 : 0.3).disc(x, y, z, radius * 1.32, 20);
    glow.ink(dusk < 0.7 ? 0xfffdf0 : 0xfff0b8, storm ? 0.4 : 1).disc(x, y, z, radius, 20);
  }

  private stars(brightness: number): void {
    const { glow, lens, frame } = this.stage;
    for (let star = 0; star < STARS; star++) {
      const rise = 0.14 + ((star * 0.618) % 1) * 0.7;
      const x = lens.eye.x + Math.sin(star * 2.1) * Math.cos(rise) * SKY.sun;
      const z = lens.eye.z + Math.cos(star * 2.1) * Math.cos(rise) * SKY.sun;
      glow.ink(0xfff3d6, brightness * (0.7 + Math.sin(frame.time * 2 + star) * 0.3));
      glow.disc(x, Math.sin(rise) * SKY.sun, z, 2.4 + (star % 3), 4);
    }
  }
}
