import { clamp, lerp, lerpAngle, TAU } from '../../../../shared/runtime/math';
import { JAR } from '../../rules/tuning';
import type { Pickle, World } from '../../rules/world';
import { BURSTS } from '../effects/burst-table';
import { Herd } from '../kit/herd';
import { JAR_SHAPE } from '../models/jar';
import { COLOUR } from '../models/palette';
import { pickleModel } from '../models/pickle';
import { type Actor, blankPose, type Pose, type Stage } from '../stage';
import { brineHeight } from './jar';

const SIZE = 1.28;
/** On a rope they are close to the camera, and must not hide the horse. */
const TOWED_SIZE = 1.04;
const MOST_SHOWN_IN_JAR = 14;
const HOP = { strolling: 1.5, fleeing: 3.2, towed: 4.2 };
const HELD_OVERHEAD = 3;

/** How high a roped pickle bounces along. */
export function towHeight(pickle: Pickle, { travelled }: Pose): number {
  const yanked = Math.sin(Math.min(pickle.age / 0.45, 1) * Math.PI) * 1.8;
  return Math.abs(Math.sin((travelled / HOP.towed) * Math.PI)) * 0.75 + yanked;
}

/** The pickles at large, on ropes, in thieves' hands and in the jar. */
export class Pickles implements Actor {
  private readonly herd: Herd;
  private readonly pose = blankPose();

  constructor(private readonly stage: Stage) {
    this.herd = new Herd(stage.renderer, pickleModel(), 48, 'mapped');
  }

  draw(world: World): void {
    for (const pickle of world.pickles) {
      const pose = this.stage.locate(pickle, this.pose);
      if (pickle.state === 'jumping') this.jump(pickle, pose);
      else if (this.stage.lens.sees(pose.x, pose.z, 4, 6)) this.hop(pickle, pose, world.phase === 'party');
    }
    if (this.stage.lens.sees(0, 0, JAR.radius, JAR_SHAPE.mouth)) this.float(world);
    this.herd.finish();
  }

  private hop(pickle: Pickle, pose: Pose, dancing: boolean): void {
    const { stage } = this;
    const { x, z } = pose;
    const { time, seconds } = stage.frame;
    const { afraid, state, golden } = pickle;
    const beat = (pose.travelled / (afraid ? HOP.fleeing : HOP.strolling)) * Math.PI;
    const air = Math.abs(Math.sin(beat));
    const tremble = Math.sin(time * 15 + pickle.whim * 9);
    const y =
      state === 'roped'
        ? towHeight(pickle, pose)
        : state === 'stolen'
          ? HELD_OVERHEAD
          : air * (afraid || dancing ? 1 : 0.35);
    // A pickle in a panic runs with its eyes on what chases it, which also shows the player its face.
    const heading = afraid || dancing ? stage.towardEye(x, z) + Math.sin(beat) * 0.45 : pose.heading;
    const roll = state === 'stolen' ? 1.3 + tremble * 0.15 : Math.cos(beat) * (afraid || dancing ? 0.3 : 0.12);
    // Far ones are drawn larger, so that they are still found on a phone.
    const size =
      (state === 'roped' ? TOWED_SIZE : SIZE) *
      Math.min(1, 0.3 + pickle.travelled + pickle.age * 3) *
      clamp(stage.lens.metresTo(x, z) / 40, 1, 1.35);
    this.herd
      .add(x, y, z, heading)
      .stance(state === 'roped' ? -0.3 : 0, roll, size, lerp(0.82, 1.1, Math.sqrt(air)) + Math.sin(time * 5) * 0.04)
      .gestures(
        afraid ? tremble : Math.sin(beat),
        afraid || dancing ? 0.85 + tremble * 0.2 : 0,
        Number(afraid),
        Number(!golden),
      )
      .dye(golden ? COLOUR.gold : COLOUR.pickle, golden ? 0.1 : 0);
    stage.castShadow(x, z, 0.7, y, y + 2.7);
    if (golden) stage.particles.stream(BURSTS.glitter, seconds, x, y + 1.6, z);
    else if (afraid) stage.particles.stream(BURSTS.sweat, seconds, x, y + 2.2, z);
  }

  /** A somersault from the rope to the mouth of the jar. */
  private jump({ age, golden }: Pickle, { x, z }: Pose): void {
    const share = Math.min(1, age / JAR.jumpSeconds);
    const out = (1 - share) ** 1.6;
    const y = Math.sin(share * 2.4) * (JAR_SHAPE.mouth + 2.5);
    this.herd
      .add(x * out, y, z * out, this.stage.towardEye(0, 0))
      .stance(0, share * TAU * 1.5, lerp(TOWED_SIZE, SIZE * 1.2, share), 1.15)
      .gestures(0, 1, 0, Number(!golden))
      .dye(golden ? COLOUR.gold : COLOUR.pickle);
  }

  private float(world: World): void {
    const { time } = this.stage.frame;
    const shown = Math.min(world.jarred.length, MOST_SHOWN_IN_JAR);
    const size = SIZE * (1 - this.stage.inTheWay(0, 0, JAR.radius));
    const depth = Math.max(0.5, brineHeight(world) - 2.4);
    for (let index = 0; index < shown; index++) {
      const golden = world.jarred[index];
      const around = index * 2.4 + time * 0.25;
      const y = JAR_SHAPE.floor + depth * ((index + 0.5) / shown) + Math.sin(time * 1.6 + index) * 0.2;
      this.herd
        .add(Math.sin(around) * 2.5, y, Math.cos(around) * 2.5, lerpAngle(around, this.stage.towardEye(0, 0), 0.85))
        .stance(0, Math.sin(time + index * 2) * 0.45, size, 1)
        .gestures(Math.sin(time * 3 + index), 0.2, 0, Number(!golden))
        .dye(golden ? COLOUR.gold : COLOUR.pickle);
    }
  }
}
