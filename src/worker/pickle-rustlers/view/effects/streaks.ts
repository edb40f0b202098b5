import { damp, TAU } from '../../../../shared/runtime/math';
import type { GameEvent } from '../../rules/events';
import { isThreatened } from '../../rules/threats';
import type { Rider, World } from '../../rules/world';
import type { Actor } from '../actor';
import { JAR_SHAPE } from '../models/jar';
import { COLOUR, colourOfPrice } from '../models/palette';
import type { DrawingTools } from '../tools';
import { BURSTS, FIREWORKS } from './burst-table';
import { Trail } from './trail';

const TRAIL = { metres: 14, stripe: 0.42, mostStripes: 6 };
/** The price hangs over the jar. From afar it keeps this share of the distance as its height. */
const SIGN = { y: JAR_SHAPE.mouth + 4.2, height: 5.5, leastShare: 0.1 };

interface Wake {
  trail: Trail;
  /** 0 to 1: how nearly something is upon the rider. */
  threat: number;
}

/** The streak: as many stripes behind the horse as the price is high, the price over the jar, and a warning when it is at stake. */
export class Streaks implements Actor {
  private wakes: Wake[] = [];
  private labels: string[] = [];
  private stamp = 0;

  constructor(private readonly tools: DrawingTools) {}

  enter({ riders }: World): void {
    this.wakes = riders.map((rider) => ({ trail: new Trail(rider, TRAIL.metres), threat: 0 }));
  }

  react({ name, x, z, value: price }: GameEvent): void {
    const { particles } = this.tools;
    if (name === 'streakLost') particles.burst(BURSTS.brokenStreak, x, 2.5, z);
    if (name !== 'streakUp') return;
    this.stamp = 1;
    for (let rocket = 1; rocket < Math.min(price, FIREWORKS.length); rocket++) {
      const firework = FIREWORKS[(price + rocket) % FIREWORKS.length];
      if (firework)
        particles.burst(firework, Math.sin(rocket * 2.4) * 7, SIGN.y - rocket, Math.cos(rocket * 2.4) * 7, 0, 0.8);
    }
  }

  update(world: World): void {
    const { tools } = this;
    const { seconds } = tools.frame;
    this.stamp = damp(this.stamp, 0, 4, seconds);
    for (const rider of world.riders) {
      const wake = this.wakes[rider.seat] as Wake;
      wake.trail.follow(tools.poseOf(rider));
      wake.threat = damp(wake.threat, Number(rider.streak.price > 1 && isThreatened(world, rider)), 14, seconds);
    }
  }

  draw(world: World): void {
    if (world.phase !== 'riding') return;
    for (const rider of world.riders) {
      if (rider.streak.price > 1 && !rider.gunnerOf && this.tools.lens.sees(rider.x, rider.z, 14, 1))
        this.stripes(rider);
    }
    const viewer = this.tools.viewerIn(world);
    if (viewer.streak.price === 1) return;
    this.sign(viewer.streak.price);
    this.warn(viewer);
  }

  private stripes({ seat, streak }: Rider): void {
    const { solid } = this.tools;
    const count = Math.min(streak.price, TRAIL.mostStripes);
    for (let stripe = 0; stripe < count; stripe++) {
      solid.ink(stripe === 0 ? 0xffffff : colourOfPrice(streak.price - count + stripe + 1));
      this.wakes[seat]?.trail.stripe(solid, (stripe - (count - 1) / 2) * TRAIL.stripe, TRAIL.stripe);
    }
  }

  private sign(price: number): void {
    const { lens, lettering, frame } = this.tools;
    const metres = lens.metresTo(0, 0);
    const height = Math.min(Math.max(SIGN.height, metres * SIGN.leastShare), (metres - 12) * 0.4);
    if (height <= 0) return;
    this.labels[price] ??= `×${price}`;
    const y = SIGN.y + Math.sin(frame.time * 2) * 0.3;
    lettering.write(this.labels[price], 0, y, 0, height * (1 + this.stamp * 0.8), colourOfPrice(price), 0.08);
  }

  /** Red teeth close in on the horse. */
  private warn(rider: Rider): void {
    const { glow, frame } = this.tools;
    const { threat } = this.wakes[rider.seat] as Wake;
    if (threat < 0.05) return;
    const { x, z } = this.tools.poseOf(rider);
    const inner = 4.4 - threat * 2 + Math.sin(frame.time * 14) * 0.2;
    for (let tooth = 0; tooth < 10; tooth++) {
      const around = (tooth * TAU) / 10;
      glow.ink(COLOUR.cream, threat).point(x + Math.sin(around) * inner, 0.1, z + Math.cos(around) * inner);
      glow.ink(COLOUR.danger, threat);
      for (let side = -0.2; side < 0.3; side += 0.4) {
        glow.point(x + Math.sin(around + side) * (inner + 1.2), 0.1, z + Math.cos(around + side) * (inner + 1.2));
      }
      glow.fan(3);
    }
  }
}
