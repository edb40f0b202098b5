import type { Settings } from '../../../shared/pickle-rustlers/protocol';
import type { Pane } from '../../../shared/pickle-rustlers/together/panes';
import { clamp, length, lerp, lerpAngle, smoothstep } from '../../../shared/runtime/math';
import type { Frame } from '../../runtime/game';
import type { Body, Point } from '../rules/bodies';
import type { Rider, World } from '../rules/world';
import { Particles } from './effects/particles';
import { Lettering } from './kit/lettering';
import { Props } from './kit/props';
import { FLAT_SHADOW, ORDER, Renderer, SEE_THROUGH } from './kit/renderer';
import { Sketch } from './kit/sketch';
import { Lens } from './lens';

/** Where a body is between two ticks. */
export interface Pose {
  x: number;
  z: number;
  heading: number;
  travelled: number;
}

export const blankPose = (): Pose => ({ x: 0.5, z: 0.5, heading: 0.5, travelled: 0.5 });

const SHADOW_INK = 0x4d1c4d;
const SHADOW_SIDES = 8;

/** What all actors share: the renderer, the camera, the clock and the sketches. */
export class DrawingTools {
  readonly renderer: Renderer;
  readonly lens: Lens;
  readonly solid: Sketch;
  readonly glow: Sketch;
  readonly particles = new Particles();
  readonly props: Props;
  /** The seat of the rider whose pane is being drawn. */
  seat = 0;
  frame: Frame = { alpha: 0, seconds: 0, time: 0 };
  private readonly shadows: Sketch;
  private readonly riderPoses: Pose[] = [];
  private glyphs: Lettering | undefined;

  constructor(
    canvas: OffscreenCanvas,
    readonly settings: Settings,
  ) {
    const renderer = new Renderer(canvas);
    const { plain, fine } = renderer;
    this.renderer = renderer;
    this.lens = new Lens(renderer.uniforms);
    this.props = new Props(renderer);
    this.solid = new Sketch(renderer, this.lens, 12000, [plain, fine], {});
    this.glow = new Sketch(renderer, this.lens, 5000, [plain, fine], { order: ORDER.marks, material: SEE_THROUGH });
    this.shadows = new Sketch(renderer, this.lens, 1500, [plain], { order: ORDER.shadow, material: FLAT_SHADOW });
  }

  /** Made when first asked for, since loading its font would hold up the start. */
  get lettering(): Lettering {
    this.glyphs ??= new Lettering(this.renderer, this.lens);
    return this.glyphs;
  }

  /** What the pane's camera follows. */
  get focus(): Point {
    return this.renderer.uniforms.focus.value;
  }

  viewerIn({ riders }: World): Rider {
    return riders[this.seat] ?? riders[0];
  }

  /** Where one of the world's riders is in this frame. Each seat has one pose, which is written over. */
  poseOf(rider: Rider): Pose {
    this.riderPoses[rider.seat] ??= blankPose();
    return this.locate(rider, this.riderPoses[rider.seat] as Pose);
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
    if (this.renderer.mapsShadows || this.lens.isFar(x, z)) return;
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
      this.shadows.point(x + lightX * along + lightZ * aside, 0.06, z + lightZ * along - lightX * aside);
    }
    this.shadows.fan(SHADOW_SIDES);
  }

  /** 0 to 1: how squarely something tall stands between the eye and the rider. Scenery's shader does the same sum. */
  inTheWay(x: number, z: number, radius: number): number {
    const { focus } = this;
    const { eye } = this.lens;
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

  finishPane(pane: Pane): void {
    this.particles.draw(this.solid, this.lens);
    this.props.finish();
    this.lettering.finish();
    this.solid.finish();
    this.glow.finish();
    this.shadows.finish();
    this.renderer.drawPane(pane, this.lens.forward);
  }
}
