import type { Point } from '../../../../shared/city-breaker/places';
import { TAU } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';
import { targetRadius } from '../../rules/city/city';
import { CONFIG } from '../../rules/config';
import { ahead, bearing, distance } from '../../rules/geometry';
import { isMarked } from '../../rules/raid/bombing';
import type { Raid, RaidEvent } from '../../rules/raid/state';
import { type Pen, stamp, stroke, trace } from '../pen';
import type { Sprites } from '../sprites';
import type { Fires } from './fires';
import type { Lens } from './lens';
import { MAX_PARTICLES, type Particles } from './particles';

/** Particles a second from one fire, and the number of fires that share their particles when there are more. */
const FIRE = { flames: 4, embers: 7, smoke: 0.3, sharedBeyond: 60 };

/** A square of the city glows once it has so many fires, on each tier. */
const GLOW = { metres: 380, fromFires: [4, 2, 2] } as const;
const HOSES = { guns: 44, rounds: 8, rate: 0.5, range: 3000 };

const sometimes = (perSecond: number, seconds: number) => Math.random() < perSecond * seconds;
const near = (at: Point, metres: number) => ahead(at, Math.random() * TAU, Math.sqrt(Math.random()) * metres);

export function showEvent(particles: Particles, event: RaidEvent, flashes: boolean): void {
  const { kind, altitude, size } = event;
  const flash = (scale: number) => flashes && particles.add('flash', event, altitude, scale);
  if (kind === 'impact' && size === 0) particles.add('splash', event, 0, 1, 2);
  else if (kind === 'impact') {
    flash(size * 0.8);
    particles.add('fireball', event, 0, size, 2);
    particles.add('spark', event, 0, 1, 3);
    particles.add('smoke', event, 0, size * 0.8);
  } else if (kind === 'flak') {
    flash(size * 0.42);
    particles.add('puff', event, altitude, size);
    particles.add('spark', event, altitude, 0.7, 5 * size);
  } else if (kind === 'lost' || kind === 'kill') {
    flash(1.2);
    particles.add('fireball', event, altitude, 1, 6);
    particles.add('spark', event, altitude, 1.2, 24);
    particles.add('puff', event, altitude, 1.7, 3);
  } else if (kind === 'launch') {
    flash(1.5);
    particles.add('trail', event, 0, 3, 5);
  } else if (kind === 'barrage') {
    flash(1);
    particles.add('trail', event, 0, 2, 4);
  } else if (kind === 'flare' && altitude > 0) particles.add('signal', event, altitude, 1, 3);
  else if (kind === 'hit') particles.add('spark', event, altitude, 0.8, 10);
  else if (kind === 'chaff') particles.add('chaff', event, altitude, 1, 60);
}

export function feedFlames(particles: Particles, raid: Raid, fires: Point[], seconds: number): void {
  const share = seconds * Math.min(1, FIRE.sharedBeyond / fires.length);
  for (const fire of fires) {
    if (sometimes(FIRE.flames, share)) particles.add('flame', near(fire, 70), 0, 0.5 + Math.random() ** 3 * 1.5);
    // Embers take whatever room is left in the pool.
    if (particles.count < MAX_PARTICLES && sometimes(FIRE.embers, share)) particles.add('ember', near(fire, 70), 0);
    if (sometimes(FIRE.smoke, share)) particles.add('smoke', near(fire, 60), 300);
  }
  for (const plane of raid.force.flying) {
    const engine = ahead(plane, plane.heading + 2, 35);
    if (plane.fire !== undefined && sometimes(30, seconds)) particles.add('flame', engine, plane.altitude - 150, 0.6);
    if ((plane.fire !== undefined || plane.hull < 0.5 || plane.lag > 0) && sometimes(9, seconds))
      particles.add('puff', engine, plane.altitude, 0.5);
    if (plane.leaking && sometimes(12, seconds)) particles.add('trail', engine, plane.altitude, 0.6);
  }
  // The rules fire only those shells of a barrage that burst at our height. These are the rest.
  for (const barrage of raid.defence.barrages) {
    const open = raid.seconds > barrage.laidAt + CONFIG.barrage.warning - CONFIG.barrage.early;
    if (!open || !sometimes(7 + barrage.rate * 5, seconds)) continue;
    const burst = near(barrage, CONFIG.barrage.radius);
    particles.add('fireball', burst, barrage.altitude, 0.7);
    particles.add('spark', burst, barrage.altitude, 0.6, 4);
    particles.add('puff', burst, barrage.altitude, 1.1);
  }
  for (const rocket of [...raid.defence.missiles, ...raid.arms.atolls]) {
    if (sometimes(34, seconds)) particles.add('trail', ahead(rocket, rocket.heading, -30), rocket.altitude);
  }
}

