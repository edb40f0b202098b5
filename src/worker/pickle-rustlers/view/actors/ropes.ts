import { Vector3 } from 'three';
import { clamp, lerp, TAU } from '../../../../shared/runtime/math';
import { LASSO } from '../../rules/tuning';
import type { World } from '../../rules/world';
import { COLOUR } from '../models/palette';
import { type Actor, blankPose, type Stage } from '../stage';
import { type Cowboy, isTwirling } from './cowboy';
import { towHeight } from './pickles';

const LINKS = 16;
const HALF_WIDTH = 0.07;
const TWIST = 0x6e3c1a;
const WAIST = 0.85;

export class Ropes implements Actor {
  private readonly pose = blankPose();
  private readonly end = new Vector3();

  constructor(
    private readonly stage: Stage,
    private readonly cowboy: Cowboy,
  ) {}

  draw({ riders: [rider], phase }: World): void {
    const { stage, end } = this;
    const { hand, saddle } = this.cowboy;
    const { time } = stage.frame;
    for (const pickle of rider.towed) {
      const pose = stage.locate(pickle, this.pose);
      end.set(pose.x, towHeight(pickle, pose) + WAIST, pose.z);
      const slack = pickle.ropeLength - Math.sqrt((pose.x - stage.rider.x) ** 2 + (pose.z - stage.rider.z) ** 2);
      const twang = Math.sin(pickle.age * 45) * Math.exp(-pickle.age * 7) * 0.7;
      this.rope(saddle, clamp(slack * 0.8, 0.12, 1.5) + twang);
      this.loop(0.64, 0);
    }

    if (rider.throwSeconds > 0) {
      const target = rider.thrownAt && stage.locate(rider.thrownAt, this.pose);
      // A throw at nothing goes out and is hauled back.
      const share = target
        ? 1 - rider.throwSeconds / LASSO.flightSeconds
        : Math.sin((rider.throwSeconds / LASSO.missSeconds) * Math.PI);
      const reach = LASSO.reach * 0.7;
      end.set(
        target?.x ?? hand.x + Math.sin(rider.heading) * reach,
        1.6,
        target?.z ?? hand.z + Math.cos(rider.heading) * reach,
      );
      end.lerp(hand, 0.85 * (1 - share)).y += Math.sin(share * Math.PI) * 1.2;
      this.rope(hand, -0.9 * share);
      this.loop(lerp(1, 1.5, share), 0.15);
    } else if (isTwirling(rider) || phase === 'title' || phase === 'party') {
      end.set(hand.x + Math.sin(time * 14) * 0.35, hand.y + 1.5, hand.z + Math.cos(time * 14) * 0.35);
      this.loop(1.15, 0.2);
      end.x -= Math.sin(time * 14) * 1.15;
      end.z -= Math.cos(time * 14) * 1.15;
      this.rope(hand, 0.15);
    }
  }

  /** From a point to `end`, hanging by `sag` in the middle. */
  private rope(from: Vector3, sag: number): void {
    const { solid } = this.stage;
    const { x, y, z } = this.end;
    for (let link = 0; link <= LINKS; link++) {
      const share = link / LINKS;
      const height = Math.max(0.12, lerp(from.y, y, share) - sag * 4 * share * (1 - share));
      const rise = y - from.y - sag * 4 * (1 - 2 * share);
      solid.ink(link % 2 ? TWIST : COLOUR.rope);
      solid.rib(lerp(from.x, x, share), height, lerp(from.z, z, share), x - from.x, rise, z - from.z, HALF_WIDTH);
    }
    solid.strip(LINKS * 2 + 2);
  }

  private loop(radius: number, wobble: number): void {
    const { solid, frame, lens } = this.stage;
    const { x, y, z } = this.end;
    const links = 20;
    for (let link = 0; link <= links; link++) {
      const sin = Math.sin((link * TAU) / links);
      const cos = Math.cos((link * TAU) / links);
      // Tipped toward the camera, so that it is never seen as a line.
      const tilt = (sin * lens.forward.x + cos * lens.forward.z) * 2.2;
      const height = y + (Math.sin((link * TAU) / links + frame.time * 14) * 0.6 + tilt) * wobble;
      solid.ink(link % 2 ? TWIST : COLOUR.rope);
      solid.point(x + sin * (radius - 0.05), height + 0.08, z + cos * (radius - 0.05));
      solid.point(x + sin * (radius + 0.05), height - 0.08, z + cos * (radius + 0.05));
    }
    solid.strip(links * 2 + 2);
  }
}
