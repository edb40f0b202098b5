import { damp, turnBetween } from '../../../../shared/runtime/math';
import type { GameEvent } from '../../rules/events';
import { ABRAMS } from '../../rules/tuning';
import type { World } from '../../rules/world';
import { BURSTS } from '../effects/burst-table';
import { Puppet } from '../kit/puppet';
import { ABRAMS_MODEL } from '../models/tanks';
import type { Actor, Stage } from '../stage';

const DROP_HEIGHT = 26;
const BARREL_AT = ABRAMS_MODEL.skeleton.barrel[0][2] - ABRAMS_MODEL.skeleton.turret[0][2];
const SMOKES_FOR_SECONDS = 4;

export class Abrams implements Actor {
  private readonly puppet;
  private recoil = 0;
  private landing = 0;

  constructor(private readonly stage: Stage) {
    this.puppet = new Puppet(stage.renderer, ABRAMS_MODEL);
  }

  react({ name }: GameEvent): void {
    if (name === 'cannon') this.recoil = 1;
    if (name === 'tankDrop' || name === 'tankIn') this.landing = 1;
  }

  draw({ abrams, riders: [rider] }: World): void {
    const { frame, lens, particles } = this.stage;
    const { root, bones } = this.puppet;
    const driven = abrams.state === 'driven';
    const falling = abrams.state === 'falling';
    const { x, z, heading } = driven ? this.stage.rider : abrams;
    const speed = driven ? Math.abs(rider.speed) : 0;
    this.recoil = damp(this.recoil, 0, 6, frame.seconds);
    this.landing = damp(this.landing, 0, 6, frame.seconds);

    const aim = driven ? turnBetween(heading, rider.aim) : Math.sin(frame.time * 0.8) * 0.5;
    const rumble = Math.sin(frame.time * 31) * speed * 0.0012;
    root.position.set(x, falling ? (abrams.seconds / ABRAMS.fallSeconds) * DROP_HEIGHT : 0, z);
    root.rotation.set(0, heading, falling ? Math.sin(frame.time * 3) * 0.12 : 0);
    root.scale.y = 1 - Math.sin(this.landing * 8) * this.landing * 0.3;
    const kick = this.recoil * 0.13;
    bones.hull.rotation.set(rumble - kick * Math.cos(aim), 0, kick * Math.sin(aim) - (driven ? rider.steer * 0.04 : 0));
    bones.turret.rotation.y = aim;
    bones.barrel.position.z = BARREL_AT - this.recoil * 1.1;
    bones.parachute.scale.setScalar(Number(falling));
    const present = driven || falling || abrams.state === 'parked';
    this.puppet.finish(present && (lens.sees(x, z, 6, 40) || lens.seesShadow(x, z, 4, 3)));

    if (speed < 2) return;
    const side = Math.random() < 0.5 ? 1.6 : -1.6;
    const sin = Math.sin(heading);
    const cos = Math.cos(heading);
    particles.stream(BURSTS.trackDust, frame.seconds, x - sin * 2.6 + cos * side, 0.3, z - cos * 2.6 - sin * side);
    if (rider.tankSeconds < SMOKES_FOR_SECONDS)
      particles.stream(BURSTS.exhaust, frame.seconds, x - sin * 2.6, 1.6, z - cos * 2.6);
  }
}
