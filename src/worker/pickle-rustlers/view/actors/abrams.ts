import { damp, turnBetween } from '../../../../shared/runtime/math';
import type { GameEvent } from '../../rules/events';
import { ABRAMS } from '../../rules/tuning';
import type { Rider, World } from '../../rules/world';
import type { Scene } from '../../session/scene';
import type { Actor } from '../actor';
import { BURSTS } from '../effects/burst-table';
import { Puppet } from '../kit/puppet';
import { COLOUR } from '../models/palette';
import { ABRAMS_MODEL } from '../models/tanks';
import type { DrawingTools } from '../tools';
import { colourOf } from './cowboys';

const DROP_HEIGHT = 26;
const BARREL_AT = ABRAMS_MODEL.skeleton.barrel[0][2] - ABRAMS_MODEL.skeleton.turret[0][2];
const SMOKES_FOR_SECONDS = 4;
/** Slower than the ground goes by, or the cleats would seem to stand still. */
const SPROCKET_TURN_PER_METRE = 0.7;

export class Abrams implements Actor {
  private readonly puppet;
  private recoil = 0;
  private landing = 0;

  constructor(private readonly tools: DrawingTools) {
    this.puppet = new Puppet(tools.renderer, ABRAMS_MODEL);
  }

  react({ name }: GameEvent): void {
    if (name === 'cannon') this.recoil = 1;
    if (name === 'tankDrop' || name === 'tankIn') this.landing = 1;
  }

  update({ abrams }: World, scene: Scene): void {
    if (abrams.state === 'due' || abrams.state === 'spent') return;
    const { frame } = this.tools;
    const { root, bones, dye } = this.puppet;
    const driver = abrams.state === 'driven' ? abrams.driver : undefined;
    const falling = abrams.state === 'falling';
    const pose = driver && this.tools.poseOf(driver);
    const { x, z, heading } = pose ?? abrams;
    this.recoil = damp(this.recoil, 0, 6, frame.seconds);
    this.landing = damp(this.landing, 0, 6, frame.seconds);

    const aim = driver ? turnBetween(heading, driver.aim) : Math.sin(frame.time * 0.8) * 0.5;
    const rumble = Math.sin(frame.time * 31) * (driver?.speed ?? 0) * 0.0012;
    root.position.set(x, falling ? (abrams.seconds / ABRAMS.fallSeconds) * DROP_HEIGHT : 0, z);
    root.rotation.set(0, heading, falling ? Math.sin(frame.time * 3) * 0.12 : 0);
    root.scale.y = 1 - Math.sin(this.landing * 8) * this.landing * 0.3;
    const kick = this.recoil * 0.13;
    bones.hull.rotation.set(rumble - kick * Math.cos(aim), 0, kick * Math.sin(aim) - (driver?.steer ?? 0) * 0.04);
    bones.turret.rotation.y = aim;
    bones.barrel.position.z = BARREL_AT - this.recoil * 1.1;
    bones.sprockets.rotation.x = (pose?.travelled ?? 0) * SPROCKET_TURN_PER_METRE;
    bones.flag.rotation.y = Math.sin(frame.time * 11) * 0.3;
    bones.parachute.scale.setScalar(Number(falling));
    dye.setHex(driver ? colourOf(scene, driver) : COLOUR.pickle);
    this.puppet.settle();
    if (driver && Math.abs(driver.speed) > 2) this.raiseDust(driver);
  }

  draw({ abrams }: World): void {
    const { x, z } = this.puppet.root.position;
    this.puppet.show(abrams.state !== 'due' && abrams.state !== 'spent' && this.tools.lens.sees(x, z, 9, 40));
  }

  private raiseDust({ x, z, heading, tankSeconds }: Rider): void {
    const { particles, frame } = this.tools;
    const side = Math.random() < 0.5 ? 1.6 : -1.6;
    const sin = Math.sin(heading);
    const cos = Math.cos(heading);
    particles.stream(BURSTS.trackDust, frame.seconds, x - sin * 3.4 + cos * side, 0.3, z - cos * 3.4 - sin * side);
    if (tankSeconds < SMOKES_FOR_SECONDS)
      particles.stream(BURSTS.exhaust, frame.seconds, x - sin * 3, 1.6, z - cos * 3);
  }
}
