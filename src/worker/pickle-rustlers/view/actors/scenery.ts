import { Vector2 } from 'three';
import { smoothstep } from '../../../../shared/runtime/math';
import { duskOf } from '../../rules/sundown';
import type { Valley } from '../../rules/valley';
import type { World } from '../../rules/world';
import type { Actor } from '../actor';
import { Backdrop } from '../kit/backdrop';
import { ORDER } from '../kit/renderer';
import { geometryOf } from '../kit/sculpt';
import { SKY_SHADER } from '../kit/shaders';
import { SKY, skyModel } from '../models/sky';
import { buildPlace } from '../places';
import { Site } from '../places/site';
import type { DrawingTools } from '../tools';

const SUN_RADIUS = 46;
const STARS = 90;
/** In radians a second. */
const CLOUD_SPEED = { calm: 0.004, storm: 0.07 };

/** The ground, the place with its obstacles, the sky, the sun and the stars. */
export class Scenery implements Actor {
  private built: { layout: string; backdrop: Backdrop } | undefined;
  private valley: Valley | undefined;
  private readonly drift = new Vector2(1, 0);

  constructor(private readonly tools: DrawingTools) {
    const { renderer } = tools;
    const sky = geometryOf(skyModel);
    const options = { order: ORDER.sky, uniforms: { drift: { value: this.drift } } };
    for (const scene of [renderer.plain, renderer.fine]) renderer.add(scene, sky, SKY_SHADER, options);
  }

  /** A day that is ridden again keeps its scenery, so that it starts without a hitch. */
  enter({ valley, plan }: World): void {
    this.valley = valley;
    const layout = `${valley.name} ${valley.place} ${plan.number} ${valley.obstacles.length}`;
    if (this.built?.layout === layout) return;
    const isBroken = (obstacle: number) => this.valley?.obstacles[obstacle]?.broken ?? false;
    const backdrop = new Backdrop(this.tools.renderer, (sculpt, piece) =>
      buildPlace(new Site(valley, sculpt, piece), isBroken),
    );
    this.built?.backdrop.dispose();
    this.built = { layout, backdrop };
  }

  update({ plan }: World): void {
    const angle = this.tools.frame.time * (plan.storm ? CLOUD_SPEED.storm : CLOUD_SPEED.calm);
    this.drift.set(Math.cos(angle), Math.sin(angle));
  }

  draw(world: World): void {
    this.built?.backdrop.cull(this.tools.lens);
    const dusk = duskOf(world);
    if (world.phase !== 'party') this.sun(dusk, world.plan.storm);
    if (dusk > 0.8 && !world.plan.storm) this.stars(smoothstep(0.8, 1, dusk));
  }

  private sun(dusk: number, storm: boolean): void {
    const { solid, glow, lens, renderer } = this.tools;
    const toSun = renderer.uniforms.toSun.value;
    const x = lens.eye.x + toSun.x * SKY.sun;
    const y = lens.eye.y + toSun.y * SKY.sun;
    const z = lens.eye.z + toSun.z * SKY.sun;
    const radius = SUN_RADIUS * (1 + dusk * 0.45);
    if (!storm) solid.ink(dusk < 0.7 ? 0xfffdf0 : 0xfff0b8).disc(x, y, z, radius, 20);
    // The halo lies behind the disc, whose pixels are then not blended.
    glow.ink(0xfff6c8, storm ? 0.45 : 0.3);
    glow.disc(x + toSun.x * 30, y + toSun.y * 30, z + toSun.z * 30, radius * (storm ? 1 : 1.36), 20);
  }

  private stars(brightness: number): void {
    const { glow, lens, frame } = this.tools;
    for (let star = 0; star < STARS; star++) {
      const rise = 0.14 + ((star * 0.618) % 1) * 0.7;
      const x = Math.sin(star * 2.1) * Math.cos(rise);
      const z = Math.cos(star * 2.1) * Math.cos(rise);
      if (x * lens.forward.x + z * lens.forward.z < 0.2) continue;
      glow.ink(0xfff3d6, brightness * (0.7 + Math.sin(frame.time * 2 + star) * 0.3));
      glow.disc(lens.eye.x + x * SKY.sun, Math.sin(rise) * SKY.sun, lens.eye.z + z * SKY.sun, 2.4 + (star % 3), 4);
    }
  }
}
