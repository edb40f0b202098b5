import type { Point } from '../../../../shared/city-breaker/places';
import { lerp, TAU } from '../../../../shared/runtime/math';
import { type Pen, stamp } from '../pen';
import type { Sprites } from '../sprites';
import type { Lens } from './lens';

export const MAX_PARTICLES = 900;

interface Kind {
  /** A sprite, or the colour of a streak. */
  look: keyof Sprites | `#${string}`;
  light: boolean;
  seconds: number;
  /** Radius in metres at birth and at death. */
  size: readonly [number, number];
  speed: number;
  rise: number;
  windborne: number;
}

// biome-ignore format: a table
const KINDS = {
  flash: { look: 'flash', light: true, seconds: 0.4, size: [150, 230], speed: 0, rise: 0, windborne: 0 },
  fireball: { look: 'flame', light: true, seconds: 1.3, size: [45, 105], speed: 35, rise: 160, windborne: 1 },
  flame: { look: 'tongue', light: true, seconds: 0.9, size: [72, 34], speed: 10, rise: 520, windborne: 2 },
  ember: { look: '#ff9a3c', light: true, seconds: 1.6, size: [5, 3], speed: 45, rise: 700, windborne: 7 },
  spark: { look: '#ffe2a8', light: true, seconds: 0.7, size: [8, 4], speed: 330, rise: 200, windborne: 0 },
  chaff: { look: '#d9f6ff', light: true, seconds: 3, size: [7, 5], speed: 95, rise: -60, windborne: 2 },
  smoke: { look: 'litSmoke', light: false, seconds: 4.4, size: [80, 185], speed: 8, rise: 800, windborne: 6 },
  puff: { look: 'smoke', light: false, seconds: 2.5, size: [48, 78], speed: 4, rise: 0, windborne: 2 },
  trail: { look: 'haze', light: false, seconds: 3.2, size: [26, 60], speed: 4, rise: 0, windborne: 2 },
  signal: { look: 'marker', light: true, seconds: 4, size: [130, 50], speed: 60, rise: 300, windborne: 2 },
  splash: { look: 'haze', light: true, seconds: 1.6, size: [25, 90], speed: 10, rise: 90, windborne: 0 },
} satisfies Record<string, Kind>;

/** A fixed pool. Once it is full, a new particle takes the place of an old one. */
export class Particles {
  count = 0;
  private readonly pool = Array.from({ length: MAX_PARTICLES }, () => ({
    kind: KINDS.flash as Kind,
    x: 0,
    y: 0,
    altitude: 0,
    east: 0,
    south: 0,
    age: 0,
    size: 1,
  }));
  private victim = 0;

  add(name: keyof typeof KINDS, at: Point, altitude: number, size = 1, copies = 1): void {
    for (let copy = 0; copy < copies; copy++) {
      const particle = this.pool[this.count < MAX_PARTICLES ? this.count++ : this.nextVictim()];
      if (!particle) return;
      const kind = KINDS[name];
      const angle = Math.random() * TAU;
      const speed = kind.speed * (0.3 + Math.random());
      particle.kind = kind;
      particle.x = at.x;
      particle.y = at.y;
      particle.altitude = altitude;
      particle.east = Math.cos(angle) * speed;
      particle.south = Math.sin(angle) * speed;
      particle.age = 0;
      particle.size = size * (0.8 + Math.random() * 0.4);
    }
  }

  /** An ember, if one is found soon enough. Nobody misses those. */
  private nextVictim(): number {
    for (let tries = 0; tries < 12 && this.pool[++this.victim % MAX_PARTICLES]?.kind !== KINDS.ember; tries++);
    return this.victim % MAX_PARTICLES;
  }

  advance(seconds: number, wind: Point): void {
    for (let index = this.count - 1; index >= 0; index--) {
      const particle = this.pool[index];
      if (!particle) continue;
      const { kind } = particle;
      particle.age += seconds / kind.seconds;
      particle.x += (particle.east + wind.x * kind.windborne) * seconds;
      particle.y += (particle.south + wind.y * kind.windborne) * seconds;
      particle.altitude += kind.rise * seconds;
      if (particle.age < 1) continue;
      this.pool[index] = this.pool[--this.count] ?? particle;
      this.pool[this.count] = particle;
    }
  }

  /** Smoke is drawn in one pass and light in another, so the blend mode changes once. */
  draw(pen: Pen, lens: Lens, sprites: Sprites, light: boolean): void {
    // Old smoke is the largest and the faintest, and the low tier does without it.
    const oldest = light || lens.viewport.tier > 0 ? 1 : 0.75;
    let colour = '';
    for (let index = 0; index < this.count; index++) {
      const particle = this.pool[index];
      if (particle?.kind.light !== light) continue;
      const { kind, age } = particle;
      const radius = lerp(kind.size[0], kind.size[1], age) * particle.size * lens.scale;
      if (age > oldest || !lens.see(particle.x, particle.y, particle.altitude, radius)) continue;
      // Smoke stays thick and then goes quickly, since a long, faint end costs the most pixels and shows the least.
      const opacity = light ? 1 - age : (1 - (age / oldest) ** 2) * Math.min(1, age * 14);
      if (kind.look[0] === '#') {
        pen.globalAlpha = opacity;
        // A colour is parsed each time that it is set, and nearly all of these are embers.
        if (colour !== kind.look) pen.fillStyle = kind.look;
        colour = kind.look;
        // Whole pixels need no anti-aliasing.
        const side = Math.ceil(radius * 1.6);
        pen.fillRect(Math.round(lens.x), Math.round(lens.y), side, side);
      } else stamp(pen, sprites[kind.look as keyof Sprites], lens.x, lens.y, radius, opacity);
    }
    pen.globalAlpha = 1;
  }
}
