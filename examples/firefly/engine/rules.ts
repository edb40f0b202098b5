import type { Input } from '../../../src/shared/runtime/input';
import { clamp } from '../../../src/shared/runtime/math';
import { between, createRng } from '../../../src/shared/runtime/random';

export const TUNING = { ticksPerSecond: 60, jarSpeed: 0.012, fallSpeed: 0.015, reach: 0.12 };

export function newNight(seed: number, caught: number) {
  return { rng: createRng(seed), caught, jar: 0.5, x: 0.5, y: 0, events: [] as 'catch'[] };
}
export type Night = ReturnType<typeof newNight>;

export function tick(night: Night, { held, stickX }: Input<'left' | 'right'>): void {
  night.events.length = 0;
  night.jar = clamp(night.jar + (Number(held.right) - Number(held.left) + stickX) * TUNING.jarSpeed, 0, 1);
  night.y += TUNING.fallSpeed;
  if (night.y <= 1) return;
  if (Math.abs(night.x - night.jar) < TUNING.reach) {
    night.caught++;
    night.events.push('catch');
  }
  night.x = between(night.rng, 0.1, 0.9);
  night.y = 0;
}
