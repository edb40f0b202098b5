import { clamp, lerp, smoothstep, TAU } from '../../../../shared/runtime/math';
import { JAR } from '../../rules/tuning';
import type { Obstacle } from '../../rules/valley';
import type { Pickle, World } from '../../rules/world';
import type { Actor } from '../actor';
import { BURSTS } from '../effects/burst-table';
import type { Herd } from '../kit/herd';
import { JAR_SHAPE } from '../models/jar';
import { COLOUR, colourOfPrice } from '../models/palette';
import { PILLARS } from '../places/canyon';
import { blankPose, type DrawingTools, type Pose } from '../tools';

const SIZE = 1.28;
/** On a rope they are close to the camera, and must not hide the horse. */
const TOWED_SIZE = 1;
const HOP = { strolling: 1.5, fleeing: 3.2, towed: 4.2 };
const HELD_OVERHEAD = 3;
/** A dill on a pillar is this big, and takes so long to fall once the pillar goes. */
const PERCHED = { size: 1.35, fallSeconds: 0.5 };
const WHIRLED = { height: 4.5, bob: 1.6 };
/** The ribbon that a pickle draws on its way into the jar: how much of the arc it spans, and in how many steps. */
const RIBBON = { share: 0.32, steps: 7, halfWidth: 0.3 };

/** How high a roped pickle bounces along. */
export function towHeight(pickle: Pickle, { travelled }: Pose): number {
  const yanked = Math.sin(Math.min(pickle.age / 0.45, 1) * Math.PI) * 1.8;
  return Math.abs(Math.sin((travelled / HOP.towed) * Math.PI)) * 0.75 + yanked;
}

/** A jump's height, and its share of the way out from the jar, at a share of its time. */
const arcHeight = (share: number) => Math.sin(share * 2.2) * (JAR_SHAPE.mouth + 1.8);
const arcOut = (share: number) => 1 - smoothstep(0, 1, share);

/** The pickles at large, on ropes, in thieves' hands and in the air. It draws the last of their herd. */
export class Pickles implements Actor {
  private readonly pose = blankPose();

  constructor(
    private readonly tools: DrawingTools,
    private readonly herd: Herd,
  ) {}

  update({ pickles, phase }: World): void {
    const { particles, frame } = this.tools;
    if (phase === 'opening') return;
    for (const { x, z, golden, afraid, state } of pickles) {
      if (state === 'jumping') continue;
      if (golden) particles.stream(BURSTS.glitter, frame.seconds, x, 2, z);
      else if (afraid) particles.stream(BURSTS.sweat, frame.seconds, x, 2.8, z);
    }
  }

  draw({ pickles, phase, valley }: World): void {
    const { tools } = this;
    for (const pickle of pickles) {
      const pose = tools.locate(pickle, this.pose);
      if (pickle.state === 'jumping') this.jump(pickle, pose);
      else if (tools.lens.sees(pose.x, pose.z, 3, 8)) this.hop(pickle, pose, phase === 'party');
    }
    for (const obstacle of valley.obstacles) if (obstacle.kind === 'pillar' && !obstacle.broken) this.perch(obstacle);
    this.herd.finish();
  }

  /** It jumps up and down on top of a pillar, and goes down with it when that ducks out of the rider's way. */
  private perch({ x, z, radius }: Obstacle): void {
    const { tools } = this;
    if (!tools.lens.sees(x, z, 2, PILLARS.height + 4)) return;
    const beat = tools.frame.time * 5 + x;
    const shown = 1 - tools.inTheWay(x, z, radius) * PILLARS.ducks;
    const y = (PILLARS.height - 0.4 + Math.abs(Math.sin(beat)) * 0.7) * shown;
    this.herd
      .add(x, y, z, tools.towardEye(x, z))
      .stance(0, Math.cos(beat) * 0.2, PERCHED.size * shown, 1)
      .gestures(0, 0.9, 0, 0)
      .dye(COLOUR.gold, Math.max(0.1, Math.sin(beat * 0.5) ** 9 * 0.6));
  }

  private hop(pickle: Pickle, pose: Pose, dancing: boolean): void {
    const { tools } = this;
    const { x, z } = pose;
    const { time } = tools.frame;
    const { state, golden } = pickle;
    const afraid = pickle.afraid || state === 'whirled';
    const beat = (pose.travelled / (afraid ? HOP.fleeing : HOP.strolling)) * Math.PI;
    const air = Math.abs(Math.sin(beat));
    const tremble = Math.sin(time * 15 + pickle.whim * 9);
    let y = air * (afraid || dancing ? 1 : 0.35);
    let roll = Math.cos(beat) * (afraid || dancing ? 0.3 : 0.12);
    if (state === 'roped') y = towHeight(pickle, pose);
    if (state === 'free' && pickle.age < pickle.dazedUntil) {
      y = 0.5 + PILLARS.height * Math.max(0, 1 - (pickle.age / PERCHED.fallSeconds) ** 2);
      roll = 1.2 + Math.sin(time * 4) * 0.15;
    }
    if (state === 'stolen') {
      y = HELD_OVERHEAD;
      roll = 1.3 + tremble * 0.15;
    }
    if (state === 'whirled') {
      y = Math.min(1, pickle.age * 1.5) * (WHIRLED.height + Math.sin(time * 2 + pickle.whim * 9) * WHIRLED.bob);
      roll = time * 5 + pickle.whim;
    }
    // A pickle in a panic runs with its eyes on what chases it, which also shows the player its face.
    const showsFace = afraid || pickle.age < pickle.dazedUntil || dancing || state === 'roped';
    const heading = showsFace ? tools.towardEye(x, z) + Math.sin(beat) * 0.45 : pose.heading;
    // Far ones are drawn larger, so that they are still found on a phone.
    const size =
      (state === 'roped' ? TOWED_SIZE : SIZE) *
      Math.min(1, 0.3 + pickle.travelled + pickle.age * 3) *
      clamp(tools.lens.metresTo(x, z) / 40, 1, 1.35);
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
    tools.castShadow(x, z, 0.7, y, y + 2.7);
  }

  /** A somersault from the rope to the mouth of the jar. */
  private jump({ age, golden, price }: Pickle, { x, z }: Pose): void {
    const { solid } = this.tools;
    const share = Math.min(1, age / JAR.jumpSeconds);
    this.herd
      .add(x * arcOut(share), arcHeight(share), z * arcOut(share), this.tools.towardEye(0, 0))
      .stance(0, share * TAU * 1.5, lerp(TOWED_SIZE, SIZE * 1.3, share), 1.15)
      .gestures(0, 1, 0, Number(!golden))
      .dye(golden ? COLOUR.gold : COLOUR.pickle);
    solid.ink(colourOfPrice(price));
    for (let step = 0; step <= RIBBON.steps; step++) {
      const width = step / RIBBON.steps;
      const at = Math.max(0, share - RIBBON.share * (1 - width));
      const rise = arcHeight(at + 0.01) - arcHeight(at);
      const inward = arcOut(at + 0.01) - arcOut(at);
      solid.rib(x * arcOut(at), arcHeight(at), z * arcOut(at), x * inward, rise, z * inward, RIBBON.halfWidth * width);
    }
    solid.strip(RIBBON.steps * 2 + 2);
  }
}
