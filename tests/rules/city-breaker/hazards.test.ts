import { describe, expect, test } from 'vitest';
import { GRID_SIDE, groundHeight, inSight } from '../../../src/worker/city-breaker/rules/city/land';
import { CONFIG } from '../../../src/worker/city-breaker/rules/config';
import { ahead, bearing, CENTRE } from '../../../src/worker/city-breaker/rules/geometry';
import { callout } from '../../../src/worker/city-breaker/rules/raid/callouts';
import { lose } from '../../../src/worker/city-breaker/rules/raid/damage';
import { takeOff } from '../../../src/worker/city-breaker/rules/raid/takeoff';
import { flyOut } from '../../../src/worker/city-breaker/rules/raid/tick';
import { aloft, morning, overLuck, strikePlan } from './scenes';

const harm = (raid) => raid.force.planes.reduce((total, plane) => total + 1 - Math.max(0, plane.hull), 0);

function summit({ land }) {
  const top = land.heights.indexOf(Math.max(...land.heights));
  const { cell, extent } = CONFIG.land;
  return { x: (top % GRID_SIDE) * cell - extent, y: Math.floor(top / GRID_SIDE) * cell - extent };
}

describe('hills', () => {
  const towardTheSummit = (key) => {
    const { raid, city, lead, hold } = aloft();
    const top = summit(city);
    const start = ahead(top, bearing(top, CENTRE), 1400);
    Object.assign(raid.flight, start, {
      heading: bearing(start, top),
      altitude: groundHeight(city.land, top.x, top.y) - 50,
    });
    hold(2);
    const call = callout(raid);
    hold(7, ...key);
    return { call, lostTo: lead.lostTo };
  };

  test('kill a pilot who ignores the call, and spare one who climbs', () => {
    expect(towardTheSummit([])).toEqual({ call: 'pullUp', lostTo: 'flew into the ground' });
    expect(towardTheSummit(['climb']).lostTo).toBeUndefined();
  });

  test('mask a low aircraft from a radar, and not a high one', () => {
    const { city } = morning();
    const top = summit(city);
    const [mast, behind] = [3000, -3000].map((metres) => ahead(top, bearing(top, CENTRE), metres));
    expect([300, 2500].map((altitude) => inSight(city.land, mast, behind, altitude))).toEqual([false, true]);
  });
});

describe('damage', () => {
  test.each([
    ['an ignored fire explodes', [], 'an engine fire reached the tanks'],
    ['an extinguished fire does not', ['extinguish'], undefined],
    ['nor does one that FIX has put out', ['fix'], undefined],
  ])('%s', (_, pressed, lostTo) => {
    const { raid, lead, press, hold } = aloft();
    lead.fire = CONFIG.damage.fireSeconds;
    expect(callout(raid)).toBe('fire');
    press(...pressed);
    hold(15);
    expect(lead.lostTo).toBe(lostTo);
  });

  test.each([
    [[], 'ran out of fuel'],
    [['isolate'], undefined],
  ])('a leak after pressing %j ends in %s', (pressed, lostTo) => {
    const { lead, press, hold } = aloft();
    lead.leaking = true;
    press(...pressed);
    hold(75, 'left');
    expect(lead.lostTo).toBe(lostTo);
  });

  test('without hydraulics the doors stick until the backup is on', () => {
    const { raid, lead, press, hold } = aloft();
    lead.hydraulics = 'out';
    press('doors');
    hold(3);
    expect([raid.bay.doors, callout(raid)]).toEqual([0, 'hydraulics']);
    press('hydraulics');
    hold(3);
    expect(raid.bay.doors).toBe(1);
  });

  test('bombs hang up, and one brought home may go off unless it is shaken loose', () => {
    const landing = (shake) =>
      overLuck(40, (luck) => {
        const { raid, lead, bomb, press, hold } = aloft({}, luck);
        press('mode');
        bomb();
        if (shake) press('fire');
        raid.seconds = CONFIG.raid.longestSeconds;
        hold(40, 'left');
        return lead.lostTo === 'a hung bomb went off on landing';
      });
    expect(landing(false)).toBeGreaterThan(0);
    expect(landing(true)).toBe(0);
  });

  test('when the leader is lost, the player flies the next aircraft', () => {
    const { raid, lead, hold } = aloft();
    const { heading } = raid.flight;
    lose(raid, lead, 'hit by flak');
    hold(8, 'right');
    expect(raid.force.flying[0]).toBe(raid.force.planes[1]);
    expect(raid.force.flying[0].heading).toBeGreaterThan(heading + 1);
    expect(raid.force.flying[0].back).toBeLessThan(1);
  });
});

