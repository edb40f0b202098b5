import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { launchChromium } from '../browser/chromium';
import { buildGame } from '../build/build-game';
import { readCommandLine, wholeNumber } from '../command-line';
import { chosenGames, DIST, gameSources, ROOT } from '../games';
import { BUDGETS, overBudget } from './budgets';
import { chooseScenes, SCENE_OPTIONS, SCENE_USAGE } from './choose-scenes';
import { floorCpuMs } from './cost';
import { endure } from './endure';
import { baselineFps, probeScript } from './frames';
import { measure, measureCost } from './measure';
import type { Setting } from './scene';
import { soak } from './soak';
import type { SceneRun } from './stage-scene';
import { restingTitle, slowStart } from './title';

const { positionals, values } = readCommandLine(
  `npm run bench -- [<game>…] ${SCENE_USAGE} [--cost] [--no-heap] [--soak <minutes> [--restarts N]]`,
  {
    ...SCENE_OPTIONS,
    cost: { type: 'boolean' },
    'no-heap': { type: 'boolean' },
    soak: { type: 'string' },
    restarts: { type: 'string', default: '30' },
  },
);
const seconds = wholeNumber('seconds', values.seconds, 1, 600);
const soakMinutes = values.soak && wholeNumber('soak', values.soak, 1, 600);
const restarts = wholeNumber('restarts', values.restarts, 1, 1000);
const round = (value: number | undefined, digits = 0) => (value === undefined ? '' : Number(value.toFixed(digits)));
const labelOf = ({ scene, build, placement }: SceneRun<Setting>) => `${scene.name}, ${build}, ${placement}`;

const browser = await launchChromium();
const enginePrelude = await probeScript();
const misses: string[] = [];
let baseline: number | undefined;
console.log(`Chromium ${browser.version()} with SwiftShader, seed ${values.seed}, ${seconds} s a row`);

for (const id of chosenGames(positionals)) {
  const sizes = await buildGame(await gameSources(id), DIST);
  const kilobytes = Math.max(sizes.web, sizes.napplet) / 1000;
  console.log(`\n${id}: ${round(kilobytes, 1)} kB gzipped`);
  if (kilobytes > (BUDGETS[id]?.kilobytes ?? kilobytes)) misses.push(`${id}: the file is too large`);

  const { bench, runs, longRuns } = await chooseScenes(id, values);
  const floorMs = await floorCpuMs(browser, seconds);
  console.log(`The floor costs ${round(floorMs, 1)} ms of CPU a frame`);
  const rows: Record<string, object> = {};
  for (const run of runs) {
    const { budget } = run.scene;
    const label = labelOf(run);
    if (soakMinutes) {
      rows[label] = { 'heap MB': (await soak(browser, run, soakMinutes, restarts)).join(' ') };
      continue;
    }
    if (values.cost) {
      const { frameCpuMs, fullFps } = await measureCost(browser, { ...run, enginePrelude }, seconds);
      const over = overBudget(id, run.placement, { timesFloor: frameCpuMs / floorMs }, 'timesBaseline' in budget);
      misses.push(...over.map((miss) => `${id}, ${label}: ${miss}`));
      rows[label] = { 'CPU ms': round(frameCpuMs, 1), '× floor': round(frameCpuMs / floorMs, 2), fps: round(fullFps) };
      continue;
    }
    if ('timesBaseline' in budget) baseline ??= await baselineFps(browser, seconds);
    const measured = await measure(browser, { ...run, enginePrelude }, seconds);
    const neededFps = 'fps' in budget ? budget.fps : budget.timesBaseline * (baseline ?? 0);
    const slow = measured.fps < neededFps ? [`${round(measured.fps, 1)} fps is under ${round(neededFps, 1)}`] : [];
    const thin = (measured.particles ?? 0) < (run.scene.particles ?? 0) ? [`only ${measured.particles} particles`] : [];
    const timesFloor = measured.frameCpuMs / floorMs;
    const widthShortfall = 1 - measured.autoWidth / (measured.widest ?? measured.autoWidth);
    const figures = { ...measured, ...measured.timings, timesFloor, widthShortfall };
    const over = overBudget(id, run.placement, figures, 'timesBaseline' in budget);
    misses.push(...[...slow, ...thin, ...over].map((miss) => `${id}, ${label}: ${miss}`));
    rows[label] = {
      'usable ms': round(measured.usableMs),
      '1st frame': round(measured.firstFrameMs),
      fps: round(measured.fps, 1),
      ...('timesBaseline' in budget && {
        '× base': round(measured.fps / (baseline ?? 0), 1),
        calls: measured.drawCalls,
        triangles: round(measured.triangles),
      }),
      ...(measured.particles && { particles: measured.particles }),
      'CPU ms': round(measured.frameCpuMs, 1),
      '× floor': round(timesFloor, 2),
      width: measured.widest ? `${measured.autoWidth} of ${measured.widest}` : measured.autoWidth,
      'median ms': round(measured.medianMs, 1),
      'p99 ms': round(measured.p99Ms, 1),
      'page ms': round(measured.pageScriptMs, 2),
      'key ms': round(measured.keyToFrameMs),
      'freeze ms': round(measured.freezeMs),
      'heap MB': round(measured.heapMb, 1),
      screen: measured.endScreen,
      ...Object.fromEntries(Object.entries(measured.timings ?? {}).map(([name, ms]) => [name, round(ms)])),
    };
  }
  if (runs.length > 0) console.table(rows);

  const titles: Record<string, object> = {};
  if (!values.scene && !values.cost && !soakMinutes) {
    const start = await slowStart(browser, id);
    for (const placement of new Set(runs.map((run) => run.placement))) {
      const figures = { ...start, ...(await restingTitle(browser, id, placement)) };
      misses.push(...overBudget(id, placement, figures).map((miss) => `${id}, title, ${placement}: ${miss}`));
      titles[`title, ${placement}`] = Object.fromEntries(
        Object.entries(figures).map(([name, value]) => [name, round(value, 2)]),
      );
    }
    console.table(titles);
  }

  const heaps: Record<string, object> = {};
  for (const run of soakMinutes || values.cost || values['no-heap'] ? [] : longRuns) {
    const { first, last } = await endure(browser, run);
    const grown = last.dataMb - first.dataMb;
    if (grown > run.scene.growthMb) misses.push(`${id}, ${labelOf(run)}: the data grew by ${round(grown, 2)} MB`);
    heaps[labelOf(run)] = {
      'heap MB, first': round(first.heapMb, 2),
      'heap MB, last': round(last.heapMb, 2),
      'data MB, first': round(first.dataMb, 2),
      'data MB, last': round(last.dataMb, 2),
    };
  }
  if (Object.keys(heaps).length > 0) console.table(heaps);
  const ruleTimings = values.scene || values.cost ? undefined : bench.ruleTimings?.(Number(values.seed));
  if (ruleTimings) console.table(ruleTimings);
  await mkdir(join(ROOT, 'out/bench'), { recursive: true });
  await writeFile(
    join(ROOT, `out/bench/${id}.json`),
    JSON.stringify({ kilobytes, baseline, floorMs, rows, titles, heaps, ruleTimings }, null, 1),
  );
}
await browser.close();

if (baseline) console.log(`Baseline: ${round(baseline, 1)} fps`);
console.log(misses.length > 0 ? `Over budget:\n  ${misses.join('\n  ')}` : 'Every budget that was measured holds.');
process.exitCode = misses.length > 0 ? 1 : 0;
