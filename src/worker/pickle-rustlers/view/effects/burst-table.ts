import { COLOUR } from '../models/palette';
import type { Burst } from './particles';

const FIRE = [0xffec70, 0xffa01e, 0xf8501c];
const FLAME_TIPS = [0xf8501c, 0xe0281c];
const STARLIGHT = [0xffffff, COLOUR.gold, 0xff8ad0, 0x7ce0ff];
const SMOKE = [0x5a4850, 0x7c666a];
const SKINS = [0xf7c6e4, 0xdc62b4, 0x9a35a8, 0xfff0f8];
const BRINE = [COLOUR.brine, 0xe8ff9a, 0x86c832];

function firework(...colours: number[]): Burst {
  return {
    shape: 'spark',
    colours,
    count: 56,
    size: 0.2,
    trail: 0.55,
    seconds: 1.35,
    scatter: 8,
    gravity: 1.2,
    drag: 0.6,
    shell: true,
  };
}

export const FIREWORKS = [
  firework(0x9cf04a, 0xeaffb0),
  firework(COLOUR.gold, 0xfff6c0),
  firework(0xff6ac0, 0xffd0f0),
  firework(0x6ad8ff, 0xffffff),
];

// biome-ignore format: a table
export const BURSTS = {
  hoofDust: { shape: 'puff', count: 3, size: 0.4, seconds: 0.5, scatter: 2, upward: 1.4, drag: 2, spread: 0.7 },
  thud: { shape: 'puff', count: 9, size: 0.65, seconds: 0.55, scatter: 7, upward: 1.5, drag: 4, spread: 1 },
  muzzle: { shape: 'puff', colours: [0xfffbd0, 0xffd040], count: 5, size: 0.55, seconds: 0.13, scatter: 3, forward: 24 },
  gunSmoke: { shape: 'puff', colours: [0xfff6e8, 0xe8dcd0], count: 4, size: 0.4, seconds: 0.55, scatter: 2, forward: 14, upward: 1.5, drag: 4 },
  buckshot: { shape: 'spark', colours: [0xfff6b0, 0xffffff], count: 9, size: 0.08, seconds: 0.2, scatter: 11, forward: 80, upward: -7 },
  skins: { shape: 'shard', colours: SKINS, count: 9, size: 0.3, seconds: 0.95, scatter: 8, upward: 6, gravity: 18, drag: 1.5, spread: 0.8 },
  pop: { shape: 'puff', colours: [0xffe0f4, 0xf0a0d8, 0xdc62b4], count: 5, size: 0.4, seconds: 0.25, scatter: 10, upward: 1, drag: 5, spread: 0.5 },
  slices: { shape: 'ring', colours: [0x9a35a8, 0xc848a8], count: 5, size: 0.62, seconds: 1, scatter: 9, upward: 7, gravity: 18, drag: 1.2, spread: 0.6 },
  stars: { shape: 'spark', colours: [0xffffff, 0xfff0a0], count: 8, size: 0.12, seconds: 0.28, scatter: 16, drag: 4, shell: true },
  fireball: { shape: 'blaze', colours: FLAME_TIPS, count: 9, size: 1.6, seconds: 0.42, scatter: 12, upward: 4, drag: 5, spread: 0.8 },
  smoke: { shape: 'puff', colours: SMOKE, count: 6, size: 0.95, seconds: 0.95, scatter: 5, upward: 6, drag: 2, spread: 1.4 },
  scrap: { shape: 'shard', colours: [COLOUR.onionTank, COLOUR.steel, 0xc88ae0], count: 16, size: 0.6, seconds: 1.2, scatter: 13, upward: 11, gravity: 24 },
  splash: { shape: 'puff', colours: BRINE, count: 22, size: 0.55, seconds: 1.4, scatter: 10, upward: 10, gravity: 22, spread: 2 },
  coins: { shape: 'coin', colours: [COLOUR.gold, 0xe8a010], count: 7, size: 0.34, seconds: 0.95, scatter: 5.5, upward: 8, forward: 9, gravity: 20, spread: 0.6 },
  brokenStreak: { shape: 'shard', colours: [0x4c4652, 0x8c8496, COLOUR.danger], count: 26, size: 0.42, seconds: 1, scatter: 9, upward: 6, gravity: 20, spread: 1 },
  splinters: { shape: 'shard', colours: [0xfffaf0, COLOUR.paleWood, 0xb84830], count: 14, size: 0.5, seconds: 1, scatter: 10, upward: 8, gravity: 22, spread: 1.6 },
  confetti: { shape: 'shard', colours: [COLOUR.gold, COLOUR.pickle, COLOUR.cream, COLOUR.tear], count: 60, size: 0.24, seconds: 2.2, scatter: 14, upward: 13, gravity: 9, drag: 1.8 },
  // Streams.
  tears: { shape: 'puff', colours: [COLOUR.tear, 0xb0e8ff], count: 26, size: 0.17, seconds: 0.6, scatter: 5, upward: 4, gravity: 18 },
  sweat: { shape: 'puff', colours: [0xdff6ff], count: 3, size: 0.12, seconds: 0.4, scatter: 3, upward: 3.5, gravity: 14 },
  glitter: { shape: 'shard', colours: [0xfffbd0, COLOUR.gold], count: 7, size: 0.2, seconds: 0.7, scatter: 1.5, upward: 1.5, spread: 1 },
  bubbles: { shape: 'puff', colours: [0xf4ffc8], count: 4, size: 0.2, seconds: 1.6, scatter: 0.3, upward: 1.4, spread: 3 },
  embers: { shape: 'shard', colours: FIRE, count: 6, size: 0.2, seconds: 0.6, scatter: 1, upward: 2.5 },
  sauceSparks: { shape: 'shard', colours: FIRE, count: 36, size: 0.2, seconds: 0.6, scatter: 4, upward: 4, spread: 0.8 },
  flamethrower: { shape: 'blaze', colours: FLAME_TIPS, count: 55, size: 1.25, seconds: 0.34, scatter: 5, forward: 52 },
  trackDust: { shape: 'puff', count: 20, size: 0.55, seconds: 0.55, scatter: 1.5, upward: 1.5 },
  kingDust: { shape: 'puff', count: 22, size: 0.95, seconds: 0.6, scatter: 4, upward: 2, spread: 3 },
  steam: { shape: 'puff', colours: [0xffffff, 0xffd0d0], count: 12, size: 0.6, seconds: 0.6, scatter: 4, upward: 6, spread: 1.5 },
  exhaust: { shape: 'puff', colours: SMOKE, count: 10, size: 0.55, seconds: 0.8, scatter: 1, upward: 4 },
  cinders: { shape: 'shard', colours: [...FIRE, ...SMOKE], count: 1.3, size: 0.2, seconds: 0.8, scatter: 1.5, upward: 4, spread: 0.6 },
  royalTears: { shape: 'puff', colours: [COLOUR.tear, 0xb0e8ff], count: 50, size: 0.4, seconds: 0.9, scatter: 12, upward: 7, gravity: 20, spread: 2.5 },
  trainSteam: { shape: 'puff', colours: [0xffffff, 0xe4e0ec], count: 15, size: 1.6, seconds: 1.2, scatter: 1.5, upward: 4.5, drag: 1 },
  devilDust: { shape: 'puff', colours: [0xd49460, 0xfff0d8], count: 8, size: 0.65, seconds: 0.6, scatter: 4, upward: 2, spread: 1 },
  starTail: { shape: 'shard', colours: STARLIGHT, count: 110, size: 0.8, seconds: 0.6, scatter: 2, spread: 0.6 },
  stardust: { shape: 'shard', colours: STARLIGHT, count: 60, size: 0.4, seconds: 0.7, scatter: 3, upward: 6, spread: 6 },
  flood: { shape: 'puff', colours: BRINE, count: 90, size: 0.95, seconds: 0.9, scatter: 5, forward: 9, gravity: 16, spread: 1.2 },
  shellTrail: { shape: 'puff', colours: [0xfff0f8, 0xe0b0e0], count: 24, size: 0.35, seconds: 0.5, scatter: 0.5 },
} satisfies Record<string, Burst>;
