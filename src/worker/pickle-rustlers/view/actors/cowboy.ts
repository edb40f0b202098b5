import { Vector3 } from 'three';
import { clamp, damp, lerp, smoothstep, TAU, turnBetween } from '../../../../shared/runtime/math';
import type { GameEvent } from '../../rules/events';
import { STRIDE } from '../../rules/player/riding';
import { isDown } from '../../rules/riders';
import { RIDING } from '../../rules/tuning';
import type { Rider, World } from '../../rules/world';
import type { Puppet } from '../kit/puppet';
import { type CowboyBone, HAT_ABOVE_NECK, HORSE_BONES } from '../models/cowboy';
import { LEGS } from '../models/horse';
import { TURRET_ROOF } from '../models/tanks';
import { blankPose, type DrawingTools } from '../tools';

/** Where in the stride each leg falls, and its shin. */
const GALLOP = LEGS.map((leg, index) => ({ leg, shin: `${leg}Shin` as const, beat: [0, 0.7, 2.9, 3.6][index] ?? 0 }));
const LEAP_HEIGHT = 1.9;
/** The horse comes along in the tank, standing on the turret. A gunner sits in a hatch beside it. */
const ON_TANK = { size: 0.68, behind: 0.1 };
const IN_HATCH = { aside: 1, y: TURRET_ROOF - 2.5 };
const HAT_FLIGHT = { seconds: 0.7, height: 2.6 };

/** Poses one horse and rider. */
export class Cowboy {
  readonly pose = blankPose();
  /** Where the lasso and the tow ropes begin. */
  readonly hand = new Vector3();
  readonly saddle = new Vector3();
  /** Each of these runs from 0 to 1. */
  hurt = 0;
  private recoil = 0;
  private twirl = 0;
  private aiming = 0;
  private rearing = 0;
  private mounted = 0;
  private fallen = 0;
  private hatFlight = 1;

  constructor(
    private readonly tools: DrawingTools,
    readonly puppet: Puppet<CowboyBone>,
  ) {}

  reset(): void {
    this.mounted = this.rearing = this.hurt = this.fallen = 0;
  }

  react({ name }: GameEvent): void {
    if (name === 'shotgun') this.recoil = this.aiming = 1;
    if (name === 'cry' || name === 'winged') this.hurt = 1;
    if (name === 'winged' || name === 'streakUp' || name === 'trainHit') this.hatFlight = 0;
  }

  update(rider: Rider, phase: World['phase']): void {
    const { tools, pose, puppet } = this;
    const { seconds, time } = tools.frame;
    const { root, bones } = puppet;
    tools.locate(rider, pose);
    const cheering = phase === 'party' || (phase === 'won' && rider.speed < 3 && !isDown(rider));
    this.recoil = damp(this.recoil, 0, 11, seconds);
    this.hurt = damp(this.hurt, 0, 5, seconds);
    this.aiming = damp(this.aiming, Number(rider.mark !== undefined || rider.rival !== undefined), 7, seconds);
    this.twirl = damp(this.twirl, Number(isTwirling(rider) || cheering || phase === 'title'), 16, seconds);
    this.rearing = damp(this.rearing, cheering ? 0.75 + Math.sin(time * 3) * 0.25 : 0, 6, seconds);
    this.mounted = damp(this.mounted, Number(rider.tankSeconds > 0), 9, seconds);
    this.fallen = damp(this.fallen, Number(isDown(rider) && rider.speed < 3), 6, seconds);
    this.hatFlight = Math.min(1, this.hatFlight + seconds / HAT_FLIGHT.seconds);

    const leap = rider.leapSeconds > 0 ? 1 - rider.leapSeconds / RIDING.leapSeconds : 0;
    const pace = smoothstep(0, 10, rider.speed) * (1 - this.mounted);
    const stride = (pose.travelled / STRIDE) * TAU;
    const behind = this.mounted * ON_TANK.behind;
    const lift = Math.sin(leap * Math.PI) * LEAP_HEIGHT + Math.sin(this.mounted * Math.PI) * 2;
    const bounce = (Math.sin(stride + 1.2) + 0.8) * 0.16 * pace + this.rearing * 0.4 - this.fallen * 1.05;
    const y = lift + bounce + this.mounted * TURRET_ROOF;
    root.position.set(pose.x - Math.sin(pose.heading) * behind, y, pose.z - Math.cos(pose.heading) * behind);
    root.rotation.set(0, pose.heading - rider.steer * 0.24 * pace, rider.steer * 0.2 * pace);
    root.scale.setScalar(lerp(1, ON_TANK.size, this.mounted));
    if (rider.gunnerOf) this.manTheGun();
    const pitch = Math.cos(stride) * 0.09 * pace - Math.sin(leap * TAU) * 0.4 - this.rearing * 0.7;
    bones.body.rotation.set(pitch, Math.sin(stride) * 0.05 * pace, 0);
    this.gallop(stride, pace, Math.max(Math.sin(leap * Math.PI), this.fallen * 1.3), rider.steer);
    this.sit(rider, stride, pace, phase === 'sundown' || isDown(rider));
    if (phase === 'title') bones.head.rotation.y = -0.75;

    puppet.settle(rider.gunnerOf ? HORSE_BONES : 0);
    this.hand.set(-0.04, 0, 0.85).applyMatrix4(bones.ropeArm.matrixWorld);
    this.saddle.set(0, 0.85, -0.55).applyMatrix4(bones.body.matrixWorld);
  }