describe('a missile from dead ahead', () => {
  const keepsLock = (evade, luck = 1) => {
    const scene = aloft({}, luck);
    const { raid, lead } = scene;
    const site = ahead(raid.flight, raid.flight.heading, 4400);
    const missile = { ...site, altitude: 0, heading: 0, site, prey: lead, age: 0, notched: 0 };
    raid.defence.missiles.push(missile);
    evade(scene);
    scene.hold(12);
    return missile.prey !== undefined;
  };

  test('keeps its lock on a straight course and loses it to a beam', () => {
    expect(keepsLock(() => {})).toBe(true);
    expect(keepsLock(({ hold }) => hold(4.3, 'right'))).toBe(false);
  });

  test('sometimes loses it to chaff', () => {
    const kept = overLuck(30, (luck) => keepsLock(({ press }) => press('chaff'), luck));
    expect(kept).toBeGreaterThan(10);
    expect(kept).toBeLessThan(28);
  });
});

describe('fighters', () => {
  const downed = (side, act) =>
    overLuck(30, (luck) => {
      const scene = aloft({}, luck);
      const { flight } = scene.raid;
      const pose = { ...flight, ...ahead(flight, flight.heading, side * 900), heading: flight.heading };
      const fighter = { ...pose, prey: scene.lead, fuel: 99, breaking: side > 0 ? 9 : 0, firing: false, down: false };
      scene.raid.defence.fighters.push(fighter);
      act(scene);
      return fighter.down;
    });

  test('fall to the tail turret, the nose guns and the Atoll', () => {
    const unopposed = downed(-1, ({ hold }) => hold(3));
    expect(downed(-1, ({ hold }) => hold(3, 'turret'))).toBeGreaterThan(unopposed + 10);
    expect(downed(1, ({ hold }) => hold(1.5, 'fire'))).toBeGreaterThan(downed(1, ({ hold }) => hold(1.5)) + 5);
    expect(downed(-1, ({ press, hold }) => [press('atoll'), hold(3)])).toBeGreaterThan(unopposed + 5);
  });

  test('the turret jams when held too long', () => {
    const { raid, hold } = aloft();
    hold(5, 'turret');
    expect([raid.arms.jammed, raid.arms.shooting]).toEqual([true, undefined]);
  });

  test('stay on the ground without an airfield or fuel', () => {
    const waiting = (spoil) => {
      const { city, campaign } = morning();
      spoil(campaign);
      return takeOff(city, campaign, strikePlan(city, campaign, { time: 'day' }), true).defence.fightersWaiting;
    };
    expect(waiting(() => {})).toBe(9);
    expect(waiting(({ sites }) => Object.assign(sites.airfield, { health: 0 }))).toBe(0);
    expect(waiting((campaign) => Object.assign(campaign, { fuelShare: 0 }))).toBe(0);
  });

  test('hurt a raid that they reach', () => {
    const cost = (fightersWaiting) =>
      overLuck(4, (luck) => {
        const { raid, campaign } = aloft({ time: 'day' }, luck);
        raid.defence.fightersWaiting = fightersWaiting;
        return harm(flyOut(raid, campaign));
      });
    expect(cost(9)).toBeGreaterThan(cost(0) + 1);
  });
});

describe('over the city', () => {
  const flak = (fly) =>
    overLuck(25, (luck) => {
      const scene = aloft({ time: 'day' }, luck);
      const { flight } = scene.raid;
      scene.raid.defence.guns = Array.from({ length: 20 }, () => ({
        at: ahead(flight, flight.heading, 900),
        reload: 0,
      }));
      fly(scene);
      return harm(scene.raid);
    });

  test('a tight formation takes more flak than a loose one', () => {
    const inFormation = (formation) => flak(({ press, hold }) => [press(formation), hold(14)]);
    expect(inFormation('tight')).toBeGreaterThan(inFormation('loose') * 1.3);
  });

  test('a searchlight holds a straight course and loses a hard turn', () => {
    const held = (...key) =>
      overLuck(10, (luck) => {
        const { raid, hold } = aloft({}, luck);
        const base = ahead(raid.flight, raid.flight.heading, 800);
        raid.defence.searchlights = [{ base, spot: { ...raid.flight }, phase: 0, lit: true, holding: true }];
        hold(8, ...key);
        return raid.defence.coned;
      });
    expect(held()).toBe(10);
    expect(held('left')).toBeLessThan(3);
  });

  test('a higher wave’s bombs strike those who fly straight on, and mostly miss those who turn', () => {
    const struck = (...key) =>
      overLuck(15, (luck) => {
        const { raid, bomb, hold } = aloft({}, luck);
        raid.defence.waveDue = true;
        bomb();
        expect(callout(raid)).toBe('wave');
        hold(7, ...key);
        return harm(raid);
      });
    expect(struck()).toBeGreaterThan(2);
    expect(struck('right')).toBeLessThan(struck() / 4);
  });
});
