import type { Cue } from '../../../shared/pickle-rustlers/protocol';
import { clamp, damp, lerp, smoothstep, turnBetween } from '../../../shared/runtime/math';
import { distance } from '../rules/bodies';
import type { GameEvent } from '../rules/events';
import { duskOf } from '../rules/sundown';
import { MOUNTS } from '../rules/tuning';
import type { World } from '../rules/world';
import { NIGHT, SUN, setDaylight } from './daylight';
import type { Actor, Stage } from './stage';

/** Each figure is for a wide screen, then for a tall one. `aside` moves the subject left in the picture. */
// biome-ignore format: a table
const SHOTS = {
  chase: { back: [15, 16], height: [8.6, 11.5], pitch: [0.275, 0.34], lens: [56, 76], aside: [0, 0] },
  title: { back: [14.5, 19], height: [3.6, 4.6], pitch: [-0.015, 0.05], lens: [46, 74], aside: [-0.09, 0] },
  party: { back: [31, 31], height: [5, 6], pitch: [-0.15, 0.2], lens: [54, 92], aside: [0.26, 0] },
} as const;

const CHASE = { followPerSecond: 4.2, lead: 0.2, roll: 0.022, speedLens: 9, tankBack: 1.22, kingBack: 1.15 };
/** The title's camera rides ahead of the horse and outside it, with the sun always at one spot in the picture. */
const TITLE = { ahead: 2.05, sunAside: -0.02 };
const DAWN = { seconds: 1.3, swing: 1.1 };
/** At the day's end it comes round to the rider's face, and makes room for the poster. */
const CURTAIN = { swing: 2.2, perSecond: 0.9, aside: 0.36, lift: 0.5 };
// biome-ignore format: a table
const JOLTS: Partial<Record<Cue, number>> = {
  shotgun: 0.22, cannon: 0.5, blast: 0.5, bump: 0.35, cry: 0.55, land: 0.18, flatten: 0.3, pop: 0.15,
  tankDrop: 0.7, tankIn: 0.4, wreck: 0.8, kingStomp: 1.1, kingRoar: 0.4, kingDown: 1.2,
};

/** Moves the camera and the sun. It draws first, since everything else is culled by its view. */
export class Director implements Actor {
  private heading = 0;
  private age = 0;
  private jolt = 0;
  private rush = 0;
  private steer = 0;
  private distance = 1;
  private lookUp = 0;
  private curtain = 0;

  constructor(private readonly stage: Stage) {}

  enter({ riders: [rider] }: World): void {
    this.heading = rider.heading;
    this.age = this.jolt = this.rush = this.steer = this.lookUp = this.curtain = 0;
    this.distance = 1;
  }

  react(event: GameEvent, { riders: [rider], phase }: World): void {
    const nearness = clamp(1.3 - distance(event, rider) / 40, 0, 1);
    if (phase !== 'title') this.jolt = Math.max(this.jolt, (JOLTS[event.name] ?? 0) * nearness);
  }

  draw(world: World): void {
    const { rider, frame, renderer } = this.stage;
    this.stage.locate(world.riders[0], rider);
    this.age += frame.seconds;
    let turn = 0;
    if (world.phase === 'title') {
      const heading = rider.heading + TITLE.ahead;
      turn = heading + TITLE.sunAside - lerp(SUN.heading[0], SUN.heading[1], duskOf(world));
      this.shoot(SHOTS.title, rider.x, rider.z, heading);
    } else if (world.phase === 'party') this.shoot(SHOTS.party, 0, 0, Math.sin(this.age * 0.15) * 0.25 - 0.15);
    else this.chase(world);
    setDaylight(renderer.uniforms, world.phase === 'party' ? NIGHT * 0.92 : duskOf(world), world.plan.storm, turn);
  }

  private chase({ riders: [rider], foes, phase }: World): void {
    const { frame, settings, rider: pose } = this.stage;
    const { seconds } = frame;
    const motion = Number(settings.shake);
    let king: World['foes'][number] | undefined;
    for (const foe of foes) if (foe.kind === 'king') king = foe;

    // It looks a little into the turn, where the rider is about to be.
    this.steer = damp(this.steer, rider.steer, 3, seconds);
    this.heading += damp(
      0,
      turnBetween(this.heading, pose.heading - this.steer * CHASE.lead),
      CHASE.followPerSecond,
      seconds,
    );
    this.rush = damp(this.rush, motion * smoothstep(MOUNTS.horse.cruise, MOUNTS.horse.sauced, rider.speed), 3, seconds);
    this.distance = damp(
      this.distance,
      rider.tankSeconds > 0 ? CHASE.tankBack : king ? CHASE.kingBack : 1,
      2.5,
      seconds,
    );
    this.lookUp = damp(this.lookUp, king?.state === 'entrance' ? 0.12 : 0, 3, seconds);
    this.curtain = damp(this.curtain, Number(phase !== 'riding'), CURTAIN.perSecond, seconds);
    this.jolt = damp(this.jolt, 0, 9, seconds);

    const dawn = motion * (1 - smoothstep(0, DAWN.seconds, this.age));
    this.shoot(
      SHOTS.chase,
      pose.x,
      pose.z,
      this.heading + dawn * DAWN.swing + motion * this.curtain ** 2 * CURTAIN.swing,
    );
  }

  private shoot(shot: (typeof SHOTS)[keyof typeof SHOTS], x: number, z: number, heading: number): void {
    const { lens, settings, frame, renderer } = this.stage;
    const tall = smoothstep(1.45, 0.45, lens.camera.aspect);
    // On a wider screen the subject stands further aside, clear of the poster.
    const wide = clamp(lens.camera.aspect / 1.6, 1, 1.5);
    const back = lerp(shot.back[0], shot.back[1], tall) * this.distance;
    const jolt = settings.shake ? this.jolt : 0;
    lens.eye.set(
      x - Math.sin(heading) * back,
      lerp(shot.height[0], shot.height[1], tall) * this.distance,
      z - Math.cos(heading) * back,
    );

    lens.aim(
      heading -
        lerp((shot.aside[0] + this.curtain * CURTAIN.aside) * wide, shot.aside[1], tall) +
        Math.sin(frame.time * 53) * jolt * 0.016,
      lerp(shot.pitch[0], shot.pitch[1] + this.curtain * CURTAIN.lift, tall) -
        this.lookUp +
        Math.cos(frame.time * 61) * jolt * 0.024,
      settings.shake ? -this.steer * CHASE.roll : 0,
      lerp(shot.lens[0], shot.lens[1], tall) + this.rush * CHASE.speedLens,
    );
    renderer.uniforms.focus.value.set(x, 0, z);
  }
}
