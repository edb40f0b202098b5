import type { Page } from '@playwright/test';
import { visibleBox } from '../../src/shared/kronkorken/layout';
import { ROOM_IDS, save } from '../../src/shared/kronkorken/save';
import { resume } from '../../src/worker/kronkorken/rules/adventure';
import { Director } from '../../src/worker/kronkorken/view/director';
import type { GameBench, Scene } from '../bench/scene';
import { waitForScreen } from '../browser/open-game';
import { type Checkpoint, progressAt, saveAt } from './checkpoints';

const PHONE = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };

const press = (page: Page) => page.locator('[data-primary]').tap();
const scene = (name: string, from: Checkpoint, viewport = PHONE) => ({
  name,
  viewport,
  touch: true,
  budget: { fps: 55 },
  save: (seed: number) => saveAt(from, seed),
});

const room = (id: string): Pick<Scene, 'enter' | 'play'> => ({
  async enter(page) {
    await press(page);
    await page.locator(`[data-room="${id}"]`).tap();
  },
  play: (page) => page.waitForTimeout(500),
});

const concert: Pick<Scene, 'enter' | 'play'> = {
  async enter(page) {
    await press(page);
    await waitForScreen(page, 'briefing');
    await press(page);
    await waitForScreen(page, 'play');
  },
  async play(page) {
    for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key, { delay: 200 });
  },
};

export const saveKey: GameBench['saveKey'] = save.key;

export const scenes: GameBench['scenes'] = [
  {
    ...scene('climb', 'cliff'),
    key: 'ArrowLeft',
    async enter(page) {
      await press(page);
      await waitForScreen(page, 'play');
    },
    async play(page) {
      await page.keyboard.press('ArrowRight', { delay: 450 });
      await page.keyboard.press('ArrowLeft', { delay: 250 });
    },
  },
  { ...scene('bunker', 'villageDone'), ...room('bunker') },
  { ...scene('concert', 'concert'), ...concert },
  { ...scene('hinterland', 'village'), ...room('hinterland') },
  { ...scene('sideways crowd', 'concert', SIDEWAYS), ...concert },
];

/** What entering each room costs once: its still layers are painted then. */
export const ruleTimings: GameBench['ruleTimings'] = (seed) => {
  const adventure = resume(progressAt('villageDone', seed));
  const director = new Director(visibleBox(PHONE.width, PHONE.height));
  const timings = ROOM_IDS.map((id) => {
    adventure.progress.room = id;
    const began = performance.now();
    director.draw({ time: 0, beat: 0, alpha: 0, flashes: true, adventure });
    return [`first picture of ${id}`, Math.round(performance.now() - began)];
  });
  return Object.fromEntries(timings);
};
