import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { steer } from '../../../src/worker/kronkorken/rules/bots/climber';
import { CLIMB, newClimb, tickClimb } from '../../../src/worker/kronkorken/rules/climb';
import { FIELD_WIDTH, LEVELS } from '../../../src/worker/kronkorken/rules/climb-course';

const anyLevel = fc.nat(LEVELS.length - 1);

function run(climb, choose, until = () => climb.arrived) {
  const cues = [];
  while (!until(cues) && climb.ticks < 60_000) tickClimb(climb, choose(climb), (cue) => cues.push(cue));
  return cues;
}

it('can be climbed on every seed without the balloons, and leaves no Kronkorken behind', async () => {
  const property = fc.property(fc.nat(), anyLevel, (seed, level) => {
    const climb = newClimb(seed, level);
    expect(run(climb, steer)).not.toContain('caught');
    expect([climb.arrived, climb.found]).toEqual([true, [3, 3, 4][level]]);
  });
  await fc.assert(property, { numRuns: 150 });
});

it('has springs on every level, which throw far higher than a bounce', async () => {
  const property = fc.property(fc.nat(), anyLevel, (seed, level) => {
    const ledge = newClimb(seed, level).route.findIndex(({ kind }) => kind === 'spring');
    const climb = { ...newClimb(seed, level, ledge), wasps: [] };
    const from = climb.y;
    expect(
      run(
        climb,
        () => 0,
        () => climb.ticks > 1 && climb.speedY < 0,
      ),
    ).toContain('spring');
    expect(climb.y - from).toBeGreaterThan(180);
  });
  await fc.assert(property);
});

it('lands on the summit after a spring just under it', () => {
  const climb = newClimb(1, 0, 999);
  climb.speedY = CLIMB.springBounce;
  expect(run(climb, () => 0)).not.toContain('caught');
  expect(climb.arrived).toBe(true);
});

it.each([-1, 1])('wraps around when steered to %i', (direction) => {
  const climb = newClimb(1, 0);
  const from = climb.x;
  run(
    climb,
    () => direction,
    () => climb.ticks === 60,
  );
  expect((climb.x - from) * direction).toBeLessThan(0);
  expect(Math.abs(climb.x - FIELD_WIDTH / 2)).toBeLessThanOrEqual(FIELD_WIDTH / 2);
});

it('sets a fallen king down on a ledge near the foot of the screen', async () => {
  const property = fc.property(fc.nat(), anyLevel, fc.integer({ min: 8, max: 35 }), (seed, level, ledge) => {
    const climb = { ...newClimb(seed, level, ledge), wasps: [] };
    const { bottom } = climb;
    climb.y = bottom - 1;
    const cues = run(
      climb,
      () => 0,
      (heard) => heard.includes('bounce') || heard.includes('spring'),
    );
    expect(cues.filter((cue) => cue === 'caught')).toHaveLength(1);
    expect(climb.y - bottom).toBeGreaterThan(0);
    expect(climb.y - bottom).toBeLessThan(80);
  });
  await fc.assert(property);
});

it('brings even a thumb that never lifts to the top', async () => {
  const property = fc.property(fc.nat(), anyLevel, (seed, level) => {
    const climb = newClimb(seed, level);
    run(climb, () => 1);
    expect(climb.arrived).toBe(true);
  });
  await fc.assert(property, { numRuns: 40 });
});
