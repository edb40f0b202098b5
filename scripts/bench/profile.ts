import { join, relative } from 'node:path';
import { launchChromium } from '../browser/chromium';
import { buildGame } from '../build/build-game';
import { quit, readCommandLine, wholeNumber } from '../command-line';
import { chosenGames, GAME_IDS, gameSources, ROOT } from '../games';
import { chooseScenes, SCENE_OPTIONS, SCENE_USAGE } from './choose-scenes';
import { openScene, playFor } from './stage-scene';

/** What the Performance panel itself records: the timeline, User Timing and JavaScript samples. */
const CATEGORIES = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'disabled-by-default-devtools.timeline.frame',
  'blink.user_timing',
  'v8.execute',
  'disabled-by-default-v8.cpu_profiler',
];

const { positionals, values } = readCommandLine(`npm run profile -- [<game>] ${SCENE_USAGE}`, SCENE_OPTIONS);
const [id = GAME_IDS[0]] = chosenGames(positionals);
const dist = join(ROOT, 'out/profile');
await buildGame(await gameSources(id), dist, { readable: true });

const [run] = (await chooseScenes(id, values)).runs;
if (!run) quit('That scene weighs the heap, and has no frames to trace.');
else {
  const browser = await launchChromium();
  const { page } = await openScene(browser, { ...run, dist, profile: true });
  await run.scene.enter(page);
  const path = join(dist, `${id}-${run.placement}.json`);
  await browser.startTracing(page, { path, categories: CATEGORIES });
  await playFor(page, run.scene, wholeNumber('seconds', values.seconds, 1, 600));
  await browser.stopTracing();
  await browser.close();
  console.log(`${run.scene.name}: drop ${relative(process.cwd(), path)} on the Performance panel of DevTools.`);
}
