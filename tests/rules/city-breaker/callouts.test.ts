import { describe, expect, test } from 'vitest';
import { distance } from '../../../src/worker/city-breaker/rules/geometry';
import { callout } from '../../../src/worker/city-breaker/rules/raid/callouts';
import { tickRaid } from '../../../src/worker/city-breaker/rules/raid/tick';
import { aloft, keys } from './scenes';

const HOLDS = { nudgeLeft: 'left', turnLeft: 'left', nudgeRight: 'right', turnRight: 'right', low: 'climb' };
const PRESSES = { doors: 'doors', closeDoors: 'doors', mark: 'mark', release: 'fire' };
const REACTION_TICKS = 8;

/** Does only what the crew calls, 0.4 s late, and nothing at all while `deaf` holds. Returns the calls heard. */
function obey({ raid, campaign }, deaf = () => false) {
  const calls = [];
  while (!raid.over) {
    calls.push(callout(raid));
    const [before, call] = [1, 0].map((older) => calls.at(-REACTION_TICKS - older));
    const [hold, press] = [HOLDS[call], call !== before && PRESSES[call]];
    tickRaid(raid, campaign, keys(hold ? [hold] : [], press && !deaf(call, calls) ? [press] : []));
  }
  return calls;
}

describe.each(['yard', 'steel', 'docks', 'powerWest'])('a pupil who only obeys the crew, bound for %s,', (target) => {
  const plan = { target, time: 'day', height: 'med', store: 'fab500' };
  const home = ({ flight, plan: { route } }) => distance(flight, route.exit) < 1000;

  test('hits it and gets home', () => {
    const scene = aloft(plan);
    const calls = obey(scene);
    const nudges = calls.filter((call, tick) => call.startsWith('nudge') && call !== calls[tick - 1]);
    expect(nudges.length).toBeLessThan(7);
    expect(scene.raid.bay.hits / scene.raid.bay.dropped).toBeGreaterThan(0.3);
    expect(home(scene.raid)).toBe(true);
  });

  test('is talked round again after a missed drop', () => {
    const scene = aloft(plan);
    obey(scene, (call, calls) => call === 'release' && !calls.includes('overshot'));
    expect(scene.raid.bay.hits / scene.raid.bay.dropped).toBeGreaterThan(0.3);
    expect(home(scene.raid)).toBe(true);
  });
});