  private manTheGun(): void {
    const { root } = this.puppet;
    const { x, z, heading } = this.pose;
    root.position.set(x - Math.cos(heading) * IN_HATCH.aside, IN_HATCH.y, z + Math.sin(heading) * IN_HATCH.aside);
    root.scale.setScalar(1);
  }

  private gallop(stride: number, pace: number, stretch: number, steer: number): void {
    const { bones } = this.puppet;
    const { time } = this.tools.frame;
    for (const { leg, shin, beat } of GALLOP) {
      const fore = beat > 2;
      const pawing = this.rearing * (fore ? Math.sin(time * 11 + beat * 4) * 0.5 - 0.7 : 0.7);
      bones[leg].rotation.x = lerp(Math.sin(stride + beat) * 0.85 * pace, fore ? -1.1 : 1.1, stretch) + pawing;
      const tucked = Math.max(0, -Math.cos(stride + beat + 0.5)) * 1.4 * pace;
      bones[shin].rotation.x =
        lerp(tucked, fore ? 1.5 : 0.3, stretch * (1 - this.fallen)) + (fore ? this.rearing * 1.3 : 0);
    }
    const nod = lerp(0.15 + Math.sin(time * 1.7) * 0.07, 0.2 - Math.cos(stride) * 0.16, pace);
    bones.neck.rotation.set(
      nod + this.rearing * 0.3 + this.fallen * 0.75,
      Math.sin(time * 1.1) * lerp(0.7, 0.12, pace) - steer * 0.55,
      0,
    );
    bones.tail.rotation.set(pace * (0.6 + Math.sin(stride) * 0.3), Math.sin(time * 4.1) * 0.45 + steer * 0.5, 0);
  }

  private sit(rider: Rider, stride: number, pace: number, beaten: boolean): void {
    const { torso, head, hat, ropeArm, gunArm } = this.puppet.bones;
    const { time } = this.tools.frame;
    const aim = turnBetween(this.pose.heading, rider.aim) * this.aiming;
    const twist = clamp(aim * 0.6, -1.4, 1.4);
    const crouch = smoothstep(7, 22, rider.speed) * 0.35 + Math.sin(stride - 0.6) * 0.1 * pace + this.rearing * 0.5;
    const lean = beaten ? 0.6 + Math.sin(time * 9) * 0.06 : crouch - this.recoil * 0.45 - this.hurt * 0.5;
    torso.rotation.set(lean, twist, rider.steer * 0.22 * pace);
    head.rotation.set(beaten ? 0.5 : -crouch * 0.6, Math.sin(time * 24) * this.hurt * 0.7, 0);
    hat.position.y = HAT_ABOVE_NECK + Math.sin(this.hatFlight * Math.PI) * HAT_FLIGHT.height;
    hat.rotation.x = this.hatFlight * TAU;
    const throwing = rider.throwSeconds > 0;
    ropeArm.rotation.set(
      throwing ? -0.4 : lerp(0.6, -1.05 + Math.sin(time * 14) * 0.16, this.twirl),
      throwing ? 0 : lerp(0.1, -2.3, this.twirl),
      0,
    );
    const reloading = rider.shells === 0 ? Math.sin(rider.reloadSeconds * 9) * 0.35 + 0.6 : 0;
    gunArm.rotation.set(
      lerp(-0.95, -crouch, this.aiming) - this.recoil * 0.7 + reloading,
      aim - twist + (1 - this.aiming) * 0.9,
      0,
    );
  }
}

/** The loop goes up as soon as there is something in reach, which says "throw now" without a word. */
export function isTwirling({ ringed, friend, throwSeconds }: Rider): boolean {
  return (ringed !== undefined || friend !== undefined) && throwSeconds === 0;
}
