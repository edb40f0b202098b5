import { describe, expect, test } from 'vitest';
import { distance, mean, relative } from '../../../src/worker/city-breaker/rules/geometry';
import { bombsAboard, bombsight } from '../../../src/worker/city-breaker/rules/raid/bombing';
import { flyOut } from '../../../src/worker/city-breaker/rules/raid/tick';
import { FOUR_IN_FIVE } from '../../../src/worker/city-breaker/view/air/instruments';
import { aloft, overLuck } from './scenes';

const ALONE = { aircraft: { heavy: 1, light: 0, escort: 0, pathfinder: 0, jammer: 0, recon: 0 } };

test.each([
  ['right', 'heading', 1],
  ['left', 'heading', -1],
  ['climb', 'altitude', 1],
  ['dive', 'altitude', -1],
  ['faster', 'speed', 1],
  ['slower', 'speed', -1],
])('%s changes the %s', (action, part, sign) => {
  const { raid, hold } = aloft();
  const before = raid.flight[part];
  hold(3, action);
  expect(Math.sign(raid.flight[part] - before)).toBe(sign);
});

test('speed costs fuel, and open doors cost speed', () => {
  const [steady, fast, open] = [aloft(), aloft(), aloft()];
  open.press('doors');
  steady.hold(10);
  open.hold(10);
  fast.hold(10, 'faster');
  expect(fast.lead.fuel).toBeLessThan(steady.lead.fuel);
  expect(open.raid.flight.speed).toBeLessThan(steady.raid.flight.speed - 5);
});

describe('bombing', () => {
  test('nothing falls until the doors are fully open', () => {
    const { raid, press, hold } = aloft();
    press('fire');
    press('doors');
    press('fire');
    expect(raid.bay.dropped).toBe(0);
    hold(2);
    press('fire');
    expect(raid.bay.dropped).toBeGreaterThan(0);
  });

  test('a train is longer than a salvo, and single drops one bomb from each bomber', () => {
    const spread = (presses) =>
      overLuck(20, (luck) => {
        const { raid, press, bomb } = aloft({ ...ALONE, store: 'fab250', height: 'low' }, luck);
        for (let count = 0; count < presses; count++) press('mode');
        const sight = () => mean(raid.bay.bombs, ({ to }) => relative(raid.flight, raid.flight.heading, to).along);
        bomb();
        return mean(raid.bay.bombs, ({ to }) =>
          Math.abs(relative(raid.flight, raid.flight.heading, to).along - sight()),
        );
      });
    expect(spread(0)).toBeGreaterThan(spread(1) * 1.3);

    const { raid, press, bomb, hold } = aloft();
    const loaded = bombsAboard(raid);
    press('mode');
    press('mode');
    bomb();
    hold(12);
    expect([raid.bay.dropped, bombsAboard(raid)]).toEqual([15, loaded - 15]);
  });

  test('the sight follows height, speed and wind', () => {
    const reach = ({ raid }) => relative(raid.flight, raid.flight.heading, bombsight(raid)).along;
    const [base, fast, windy] = [aloft(), aloft(), aloft()];
    fast.raid.flight.speed += 30;
    windy.raid.conditions.weather.wind.x += 10;
    expect(reach(aloft({ height: 'high' }))).toBeGreaterThan(reach(base) + 200);
    expect(reach(fast)).toBeGreaterThan(reach(base) + 100);
    expect(bombsight(windy.raid).x).toBeGreaterThan(bombsight(base.raid).x + 50);
  });

  test.each(['low', 'high'])('from %s, four of the leader’s bombs in five land inside the sight', (height) => {
    let [inside, dropped] = [0, 0];
    for (let luck = 0; luck < 60; luck++) {
      const { raid, press, hold } = aloft({ ...ALONE, store: 'fab250', height }, luck);
      press('doors', 'mode');
      hold(2);
      const sight = bombsight(raid);
      press('fire');
      dropped += raid.bay.bombs.length;
      inside += raid.bay.bombs.filter(({ to }) => distance(to, sight) < sight.scatter * FOUR_IN_FIVE).length;
    }
    expect(inside / dropped).toBeCloseTo(0.8, 1);
  });

  test('the stick steers guided bombs, and not the aircraft, until they land', () => {
    const { raid, bomb, hold } = aloft({ ...ALONE, store: 'guided' });
    bomb();
    const [{ heading }, [{ to }]] = [raid.flight, raid.bay.bombs];
    hold(3, 'right');
    expect(relative(to, heading, raid.bay.bombs[0].to).across).toBeGreaterThan(200);
    expect(raid.flight.heading).toBe(heading);
  });

  const hits = (prepare) =>
    overLuck(12, (luck) => {
      const scene = aloft({ time: 'night' }, luck);
      prepare(scene);
      return flyOut(scene.raid, scene.campaign).bay.hits;
    });

  test('a marker flare and a tight formation each put more bombs on the target', () => {
    const usual = hits(() => {});
    expect(hits(({ raid }) => Object.assign(raid.bay, { flares: 0 }))).toBeLessThan(usual);
    expect(hits(({ press }) => press('loose'))).toBeLessThan(usual);
    expect(hits(({ press }) => press('tight'))).toBeGreaterThan(usual);
  });
});
