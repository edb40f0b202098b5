import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { createCity } from '../../../src/worker/city-breaker/rules/city/city';

// biome-ignore format: a list of words
const RELEASED_SITES = [
  'docks', 'ore', 'powerWest', 'powerEast', 'steel', 'bearings', 'plantA', 'plantB', 'plantC', 'yard', 'railBridge',
  'roadBridge', 'subNorth', 'subSouth', 'subEast', 'refinery', 'tanks', 'airfield', 'radarCoast', 'radarHill', 'sam1',
  'sam2', 'sam3', 'sam4', 'hospital', 'waterworks',
];

/** To the metre, since the first release did not compute the last bits alike in every browser. */
function fingerprint({ plots, districts, lines, blocks, flak, searchlights, land }) {
  const hills = land.heights.filter((_, index) => index % 97 === 0);
  const layout = [RELEASED_SITES.map((id) => plots[id]), districts, lines, blocks, flak, searchlights, [...hills]];
  const text = JSON.stringify(layout, (_, value) => (typeof value === 'number' ? Math.round(value) : value));
  return createHash('sha1').update(text).digest('hex').slice(0, 12);
}

// Taken from version 1 of the game.
test.each([
  ['vesper-41', 'e2ed60962cd0', 'steel'],
  ['practice', '89ba88b05367', 'coal'],
  ['qa-5', 'b8d466ee170b', 'bearings'],
  ['qa-6', '5ce3b6f21c89', 'bridges'],
  ['qa-8', 'b067f109c0d7', 'bearings'],
  ['rv-703', 'c0f3fd88a40c', 'steel'],
])('seed %s keeps its coast, hills, streets, sites, guns and weakest link', (seed, layout, weakest) => {
  const city = createCity(seed);
  expect(fingerprint(city)).toBe(layout);
  const [[first]] = Object.entries(city.links)
    .filter(([link]) => link !== 'fuel')
    .sort(([, one], [, other]) => one.fallback - other.fallback);
  expect(first).toBe(weakest);
});
