import { TAU } from '../../../../shared/runtime/math';
import type { Sketch } from '../kit/sketch';
import type { Lens } from '../lens';
import { SHAPES } from './particle-shapes';

export interface Burst {
  shape: keyof typeof SHAPES;
  /** Left out for dust, whose colour is the place's. */
  colours?: readonly number[];
  /** In one burst or, for a stream, in one second. */
  count: number;
  size: number;
  seconds: number;
  /** Metres a second: in all directions, upward, and along the burst's heading. */
  scatter: number;
  upward?: number;
  forward?: number;
  gravity?: number;
  drag?: number;
  /** The radius within which it starts. */
  spread?: number;
  /** How many seconds of its path a spark shows. */
  trail?: number;
  /** All fly equally fast, as from a firework. */
  shell?: boolean;
}

const CAPACITY = 640;
/** A speck is not drawn once it is smaller than this share of its distance. */
const TOO_SMALL = 0.002;
/** Nearer to the camera than this, a particle would only cover the picture. */
const TOO_NEAR = 7;

/** Fields start as fractions, so that V8 stores them as such from the start. */
export class Particle {
  burst: Burst | undefined;
  colour = 0;
  x = 0.5;
  y = 0.5;
  z = 0.5;
  speedX = 0.5;
  speedY = 0.5;
  speedZ = 0.5;
  size = 0.5;
  /** Less than `size` late in life, and near the camera. */
  shownSize = 0.5;
  age = 0.5;
  seconds = 0.5;
  spin = 0.5;
}

/** A ring of opaque particles that shrink away. When it is full, the oldest make room. */
export class Particles {
  private readonly all = Array.from({ length: CAPACITY }, () => new Particle());
  private next = 0;
  dust: readonly number[] = [];

  clear(): void {
    for (const particle of this.all) particle.burst = undefined;
  }

  burst(burst: Burst, x: number, y: number, z: number, heading = 0, scale = 1): void {
    for (let left = burst.count; left > 0; left--) this.spawn(burst, x, y, z, heading, scale);
  }

  /** Call it every frame for as long as the source lasts. */
  stream(burst: Burst, seconds: number, x: number, y: number, z: number, heading = 0): void {
    for (let due = burst.count * seconds - Math.random(); due > 0; due--) this.spawn(burst, x, y, z, heading, 1);
  }

  advance(seconds: number): void {
    for (const particle of this.all) if (particle.burst) move(particle, particle.burst, seconds);
  }

  draw(sketch: Sketch, { eye, forward }: Lens): void {
    for (const particle of this.all) {
      const { burst, age, seconds } = particle;
      if (!burst) continue;
      const depth = (particle.x - eye.x) * forward.x + (particle.z - eye.z) * forward.z;
      const left = 1 - (age * age * age) / (seconds * seconds * seconds);
      particle.shownSize = particle.size * left * Math.min(1, (depth - TOO_NEAR) / 4);
      if (depth > TOO_NEAR && particle.shownSize > depth * TOO_SMALL) SHAPES[burst.shape](particle, sketch);
    }
  }

  private spawn(burst: Burst, x: number, y: number, z: number, heading: number, scale: number): void {
    const particle = this.all[this.next++ % CAPACITY] as Particle;
    const { colours = this.dust, spread = 0, forward = 0, upward = 0 } = burst;
    const around = Math.random() * TAU;
    const rise = Math.random() * 2 - 1;
    const outX = Math.sin(around) * Math.sqrt(1 - rise * rise);
    const outZ = Math.cos(around) * Math.sqrt(1 - rise * rise);
    const speed = burst.scatter * scale * (burst.shell ? 1 : 0.4 + Math.random() * 0.6);
    const ahead = forward * (0.6 + Math.random() * 0.4);
    particle.burst = burst;
    particle.colour = colours[Math.floor(Math.random() * colours.length)] ?? 0;
    particle.x = x + outX * spread * scale;
    particle.y = y;
    particle.z = z + outZ * spread * scale;
    particle.speedX = outX * speed + Math.sin(heading) * ahead;
    particle.speedY = rise * speed + upward;
    particle.speedZ = outZ * speed + Math.cos(heading) * ahead;
    particle.size = burst.size * scale * (0.65 + Math.random() * 0.7);
    particle.seconds = burst.seconds * (0.7 + Math.random() * 0.6);
    particle.age = 0;
    particle.spin = around;
  }
}

function move(particle: Particle, { gravity = 0, drag = 0 }: Burst, seconds: number): void {
  const kept = Math.exp(-drag * seconds);
  particle.age += seconds;
  if (particle.age >= particle.seconds) particle.burst = undefined;
  particle.speedX *= kept;
  particle.speedY = particle.speedY * kept - gravity * seconds;
  particle.speedZ *= kept;
  particle.x += particle.speedX * seconds;
  particle.y = Math.max(0.2, particle.y + particle.speedY * seconds);
  particle.z += particle.speedZ * seconds;
}