/** Light guns hose the sky over the city. They hit nothing, so the rules know nothing of them. */
export function paintHoses(pen: Pen, lens: Lens, raid: Raid, time: number): void {
  if (raid.defence.alert < 0.5) return;
  pen.beginPath();
  for (let gun = 0; gun < HOSES.guns; gun++) {
    const base = raid.city.blocks[Math.floor(hash(gun, 3) * raid.city.blocks.length)];
    if (!base || !lens.see(base.x, base.y, 0, 60) || distance(base, raid.flight) > HOSES.range) continue;
    for (let round = 0; round < HOSES.rounds; round++) {
      const beat = time * HOSES.rate + hash(gun) * 9 - round * 0.06;
      const share = beat % 1.7;
      if (share > 1 || share < 0) continue;
      // Each round keeps the aim at which it was fired, which bends the stream.
      const aim = bearing(base, raid.flight) + Math.sin(gun + Math.floor(beat / 1.7) * 2 + round * 0.09) * 0.8;
      trace(
        pen,
        [share, share + 0.022].map((part) => lens.at(ahead(base, aim, part * 950), part * 1500)),
      );
    }
  }
  if (lens.viewport.tier > 0) stroke(pen, '#ff5a1a50', 5);
  stroke(pen, '#ffc880', 1.5);
}

/** The light that fires and the marker throw on the ground. The pen must be adding light. */
export function paintGlows(pen: Pen, lens: Lens, raid: Raid, fires: Fires, sprites: Sprites, time: number): void {
  const flicker = (x: number) => 0.85 + 0.15 * Math.sin(time * 5 + x / 40);
  const strength = 0.52 - raid.conditions.light * 0.25;
  const reach = GLOW.metres * lens.scale;
  for (const glow of fires.glows) {
    if (glow.fires < GLOW.fromFires[lens.viewport.tier] || !lens.see(glow.x, glow.y, 0, reach)) continue;
    stamp(pen, sprites.blaze, lens.x, lens.y, reach, strength * flicker(glow.x) * glow.fires ** 0.35);
  }
  for (const { x, y } of fires.places) {
    const radius = (80 + hash(x, y) ** 2 * (lens.viewport.tier ? 80 : 50)) * lens.scale * flicker(x);
    if (lens.see(x, y, 0, radius)) stamp(pen, sprites.flame, lens.x, lens.y, radius, 0.35 + hash(y, x) * 0.45);
  }
  if (isMarked(raid) && lens.see(raid.course.aim.x, raid.course.aim.y, 0, 99)) {
    stamp(pen, sprites.beam, lens.x, lens.y, 420 * lens.scale, 0.22);
    for (let candle = 0; candle < 7; candle++) {
      const { x, y } = ahead(raid.course.aim, (candle / 7) * TAU, targetRadius(raid.course.target) * 1.1);
      lens.see(x, y, 500 * (1 - ((time * 0.12 + candle / 7) % 1)), 0);
      stamp(pen, sprites.marker, lens.x, lens.y, 13, 1);
    }
  }
  pen.globalAlpha = 1;
}
