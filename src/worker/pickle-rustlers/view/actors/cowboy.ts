import { Vector3 } from 'three';
import { clamp, damp, lerp, smoothstep, TAU, turnBetween } from '../../../../shared/runtime/math';
import type { GameEvent } from '../../rules/events';
import { STRIDE } from '../../rules/player/riding';
import { RIDING } from '../../rules/tuning';
import type { Rider, World } from '../../rules/world';
import { BURSTS } from '../effects/burst-table';
import { Puppet } from '../kit/puppet';
import { COWBOY, type CowboyBone, LEGS } from '../models/cowboy';
import { TURRET_ROOF } from '../models/tanks';
import type { Actor, Stage } from '../stage';

/** Where in the stride each leg falls, and its shin. */
const GALLOP = LEGS.map((leg, index) => ({ leg, shin: `${leg}Shin` as const, beat: [0, 0.7, 2.9, 3.6][index] ?? 0 }));
const LEAP_HEIGHT = 1.9;
/** The horse comes along in the tank, standing on the turret. */
const ON_TANK = { size: 0.72, behind: 0.3 };

export class Cowboy implements Actor {
  /** Where the lasso and the tow ropes begin. */
  readonly hand = new Vector3();
  readonly saddle = new Vector3();
  private readonly puppet: Puppet<CowboyBone>;
  private recoil = 0;
  private hurt = 0;
  private twirl = 0;
  private aiming = 0;
  private rearing = 0;
  private mounted = 0;

  constructor(private readonly stage: Stage) {
    this.puppet = new Puppet(stage.renderer, COWBOY);
  }

  enter(): void {
    this.mounted = this.rearing = this.hurt = 0;
  }

  react({ name }: GameEvent): void {
    if (name === 'shotgun') this.recoil = this.aiming = 1;
    if (name === 'cry') this.hurt = 1;
  }

  draw({ riders: [rider], phase }: World): void {
    const { frame, rider: pose, settings, particles } = this.stage;
    const { seconds } = frame;
    const { root, bones, flashAndOpacity } = this.puppet;
    const cheering = phase === 'party' || (phase === 'won' && rider.speed < 3);
    this.recoil = damp(this.recoil, 0, 11, seconds);
    this.hurt = damp(this.hurt, 0, 5, seconds);
    this.aiming = damp(this.aiming, Number(rider.mark !== undefined), 7, seconds);
    this.twirl = damp(this.twirl, Number(isTwirling(rider) || cheering || phase === 'title'), 16, seconds);
    this.rearing = damp(this.rearing, cheering ? 0.75 + Math.sin(frame.time * 3) * 0.25 : 0, 6, seconds);
    this.mounted = damp(this.mounted, Number(rider.tankSeconds > 0), 9, seconds);

    const leap = rider.leapSeconds > 0 ? 1 - rider.leapSeconds / RIDING.leapSeconds : 0;
    const pace = smoothstep(0, 10, rider.speed) * (1 - this.mounted);
    const stride = (pose.travelled / STRIDE) * TAU;
    const behind = this.mounted * ON_TANK.behind;
    const lift =
      Math.sin(leap * Math.PI) * LEAP_HEIGHT + Math.sin(this.mounted * Math.PI) * 2 + this.mounted * TURRET_ROOF;
    const bounce = (Math.sin(stride + 1.2) + 0.8) * 0.16 * pace + this.rearing * 0.3;
    root.position.set(
      pose.x - Math.sin(pose.heading) * behind,
      lift + bounce,
      pose.z - Math.cos(pose.heading) * behind,
    );
    root.rotation.set(0, pose.heading - rider.steer * 0.16 * pace, rider.steer * 0.2 * pace);
    root.scale.setScalar(lerp(1, ON_TANK.size, this.mounted));
    bones.body.rotation.x = Math.cos(stride) * 0.09 * pace - Math.sin(leap * TAU) * 0.4 - this.rearing * 0.7;
    this.gallop(stride, pace, Math.sin(leap * Math.PI), rider.steer);
    this.sit(rider, stride, pace, phase === 'tears' || phase === 'sundown');

    if (phase === 'title') bones.head.rotation.y = -0.75;

    flashAndOpacity.x = settings.flashes ? this.hurt * 0.8 : 0;
    this.puppet.finish(true);
    this.hand.set(-0.04, 0, 0.85).applyMatrix4(bones.ropeArm.matrixWorld);
    this.saddle.set(0, 0.75, -0.7).applyMatrix4(bones.body.matrixWorld);
    if (phase === 'tears' || (rider.safeSeconds > 0 && this.hurt > 0.001)) {
      particles.stream(BURSTS.tears, seconds, pose.x, root.position.y + 3.8, pose.z);
    }
  }

  private gallop(stride: number, pace: number, flight: number, steer: number): void {
    const { bones } = this.puppet;
    const { time } = this.stage.frame;
    for (const { leg, shin, beat } of GALLOP) {
      const fore = beat > 2;
      const pawing = this.rearing * (fore ? Math.sin(time * 11 + beat * 4) * 0.5 - 0.7 : 0.7);
      bones[leg].rotation.x = lerp(Math.sin(stride + beat) * 0.85 * pace, fore ? -1.1 : 1.1, flight) + pawing;
      const tucked = Math.max(0, -Math.cos(stride + beat + 0.5)) * 1.4 * pace;
      bones[shin].rotation.x = lerp(tucked, fore ? 1.5 : 0.3, flight) + (fore ? this.rearing * 1.3 : 0);
    }
    const nod = lerp(Math.sin(time * 1.7) * 0.07, 0.22 - Math.cos(stride) * 0.16, pace);
    bones.neck.rotation.set(nod + this.rearing * 0.3, -steer * 0.4, 0);
    bones.tail.rotation.set(pace * (0.75 + Math.sin(stride) * 0.3), Math.sin(time * 3.1) * 0.3 + steer * 0.5, 0);
  }

  private sit(rider: Rider, stride: number, pace: number, beaten: boolean): void {
    const { torso, head, ropeArm, gunArm } = this.puppet.bones;
    const { frame, rider: pose } = this.stage;
    const aim = turnBetween(pose.heading, rider.aim) * this.aiming;
    const twist = clamp(aim * 0.6, -1.4, 1.4);
    const crouch = smoothstep(7, 22, rider.speed) * 0.5 + Math.sin(stride - 0.6) * 0.1 * pace + this.rearing * 0.5;
    torso.rotation.set(beaten ? 0.6 : crouch - this.recoil * 0.45 - this.hurt * 0.5, twist, rider.steer * 0.22 * pace);
    head.rotation.set(beaten ? 0.5 : -crouch * 0.6, Math.sin(frame.time * 24) * this.hurt * 0.7, 0);
    const throwing = rider.throwSeconds > 0;
    ropeArm.rotation.set(
      throwing ? -0.4 : lerp(0.6, -1.05 + Math.sin(frame.time * 14) * 0.16, this.twirl),
      throwing ? 0 : lerp(0.35, -2.3, this.twirl),
      0,
    );
    const reloading = rider.shells === 0 ? Math.sin(rider.reloadSeconds * 9) * 0.35 + 0.6 : 0;
    gunArm.rotation.set(
      lerp(-0.95, -crouch, this.aiming) - this.recoil * 0.7 + reloading,
      aim - twist + (1 - this.aiming) * 0.7,
      0,
    );
  }
}

/** The loop goes up as soon as a pickle is in reach, which says "throw now" without a word. */
export function isTwirling({ ringed, throwSeconds }: Rider): boolean {
  return ringed !== undefined && throwSeconds === 0;
}
