import type { Settings } from '../../../shared/pickle-rustlers/protocol';
import { clamp, length, lerp, lerpAngle, smoothstep } from '../../../shared/runtime/math';
import type { Frame, Viewport } from '../../runtime/game';
import type { Body } from '../rules/bodies';
import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';
import { Particles } from './effects/particles';
import { FLAT_SHADOW, ORDER, Renderer, SEE_THROUGH } from './kit/renderer';
import { Sketch } from './kit/sketch';
import { Lens } from './lens';

/** One part of the picture. It reads the world and never changes it. */
export interface Actor {
  draw(world: World): void;
  react?(event: GameEvent, world: World): void;
  /** A new day or scene has begun. */
  enter?(world: World): void;
}

/** Where a body is between two ticks. */
export interface Pose {
  x: number;
  z: number;
  heading: number;
  travelled: number;
}

export const blankPose = (): Pose => ({ x: 0, z: 0, heading: 0, travelled: 0 });

const SHADOW_INK = 0x4d1c4d;
const SHADOW_SIDES = 8;

/** What all actors share: the renderer, the camera, the clock and the sketches. */
export class Stage {
  readonly renderer: Renderer;
  readonly lens: Lens;
  readonly solid: Sketch;
  readonly glow: Sketch;
  readonly particles = new Particles();
  readonly rider = blankPose();
  frame: Frame = { alpha: 0, seconds: 0, time: 0 };
  private readonly shadows: Sketch;

  constructor(
    canvas: OffscreenCanvas,
    readonly settings: Settings,
  ) {
    const renderer = new Renderer(canvas);
    const { plain, fine } = renderer;
    this.renderer = renderer;
    this.lens = new Lens(renderer.uniforms);
    this.solid = new Sketch(renderer, this.lens, 8000, [plain, fine], {});
    this.glow = new Sketch(renderer, this.lens, 5000, [plain, fine], { order: ORDER.marks, material: SEE_THROUGH });
    this.shadows = new Sketch(renderer, this.lens, 1500, [plain], { order: ORDER.shadow, material: FLAT_SHADOW });
  }

  resize(viewport: Viewport): void {
    this.renderer.resize(viewport);
    this.lens.resize(viewport);
  }

  locate(body: Body, pose: Pose): Pose {
    const { alpha } = this.frame;
    pose.x = lerp(body.lastX, body.x, alpha);
    pose.z = lerp(body.lastZ, body.z, alpha);
    pose.heading = lerpAngle(body.lastHeading, body.heading, alpha);
    pose.travelled = body.travelled + length(pose.x - body.lastX, pose.z - body.lastZ);
    return pose;
  }

  /** The shadow of an egg between two heights, for the small fry on the tiers that have no shadow map. */
  castShadow(x: number, z: number, radius: number, bottom: number, top: number): void {
    if (this.renderer.mapsShadows) return;
    const { toLight, shadowInk } = this.renderer.uniforms;
    const { x: lightX, y: lightY, z: lightZ } = toLight.value;
    const level = Math.sqrt(1 - lightY * lightY);
    const middle = (bottom + top) / 2 / lightY;
    const long = (((top - bottom) / 2 / lightY) * level + radius * 0.5) / level;
    const wide = radius / level;
    this.shadows.ink(SHADOW_INK, shadowInk.value.w * (1 - this.lens.mistAt(x, z)));
    for (let side = 0; side < SHADOW_SIDES; side++) {
      const angle = ((side + 0.5) * 2 * Math.PI) / SHADOW_SIDES;
      const along = Math.cos(angle) * long - middle;
      const aside = Math.sin(angle) * wide;
      this.shadows.point(x + lightX * along + lightZ * aside, 0.05, z + lightZ * along - lightX * aside);
    }
    this.shadows.fan(SHADOW_SIDES);
  }

  /** 0 to 1: how squarely something tall stands between the eye and the rider. Scenery's shader does the same sum. */
  inTheWay(x: number, z: number, radius: number): number {
    const { eye } = this.lens;
    const focus = this.renderer.uniforms.focus.value;
    const sightX = eye.x - focus.x;
    const sightZ = eye.z - focus.z;
    const along = ((x - focus.x) * sightX + (z - focus.z) * sightZ) / (sightX * sightX + sightZ * sightZ);
    const nearest = clamp(along, 0, 1.1);
    const aside = length(x - focus.x - sightX * nearest, z - focus.z - sightZ * nearest) - radius;
    return smoothstep(3.2, 1.2, aside) * smoothstep(0.05, 0.25, along);
  }

  /** The heading at which something at a spot looks into the camera. */
  towardEye(x: number, z: number): number {
    return Math.atan2(this.lens.eye.x - x, this.lens.eye.z - z);
  }

  finish(): void {
    this.particles.draw(this.solid, this.lens, this.frame.seconds);
    this.solid.finish();
    this.glow.finish();
    this.shadows.finish();
    this.renderer.draw(this.lens.forward);
  }
}
