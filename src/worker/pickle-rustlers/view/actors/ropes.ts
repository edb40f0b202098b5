import { Vector3 } from 'three';
import { clamp, length, lerp, TAU } from '../../../../shared/runtime/math';
import { isClean } from '../../rules/streak';
import { LASSO } from '../../rules/tuning';
import type { Rider, World } from '../../rules/world';
import type { Scene } from '../../session/scene';
import type { Actor } from '../actor';
import { COLOUR, colourOfPrice } from '../models/palette';
import { blankPose, type DrawingTools } from '../tools';
import { type Cowboy, isTwirling } from './cowboy';
import { type Cowboys, colourOf } from './cowboys';
import { towHeight } from './pickles';

const LINKS = 12;
const LOOP_LINKS = 14;
const HALF_WIDTH = { plain: 0.07, charged: 0.13 };
const TWIST = 0x6e3c1a;
const WAIST = 0.85;

export class Ropes implements Actor {
  private readonly pose = blankPose();
  private readonly end = new Vector3();
  /** The two colours of the rope that is being drawn. */
  private readonly strands = { light: 0, dark: 0, halfWidth: HALF_WIDTH.plain };

  constructor(
    private readonly tools: DrawingTools,
    private readonly cowboys: Cowboys,
  ) {}

  draw({ riders, phase }: World, scene: Scene): void {
    const { strands } = this;
    for (const rider of riders) {
      const cowboy = this.cowboys.of(rider);
      if (!cowboy || !this.tools.lens.sees(rider.x, rider.z, LASSO.reach, 6)) continue;
      // A clean, full load will raise the price, and its ropes shine in the colour of the step to come.
      const charged = rider.towed.length >= LASSO.ropes && isClean(rider);
      strands.light = charged ? 0xffffff : COLOUR.rope;
      strands.dark = charged
        ? colourOfPrice(rider.streak.price + 1)
        : riders.length > 1
          ? colourOf(scene, rider)
          : TWIST;
      strands.halfWidth = charged ? HALF_WIDTH.charged : HALF_WIDTH.plain;
      this.tow(rider, cowboy);
      if (rider.throwSeconds > 0) this.cast(rider, cowboy);
      else if (isTwirling(rider) || phase === 'title' || phase === 'party') this.twirl(cowboy);
    }
  }

  private tow({ towed }: Rider, cowboy: Cowboy): void {
    for (const pickle of towed) {
      const pose = this.tools.locate(pickle, this.pose);
      this.end.set(pose.x, towHeight(pickle, pose) + WAIST, pose.z);
      const slack = pickle.ropeLength - length(pose.x - cowboy.pose.x, pose.z - cowboy.pose.z);
      const twang = Math.sin(pickle.age * 45) * Math.exp(-pickle.age * 7) * 0.7;
      this.rope(cowboy.saddle, clamp(slack * 0.8, 0.12, 1.5) + twang);
      this.loop(0.62, 0);
    }
  }

  private cast(rider: Rider, { hand }: Cowboy): void {
    const { end } = this;
    const quarry = rider.thrownAt ?? rider.friend;
    const target = quarry && this.tools.locate(quarry, this.pose);
    // A throw at nothing goes out and is hauled back.
    const share = target
      ? Math.max(0, 1 - rider.throwSeconds / LASSO.flightSeconds)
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
  }

  private twirl({ hand }: Cowboy): void {
    const { end } = this;
    const around = this.tools.frame.time * 14;
    end.set(hand.x + Math.sin(around) * 0.35, hand.y + 1.7, hand.z + Math.cos(around) * 0.35);
    this.loop(1.15, 0.2);
    end.x -= Math.sin(around) * 1.15;
    end.z -= Math.cos(around) * 1.15;
    this.rope(hand, 0.15);
  }

  /** From a point to `end`, hanging by `sag` in the middle. */
  private rope(from: Vector3, sag: number): void {
    const { solid } = this.tools;
    const { light, dark, halfWidth } = this.strands;
    const { x, y, z } = this.end;
    for (let link = 0; link <= LINKS; link++) {
      const share = link / LINKS;
      const height = Math.max(0.12, lerp(from.y, y, share) - sag * 4 * share * (1 - share));
      const rise = y - from.y - sag * 4 * (1 - 2 * share);
      solid.ink(link % 2 ? dark : light);
      solid.rib(lerp(from.x, x, share), height, lerp(from.z, z, share), x - from.x, rise, z - from.z, halfWidth);
    }
    solid.strip(LINKS * 2 + 2);
  }

  private loop(radius: number, wobble: number): void {
    const { solid, frame, lens } = this.tools;
    const { light, dark, halfWidth } = this.strands;
    const { x, y, z } = this.end;
    for (let link = 0; link <= LOOP_LINKS; link++) {
      const around = (link * TAU) / LOOP_LINKS;
      const sin = Math.sin(around);
      const cos = Math.cos(around);
      // Tipped toward the camera, so that it is never seen as a line.
      const tilt = (sin * lens.forward.x + cos * lens.forward.z) * 2.2;
      const height = y + (Math.sin(around + frame.time * 14) * 0.6 + tilt) * wobble;
      solid.ink(link % 2 ? dark : light);
      solid.point(x + sin * (radius - 0.05), height + halfWidth, z + cos * (radius - 0.05));
      solid.point(x + sin * (radius + 0.05), height - halfWidth, z + cos * (radius + 0.05));
    }
    solid.strip(LOOP_LINKS * 2 + 2);
  }
}
