import { queryObjects } from 'node:v8';
import { RawShaderMaterial } from 'three';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { HATS, USUAL_OUTFITS } from '../../../src/shared/pickle-rustlers/outfits';
import { BOTS } from '../../../src/worker/pickle-rustlers/rules/bots/roster';
import { SKILLS } from '../../../src/worker/pickle-rustlers/rules/bots/skills';
import { startDay } from '../../../src/worker/pickle-rustlers/rules/start-of-day';
import { tick } from '../../../src/worker/pickle-rustlers/rules/tick';
import { createCompanyBot } from '../../../src/worker/pickle-rustlers/rules/together/bots';
import { startPosseDay } from '../../../src/worker/pickle-rustlers/rules/together/posse';
import { TICK } from '../../../src/worker/pickle-rustlers/rules/tuning';
import { soloScene } from '../../../src/worker/pickle-rustlers/session/scene';
import { ValleyPainter } from '../../../src/worker/pickle-rustlers/view/painter';
import { BlindCanvas } from './blind-canvas';

const TICKS = 3600;
const TICKS_PER_FRAME = 12;
const canvas = new BlindCanvas();
let painter: ValleyPainter;

beforeAll(() => {
  vi.stubGlobal('OffscreenCanvas', BlindCanvas);
  painter = new ValleyPainter(canvas, { shake: true, flashes: true });
});
afterAll(() => vi.unstubAllGlobals());

function solo(day) {
  const [world, bot] = [startDay(runAt('painted', day), { opening: day === 1 }), BOTS.expert(1)];
  return { world, step: () => tick(world, [bot(world)]) };
}

function posse() {
  const world = startPosseDay({ valley: 'painted', day: 5, bounty: 0, tears: [] }, 4);
  const bots = world.riders.map(({ seat }) => createCompanyBot(SKILLS.skilled, seat + 1, seat));
  return {
    world,
    step: () =>
      tick(
        world,
        bots.map((bot) => bot(world)),
      ),
  };
}

/** Paints a minute of a ride, and returns what its busiest frames drew. */
function paint({ world, step }, [width, height], ghost?) {
  const scene = { world, outfits: USUAL_OUTFITS, views: world.riders.map(({ seat }) => seat), ghost: ghost?.world };
  const most = { calls: 0, triangles: 0 };
  painter.resize({ width, height, cssWidth: width, cssHeight: height, tier: 1 });
  for (let ticks = 0; ticks < TICKS; ticks++) {
    step();
    ghost?.step();
    painter.react(scene);
    if (ticks % TICKS_PER_FRAME > 0) continue;
    Object.assign(canvas.drawn, { calls: 0, triangles: 0 });
    painter.draw(scene, { alpha: 0.5, seconds: TICKS_PER_FRAME * TICK, time: 2 + ticks * TICK });
    for (const figure of ['calls', 'triangles']) most[figure] = Math.max(most[figure], canvas.drawn[figure]);
  }
  expect(canvas.drawn.notNumbers).toBe(0);
  return most;
}

function unpainted({ world, step }) {
  for (let ticks = 0; ticks < TICKS; ticks++) step();
  return world;
}

test.each([1, 2, 3, 4, 5, 45, 49])('day %i keeps to the drawing budget with a ghost, and is only read', (day) => {
  const [ride, ghost] = [solo(day), solo(day)];
  const { calls, triangles } = paint(ride, [390, 844], ghost);
  expect(calls).toBeGreaterThan(12);
  expect(calls).toBeLessThanOrEqual(24);
  expect(triangles).toBeLessThanOrEqual(40_000);
  const untouched = unpainted(solo(day));
  expect(ride.world).toEqual(untouched);
  expect(ghost.world).toEqual(untouched);
});

test('four riders get a view each, and are only read', () => {
  const ride = posse();
  expect(paint(ride, [900, 600]).calls).toBeGreaterThan(4 * 12);
  expect(ride.world).toEqual(unpainted(posse()));
});

test('30 new valleys and outfits leave nothing behind, on the GPU or in three.js', () => {
  painter.resize({ width: 390, height: 844, cssWidth: 390, cssHeight: 844, tier: 1 });
  const counts = [];
  for (let ride = 0; ride <= 30; ride++) {
    const outfit = { ...USUAL_OUTFITS[0], hat: HATS[ride % 5] };
    const scene = soloScene(startDay(runAt(`valley-${ride % 10}`, 1 + (ride % 5))), outfit);
    painter.draw(scene, { alpha: 0, seconds: TICK, time: 2 });
    // By the tenth, all that these valleys show has been seen once, and so uploaded.
    if (ride % 20 === 10) counts.push({ ...canvas.held, materials: queryObjects(RawShaderMaterial) });
  }
  for (const count of Object.values(counts[0])) expect(count).toBeGreaterThan(0);
  expect(counts[1]).toEqual(counts[0]);
});
