import { hash } from '../../../../shared/runtime/random';
import type { GameEvent } from '../../rules/events';
import { JAR } from '../../rules/tuning';
import type { World } from '../../rules/world';
import type { Actor } from '../actor';
import { BURSTS, FIREWORKS } from '../effects/burst-table';
import type { Herd } from '../kit/herd';
import { COLOUR } from '../models/palette';
import { OPENING_BEATS, openingAge } from '../opening-beats';
import type { DrawingTools } from '../tools';

/** Where the star strikes the jar, and how far away it is a second before. */
const STAR = { x: 3.5, y: 10, z: -2, away: { x: 17, y: 13, z: 14 }, radius: 1.3 };
/** The mouth of the jar as it lies. */
const MOUTH = { x: -5.5, y: JAR.radius };
const RUNAWAYS = { count: 20, every: 0.055, speed: [7, 13], flightSeconds: 0.55, size: 1.3 } as const;

/** The shooting star, the flood and the pickles' escape. The jar sees to its own fall. */
export class Opening implements Actor {
  private age = 0;

  constructor(
    private readonly tools: DrawingTools,
    private readonly pickles: Herd,
  ) {}

  react({ name }: GameEvent): void {
    if (name === 'jarTips')
      for (const firework of FIREWORKS.slice(1, 3)) this.tools.particles.burst(firework, STAR.x, STAR.y, STAR.z);
  }

  update(world: World): void {
    if (world.phase !== 'opening') return;
    const { frame, particles } = this.tools;
    const { struck, lands, rises, stands } = OPENING_BEATS;
    const age = openingAge(world, frame);
    if (age < struck) particles.stream(BURSTS.starTail, frame.seconds, ...starAt(age));
    if (this.age < lands && age >= lands) particles.burst(BURSTS.thud, 0, 0.5, -4, 0, 2.6);
    if (age > lands && age < rises - 0.4) particles.stream(BURSTS.flood, frame.seconds, MOUTH.x, MOUTH.y - 1, -1, -2.1);
    if (age > rises && age < stands) particles.stream(BURSTS.stardust, frame.seconds, 0, 5, 0);
    this.age = age;
  }

  draw({ phase }: World): void {
    if (phase !== 'opening') return;
    const { age } = this;
    if (age < OPENING_BEATS.struck) this.star(age);
    for (let index = 0; index < RUNAWAYS.count; index++) {
      const running = age - OPENING_BEATS.lands - index * RUNAWAYS.every;
      if (running > 0) this.runaway(index, running);
    }
  }

  private star(age: number): void {
    const { solid } = this.tools;
    const [x, y, z] = starAt(age);
    solid.ink(0xffffff).point(x, y, z).ink(COLOUR.gold);
    for (let corner = 0; corner <= 10; corner++) {
      const [angle, radius] = [age * 9 + (corner * Math.PI) / 5, STAR.radius * (corner % 2 ? 0.7 : 1.6)];
      solid.beside(x, y, z, Math.sin(angle) * radius, Math.cos(angle) * radius);
    }
    solid.fan(12);
  }

  /** They fan out toward the camera and past it. */
  private runaway(index: number, seconds: number): void {
    const heading = 1.75 + ((index * 0.618) % 1) * 2.2;
    const [slowest, fastest] = RUNAWAYS.speed;
    const metres = seconds * (slowest + hash(index) * (fastest - slowest));
    const flight = Math.min(1, seconds / RUNAWAYS.flightSeconds);
    const beat = metres * 0.9 + index;
    const y = MOUTH.y * (1 - flight) + Math.sin(flight * Math.PI) * 2.5 + Math.abs(Math.sin(beat)) * flight;
    const golden = index % 6 === 2;
    // The last of them are gone before the day begins.
    const size = RUNAWAYS.size * Math.min(1, seconds * 6, (OPENING_BEATS.end - this.age) * 3);
    const [x, z] = [MOUTH.x + Math.sin(heading) * metres, Math.cos(heading) * metres - 2];
    this.pickles
      .add(x, y, z, heading)
      .stance(0, Math.cos(beat) * 0.3 + (1 - flight) * 5, size, 1)
      .gestures(Math.sin(beat * 2), 0.9, 0, Number(!golden))
      .dye(golden ? COLOUR.gold : COLOUR.pickle);
    this.tools.castShadow(x, z, size * 0.55, y, y + size * 2);
  }
}

function starAt(age: number): [number, number, number] {
  const left = OPENING_BEATS.struck - age;
  return [STAR.x + STAR.away.x * left, STAR.y + STAR.away.y * left, STAR.z + STAR.away.z * left];
}
