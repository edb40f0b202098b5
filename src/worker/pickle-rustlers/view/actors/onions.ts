import { clamp, lerpAngle } from '../../../../shared/runtime/math';
import type { GameEvent } from '../../rules/events';
import { isOnion } from '../../rules/foes/foe';
import { HURT_SECONDS } from '../../rules/foes/peeling';
import { ONION, ONION_TANK, PACE } from '../../rules/tuning';
import type { Foe, World } from '../../rules/world';
import type { Actor } from '../actor';
import { BURSTS } from '../effects/burst-table';
import { Herd } from '../kit/herd';
import { Prop } from '../kit/props';
import { onionModel, outlawHat } from '../models/onion';
import { COLOUR } from '../models/palette';
import { onionTankModel } from '../models/tanks';
import { blankPose, type DrawingTools, type Pose } from '../tools';

const WADDLE_METRES = 0.42;
const LOST_HAT = { count: 5, seconds: 2.6, upward: 13, gravity: 24 };

/** The outlaws, their tanks, and the hats that they leave behind. */
export class Onions implements Actor {
  private readonly onions: Herd;
  private readonly tanks: Herd;
  private readonly hat = new Prop(outlawHat);
  private readonly lostHats = Array.from({ length: LOST_HAT.count }, () => ({ x: 0, z: 0, size: 1, age: 0 }));
  private readonly pose = blankPose();
  private hatsLost = 0;

  constructor(private readonly tools: DrawingTools) {
    this.onions = new Herd(tools.renderer, tools.lens, onionModel, { capacity: 96, coarsens: true });
    this.tanks = new Herd(tools.renderer, tools.lens, onionTankModel, { capacity: 4, coarsens: false });
  }

  enter(): void {
    for (const hat of this.lostHats) hat.age = LOST_HAT.seconds;
  }

  react({ name, x, z, value: radius }: GameEvent): void {
    const hat = this.lostHats[this.hatsLost % LOST_HAT.count];
    if (name !== 'pop' || !hat || radius > 2) return;
    this.hatsLost++;
    hat.x = x;
    hat.z = z;
    hat.size = radius;
    hat.age = 0;
  }

  update({ foes }: World): void {
    const { particles, frame } = this.tools;
    for (const hat of this.lostHats) hat.age += frame.seconds;
    for (const { kind, layers, x, z } of foes) {
      if (kind === 'tank' && layers <= ONION_TANK.armour / 2) particles.stream(BURSTS.exhaust, frame.seconds, x, 3, z);
    }
  }

  draw(world: World): void {
    for (const foe of world.foes) {
      const pose = this.tools.locate(foe, this.pose);
      if (!this.tools.lens.sees(pose.x, pose.z, foe.radius + 2, 5)) continue;
      if (isOnion(foe)) this.waddle(foe, pose);
      else if (foe.kind === 'tank') this.roll(foe, pose, ONION_TANK.lobEvery * PACE[world.pace].foeInterval);
    }
    this.tossHats();
    this.onions.finish();
    this.tanks.finish();
  }

  private waddle(onion: Foe, { x, z, heading, travelled }: Pose): void {
    const { tools } = this;
    const { state, stateSeconds, radius, layers } = onion;
    const step = Math.sin(Math.min(travelled, travelled * 0.5 + onion.age * 2) / WADDLE_METRES / radius);
    const hurt = onion.hurtSeconds / HURT_SECONDS;
    const crouch = state === 'crouch' ? 1 - stateSeconds / ONION.crouchSeconds : 0;
    const lunge = state === 'lunge' ? Math.sin((stateSeconds / ONION.lungeSeconds) * Math.PI) : 0;
    const reel = state === 'dazed' ? Math.sin(tools.frame.time * 13) * 0.3 : 0;
    const y = lunge * 1.3 + Math.abs(step) * 0.16;
    const size = (radius + 0.22) * Math.min(1, 0.3 + onion.age * 3);
    this.onions
      .add(x, y, z, lerpAngle(heading, tools.towardEye(x, z), state === 'walk' ? 0.25 : 0) + reel)
      .stance(
        lunge * 0.55 - hurt * 0.6 - crouch * 0.25,
        step * 0.17 + reel,
        size,
        1 - crouch * 0.38 - hurt * 0.35 + lunge * 0.25,
      )
      .gestures(
        step,
        state === 'flee' ? 1.3 : Math.max(lunge, hurt, step * 0.15),
        Number(layers < 2),
        Number(onion.kind !== 'thief'),
      )
      .dye(COLOUR.onion[layers] ?? 0, tools.settings.flashes ? hurt * 0.9 : 0);
    tools.castShadow(x, z, size, y, y + size * 2.5);
  }

  private roll(tank: Foe, { x, z, heading }: Pose, lobEvery: number): void {
    const { tools } = this;
    const { time } = tools.frame;
    const recoil = clamp(1 - (lobEvery - tank.attackSeconds) * 3, 0, 1);
    const hurt = tank.hurtSeconds / HURT_SECONDS;
    this.tanks
      .add(x, 0, z, heading)
      .stance(Math.sin(time * 17) * 0.015 - recoil * 0.15, hurt * 0.12, 1, 1 - recoil * 0.15)
      .gestures(recoil, 0, 0, 0)
      .dye(0xffffff, tools.settings.flashes ? hurt * 0.7 : 0);
    tools.castShadow(x, z, 2.4, 0, 3.6);
  }

  private tossHats(): void {
    const { seconds, upward, gravity } = LOST_HAT;
    for (const hat of this.lostHats) {
      if (hat.age >= seconds) continue;
      const flown = Math.min(hat.age, 1.2);
      const y = Math.max(0.1, 1.8 + upward * flown - (gravity / 2) * flown * flown);
      const size = hat.size * Math.min(1, (seconds - hat.age) * 4, (this.tools.lens.metresTo(hat.x, hat.z) - 8) / 6);
      if (size <= 0) continue;
      this.tools.props.place(this.hat, hat.x, y, hat.z, flown * 9, (flown / 1.2) * Math.PI * 2, 0, size);
    }
  }
}
