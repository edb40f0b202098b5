import type { Cue } from '../../../../shared/pickle-rustlers/protocol';
import { lerp } from '../../../../shared/runtime/math';
import type { GameEvent } from '../../rules/events';
import { CANNON, JAR, KING } from '../../rules/tuning';
import type { Shell, World } from '../../rules/world';
import type { Actor } from '../actor';
import { JAR_SHAPE } from '../models/jar';
import { COLOUR } from '../models/palette';
import { blend } from '../places/desert';
import { PALETTES } from '../places/palettes';
import type { DrawingTools } from '../tools';
import { BURSTS, FIREWORKS } from './burst-table';
import type { Burst } from './particles';

interface Reaction {
  bursts: Burst[];
  y: number;
  scale?: number;
  /** The event's value is a heading, and the bursts start this far along it. */
  muzzle?: number;
  /** The radius of a ring that runs out over the ground. */
  wave?: number;
}

const { hoofDust, thud, muzzle, gunSmoke, buckshot, skins, slices, pop, stars } = BURSTS;
const { fireball, smoke, scrap, splinters, splash, confetti } = BURSTS;

const REACTIONS: Partial<Record<Cue, Reaction>> = {
  hoof: { bursts: [hoofDust], y: 0.2 },
  leap: { bursts: [thud], y: 0.2, scale: 0.6 },
  land: { bursts: [thud], y: 0.2, scale: 0.8, wave: 2.5 },
  bump: { bursts: [thud, stars], y: 1.5, scale: 0.7 },
  roped: { bursts: [stars], y: 1.4, wave: 2.6 },
  rescued: { bursts: [stars], y: 2.5 },
  escaped: { bursts: [thud], y: 1 },
  splash: { bursts: [splash], y: JAR_SHAPE.mouth, wave: JAR.reach },
  shotgun: { bursts: [muzzle, gunSmoke, buckshot], y: 3, muzzle: 2 },
  peel: { bursts: [skins, stars], y: 1.6 },
  pop: { bursts: [skins, slices, pop, stars], y: 1.2, scale: 1.2, wave: 3.2 },
  summon: { bursts: [pop], y: 1, wave: 3 },
  tankDrop: { bursts: [thud], y: 0.4, scale: 2.2, wave: 9 },
  tankIn: { bursts: [thud, stars], y: 1, scale: 1.4, wave: 6 },
  tankOut: { bursts: [thud, smoke], y: 1, scale: 1.5, wave: 6 },
  cannon: { bursts: [muzzle, gunSmoke], y: 2, muzzle: 5, scale: 2.2 },
  blast: { bursts: [fireball, smoke], y: 0.8, wave: CANNON.blastRadius + 1 },
  sauce: { bursts: [fireball], y: 1, scale: 0.5, wave: 5 },
  lob: { bursts: [pop], y: 4 },
  clang: { bursts: [stars], y: 2, scale: 1.4 },
  wreck: { bursts: [fireball, smoke, scrap], y: 1.5, scale: 1.4, wave: 9 },
  kingStomp: { bursts: [thud, thud], y: 0.5, scale: 2.6, wave: KING.stompRadius * 1.6 },
  kingStunned: { bursts: [stars, smoke], y: 5, scale: 2.2, wave: 9 },
  kingDown: { bursts: [stars], y: 4, scale: 3, wave: 22 },
  smash: { bursts: [splinters, thud], y: 1.2, scale: 1.2 },
  trainHit: { bursts: [thud, stars], y: 2, scale: 1.5, wave: 5 },
  mineGold: { bursts: [stars], y: 2, scale: 1.5, wave: 5 },
  whirled: { bursts: [thud], y: 1 },
  streakUp: { bursts: [stars], y: 3, scale: 1.6, wave: 9 },
  rustled: { bursts: [stars], y: 2.5, wave: 4 },
  winged: { bursts: [stars, gunSmoke], y: 4, scale: 1.2 },
  revived: { bursts: [confetti], y: 3, scale: 0.5, wave: 6 },
  herd: { bursts: [thud, confetti], y: 1, scale: 1.2, wave: 12 },
  dayWon: { bursts: [confetti], y: 4 },
};

const WAVE_SECONDS = 0.4;
const LOB_HEIGHT = 13;

const inFlight = { x: 0.5, y: 0.5, z: 0.5 };

/** Every call returns the same object. */
function locateShell({ from, x, z, age, flight, gunner }: Shell): typeof inFlight {
  const share = age / flight;
  inFlight.x = lerp(from.x, x, share);
  inFlight.y = lerp(gunner ? 2 : 3.5, 0.5, share) + (gunner ? 0 : Math.sin(share * Math.PI) * LOB_HEIGHT);
  inFlight.z = lerp(from.z, z, share);
  return inFlight;
}

/** Answers each event with particles and a ring, and draws the shells in flight. */
export class Bursts implements Actor {
  private readonly waves = Array.from({ length: 8 }, () => ({ x: 0, z: 0, radius: 0, age: WAVE_SECONDS }));
  private wavesMade = 0;

  constructor(private readonly tools: DrawingTools) {}

  /** The party opens in full swing, so that even the earliest score card has its fireworks. */
  enter({ phase, valley }: World): void {
    const { dust } = PALETTES[valley.place];
    this.tools.particles.dust = [dust, blend(dust, 0xffffff, 0.35), blend(dust, PALETTES[valley.place].ground, 0.4)];
    if (phase !== 'party') return;
    for (const [index, firework] of FIREWORKS.entries()) {
      this.tools.particles.burst(firework, 14 - index * 8, 16 + (index % 2) * 4, 0);
      this.tools.particles.advance(0.25);
    }
  }

  react({ name, x, z, value }: GameEvent): void {
    const { particles } = this.tools;
    const firework = name === 'firework' && FIREWORKS[value];
    if (firework) particles.burst(firework, x, 14 + Math.random() * 6, z);
    const reaction = REACTIONS[name];
    if (!reaction) return;
    const { bursts, y, scale, muzzle: ahead = 0, wave: radius } = reaction;
    for (const burst of bursts)
      particles.burst(burst, x + Math.sin(value) * ahead, y, z + Math.cos(value) * ahead, value, scale);
    const wave = radius && this.waves[this.wavesMade++ % this.waves.length];
    if (!wave) return;
    wave.x = x;
    wave.z = z;
    wave.radius = radius;
    wave.age = 0;
  }

  update({ shells }: World): void {
    const { frame, particles } = this.tools;
    for (const wave of this.waves) wave.age += frame.seconds;
    for (const shell of shells) {
      const { x, y, z } = locateShell(shell);
      particles.stream(BURSTS.shellTrail, frame.seconds, x, y, z);
    }
  }

  draw({ shells }: World): void {
    const { glow, solid } = this.tools;
    for (const wave of this.waves) {
      const left = 1 - wave.age / WAVE_SECONDS;
      if (left <= 0) continue;
      const radius = wave.radius * (1 - left * left);
      glow.ink(COLOUR.cream, left).arc(wave.x, wave.z, radius - Math.min(1.2, radius * 0.3) * left, radius);
    }
    for (const shell of shells) {
      const { x, y, z } = locateShell(shell);
      solid.ink(shell.gunner ? 0xfff0a0 : 0x4a1c66).disc(x, y, z, 0.65, 8);
    }
  }
}
