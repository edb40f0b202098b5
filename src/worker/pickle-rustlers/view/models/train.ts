import { bothSides, type Model, type Sculpt } from '../kit/sculpt';
import { patch } from './features';
import { COLOUR } from './palette';

const IRON = 0x34303c;
const RED = 0xd8382c;
const BRASS = 0xf2bc3c;
const LAMP = { hex: 0xfff2b0, glows: true };
const LYING = [Math.PI / 2, 0, 0] as const;

function chassis(sculpt: Sculpt, wheel: number): void {
  sculpt.block([2.9, 0.5, 7.3], IRON, [0, 0.8, 0]);
  bothSides((side) => {
    for (const z of [-2.3, 0, 2.3]) {
      patch(sculpt, RED, { at: [side * 1.55, wheel + 0.1, z], turn: [0, (side * Math.PI) / 2, 0], size: wheel }, 8);
    }
  });
}

const engine: Model = (sculpt) => {
  chassis(sculpt, 1);
  // biome-ignore format: profiles
  const boiler = [[1.25, -1], [1.25, 0.4], [1.25, 0.8], [1.25, 2], [1.25, 2.4], [1.25, 3.1], [0, 3.4]] as const;
  sculpt.lathe(boiler, 8, (ring) => (ring === 5 ? IRON : ring % 2 ? BRASS : 0x1f7c8c), {
    at: [0, 2.5, 0],
    turn: LYING,
  });
  // biome-ignore format: a profile
  const funnel = [[0.4, 3.5], [0.45, 4.6], [1.15, 5.7], [0.8, 6.1], [0, 5.9]] as const;
  sculpt.lathe(funnel, 6, (ring) => (ring === 2 ? BRASS : IRON), { at: [0, 0, 2.2] });
  sculpt.ball(BRASS, { at: [0, 3.9, 0.3], size: 0.6 }, 6, 3);
  sculpt.block([3, 3.5, 2.6], RED, [0, 1.3, -2.2]);
  sculpt.block([3.6, 0.4, 3.4], IRON, [0, 4.8, -2.2], 0.85);
  sculpt.block([3.06, 1.1, 1.4], LAMP, [0, 3.2, -2.2]);
  sculpt.block([0.9, 0.9, 0.8], LAMP, [0, 3.6, 3.1]);
  sculpt.block([3.2, 1.5, 2.6], RED, [0, 0.15, 3.3], 0.3);
};

const oreCar: Model = (sculpt) => {
  chassis(sculpt, 0.65);
  sculpt.block([2.7, 1.8, 6], 0xa85434, [0, 1.3, 0], 1.14);
  const gold = (_: number, side: number) => ({ hex: side % 2 ? 0xffd040 : 0xe8a820, glows: true });
  // biome-ignore format: a profile
  bothSides((end) => sculpt.lathe([[1.6, 3.1], [0, 4.4]], 6, gold, { at: [0, 0, end * 1.5] }));
};

const coach =
  (paint: number): Model =>
  (sculpt) => {
    chassis(sculpt, 0.65);
    sculpt.block([3, 2.9, 6.6], paint, [0, 1.3, 0]);
    sculpt.block([3.5, 0.6, 7.2], COLOUR.cream, [0, 4.2, 0], 0.8);
    for (const z of [-2.1, 0, 2.1]) sculpt.block([3.08, 1.1, 1.3], LAMP, [0, 2.6, z]);
  };

/** From the front. Each is a fifth of the train's length. */
export const TRAIN_CARS = [engine, oreCar, coach(0xe8a93c), oreCar, coach(RED)];
