import { expect, test } from '@playwright/test';
import { loudestMoment, loudness, openRecordingRoom, takeOfDay } from '../../../scripts/pickle-rustlers/sound/takes';

const PLACES = ['street', 'fields', 'railway', 'saltFlat', 'canyon'];

/** Steps of a tenth of a second, like the levels that come back. `cues` is by step. */
const take = (place, seconds, { hud = {}, cues = {}, muted = undefined } = {}) => ({
  day: { place, storm: false },
  stepSeconds: 0.1,
  steps: Array.from({ length: seconds * 10 }, (_, step) => ({ hud: { price: 1, ...hud }, cues: cues[step] ?? [] })),
  muted,
});

test('a busy day with the King never clips, and is neither faint nor harsh', async ({ page }) => {
  const record = await openRecordingRoom(page);
  const day = takeOfDay('loud-gulch', 5);
  const heard = day.steps.flatMap(({ cues }) => cues.map(([cue]) => cue));
  expect(heard).toEqual(expect.arrayContaining(['kingStomp', 'kingDown', 'streakUp', 'splash', 'shotgun']));
  const { peak, powers } = await record(day);
  expect(peak).toBeLessThan(0.9);
  expect(loudness(powers)).toBeGreaterThan(-22);
  expect(loudness(powers)).toBeLessThan(-14);
  expect(loudestMoment(powers)).toBeLessThan(-7);
});

test('all the bands play about equally loud, and a streak builds on them', async ({ page }) => {
  const record = await openRecordingRoom(page);
  const band = async (place, hud = {}) => loudness((await record(take(place, 7, { hud }))).powers);
  const calm = [];
  for (const place of PLACES) calm.push(await band(place));
  const all = [...calm, await band('canyon', { kingLayers: 30 })];
  expect(Math.max(...all) - Math.min(...all), String(all)).toBeLessThan(3);
  const [middling, high] = [await band('street', { price: 3 }), await band('street', { price: 5 })];
  expect(middling - calm[0]).toBeGreaterThan(0.8);
  expect(high - middling).toBeGreaterThan(0.8);
});

test('the canyon echoes, far sounds are quieter, and the music ducks under a big moment', async ({ page }) => {
  const record = await openRecordingRoom(page);
  const shot = async (place, metres) =>
    (await record(take(place, 2, { cues: { 5: [['shotgun', 0, 0, metres]] }, muted: 'music' }))).powers;
  const [near, far, echoed] = [await shot('street', 2), await shot('street', 60), await shot('canyon', 2)];
  expect(loudness(near) - loudness(far)).toBeGreaterThan(9);
  expect(loudness(echoed.slice(8, 11)) - loudness(near.slice(8, 11))).toBeGreaterThan(20);

  const music = async (cues) => (await record(take('street', 6, { cues, muted: 'effects' }))).powers;
  const [plain, ducked] = [await music({}), await music({ 10: [['kingDown', 0, 0, 5]] })];
  const held = (from, to) => loudness(plain.slice(from, to)) - loudness(ducked.slice(from, to));
  expect(held(13, 33)).toBeGreaterThan(15);
  expect(held(52, 60)).toBeLessThan(1);
});
