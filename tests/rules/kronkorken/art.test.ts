import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { progressAt } from '../../../scripts/kronkorken/checkpoints';
import { GAGS } from '../../../src/shared/kronkorken/content/gags';
import { CORE, visibleBox } from '../../../src/shared/kronkorken/layout';
import { PERSON_IDS } from '../../../src/shared/kronkorken/party/party';
import { ROOM_IDS } from '../../../src/shared/kronkorken/save';
import { BEAT_SECONDS } from '../../../src/shared/kronkorken/tempo';
import { resume } from '../../../src/worker/kronkorken/rules/adventure';
import { Director } from '../../../src/worker/kronkorken/view/director';
import { lookOf } from '../../../src/worker/kronkorken/view/people/figure';
import { paintPortrait } from '../../../src/worker/kronkorken/view/people/portrait';

const VILLAGE = progressAt('village');
const BALCONY = { ...VILLAGE, act: 1 };
const GAG_SAVES = { fire: BALCONY, bite: BALCONY, unmask: progressAt('trial'), surprise: progressAt('coronation') };
const GAG_ROOMS = { chainsaw: 'market', sneeze: 'market', pigeons: 'market', summit: 'hinterland', blue: 'atelier' };
const smallPhone = new Director(visibleBox(320, 560));

const momentOf = (adventure, time, flashes = true) => ({
  time,
  beat: time / BEAT_SECONDS,
  alpha: 0,
  flashes,
  adventure,
});
const brightness = ({ data }) =>
  data.reduce((sum, colour) => sum + (colour >> 16) + ((colour >> 8) & 255) + (colour & 255), 0) / data.length / 765;

it('shows the whole core of a scene on any screen', async () => {
  const property = fc.property(
    fc.integer({ min: 200, max: 4000 }),
    fc.integer({ min: 280, max: 3000 }),
    (cssWidth, cssHeight) => {
      const [left, top, width, height] = visibleBox(cssWidth, cssHeight);
      expect(Math.max(left, top)).toBeLessThanOrEqual(0);
      expect(left + width).toBeGreaterThanOrEqual(CORE.width);
      expect(top + height).toBeGreaterThanOrEqual(CORE.height - 1);
    },
  );
  await fc.assert(property);
});

it('paints everyone a square portrait of their own', () => {
  const portraits = PERSON_IDS.map((id) => paintPortrait(lookOf(id)));
  expect(portraits.every(({ width, height }) => width === height)).toBe(true);
  expect(new Set(portraits.map(({ data }) => data.join())).size).toBe(PERSON_IDS.length);
});

it('keeps Papa Markus bald, clean-shaven, in rectangular glasses and a jacket', () => {
  const { hair, beard, glasses, outfit } = lookOf('elder');
  expect([hair, beard, glasses, outfit]).toEqual(['bald', undefined, 'square', 'jacket']);
});

it.each([
  [320, 560],
  [1280, 560],
])('draws every scene at %i by %i, moving, and without changing the game', (width, height) => {
  const director = new Director(visibleBox(width, height));
  const done = progressAt('villageDone');
  const stages = [
    ...['hops', 'cliff', 'tower', 'concert', 'trial', 'coronation'].map((checkpoint) => progressAt(checkpoint)),
    ...ROOM_IDS.map((room) => ({ ...done, room })),
  ];
  for (const adventure of stages.map(resume)) {
    const before = JSON.stringify(adventure);
    const [one, other] = [0.1, 1.3].map((time) => director.draw(momentOf(adventure, time)).data.slice());
    expect(one.includes(-1)).toBe(false);
    expect(one.some((colour, index) => colour !== other[index])).toBe(true);
    expect(JSON.stringify(adventure)).toBe(before);
  }
});

it.each(Object.keys(GAGS))('shows the gag %s moving, without a hole and without flashing', (name) => {
  const room = ['dive', 'evaporate', 'quench'].includes(name) ? 'tavern' : (GAG_ROOMS[name] ?? 'mountains');
  const adventure = resume({ ...(GAG_SAVES[name] ?? VILLAGE), room });
  const ticks = GAGS[name].seconds * 60;
  const levels = [];
  for (let tick = 0; tick < ticks; tick += 10) {
    adventure.gag = { name, ticks: tick };
    const picture = smallPhone.draw(momentOf(adventure, tick / 60));
    expect(picture.data.includes(-1)).toBe(false);
    levels.push(brightness(picture));
  }
  expect(new Set(levels).size).toBeGreaterThan(levels.length / 2);
  // One jump is the camera closing in, or the lights coming on.
  expect(
    levels.filter((level, index) => index > 0 && Math.abs(level - levels[index - 1]) > 0.1).length,
  ).toBeLessThanOrEqual(1);
});

it('never changes the bunker’s brightness by a tenth from one frame to the next, and can switch the strobe off', () => {
  const director = new Director(visibleBox(390, 844));
  const adventure = resume({ ...progressAt('villageDone'), room: 'bunker' });
  const levels = Array.from({ length: 60 }, (_, frame) => brightness(director.draw(momentOf(adventure, frame / 30))));
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(0.1);
  expect(brightness(director.draw(momentOf(adventure, 0, false)))).toBeLessThan(levels[0]);
});
