import { damp, length, TAU } from '../../../../shared/runtime/math';
import type { GameEvent } from '../../rules/events';
import { isThreatened } from '../../rules/threats';
import type { Rider, World } from '../../rules/world';
import type { Actor } from '../actor';
import { JAR_SHAPE } from '../models/jar';
import { COLOUR, colourOfPrice } from '../models/palette';
import type { DrawingTools } from '../tools';
import { BURSTS, FIREWORKS } from './burst-table';

const TRAIL = { points: 16, apart: 0.9, stripe: 0.42, mostStripes: 6, y: 0.075 };
/** The price hangs over the jar. From afar it keeps this share of the distance as its height. */
const SIGN = { y: JAR_SHAPE.mouth + 4.2, height: 5.5, leastShare: 0.1 };

/** The ground that one rider has lately covered, newest first, as x, z and heading. */
class Trail {
  readonly path = new Float32Array(TRAIL.points * 3);
  threat = 0;

  constructor(rider: Rider) {
    for (let point = 0; point < TRAIL.points; point++) this.path.set([rider.x, rider.z, rider.heading], point * 3);
  }

  follow(x: number, z: number, heading: number): void {
    const { path } = this;
    if (length(x - (path[3] ?? 0), z - (path[4] ?? 0)) > TRAIL.apart) path.copyWithin(3, 0);
    path[0] = x;
    path[1] = z;
    path[2] = heading;
  }
}

/** The streak: as many stripes behind the horse as the price is high, the price over the jar, and a warning when it is at stake. */
export class Streaks implements Actor {
  private trails: Trail[] = [];
  private labels: string[] = [];
  private stamp = 0;

  constructor(private readonly tools: DrawingTools) {}

  enter({ riders }: World): void {
    this.trails = riders.map((rider) => new Trail(rider));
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
      const trail = this.trails[rider.seat] as Trail;
      const { x, z, heading } = tools.poseOf(rider);
      trail.follow(x, z, heading);
      trail.threat = damp(trail.threat, Number(rider.streak.price > 1 && isThreatened(world, rider)), 14, seconds);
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
    const { path } = this.trails[seat] as Trail;
    const count = Math.min(streak.price, TRAIL.mostStripes);
    for (let stripe = 0; stripe < count; stripe++) {
      solid.ink(stripe === 0 ? 0xffffff : colourOfPrice(streak.price - count + stripe + 1));
      for (let point = 0; point < TRAIL.points; point++) {
        const heading = path[point * 3 + 2] ?? 0;
        const taper = Math.min(1, (TRAIL.points - 1 - point) / 6);
        for (let edge = -0.5; edge < 1; edge++) {
          const aside = (stripe - (count - 1) / 2 + edge * taper) * TRAIL.stripe;
          solid.point(
            (path[point * 3] ?? 0) + Math.cos(heading) * aside,
            TRAIL.y,
            (path[point * 3 + 1] ?? 0) - Math.sin(heading) * aside,
          );
        }
      }
      solid.strip(TRAIL.points * 2);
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
    const { threat } = this.trails[rider.seat] as Trail;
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
