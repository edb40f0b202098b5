import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildGame } from '../build/build-game';
import { quit, readCommandLine } from '../command-line';
import { GAME_IDS, gameSources, ROOT } from '../games';
import { serveFolder } from '../serve/static-server';
import { KEY, startWebDriver, type WebDriver } from './webdriver';

/** Without names to look up, Firefox cannot call its maker's services. */
const FIREFOX = { 'moz:firefoxOptions': { prefs: { 'network.dns.disabled': true } } };
const BROWSERS = {
  firefox: { driver: 'geckodriver', port: 4446, capabilities: FIREFOX, webGl: 'worker' },
  // WebKitGTK has OffscreenCanvas without WebGL on it, so the engine must find the page by itself.
  webkit: { driver: 'WebKitWebDriver', port: 4447, capabilities: {}, webGl: 'page' },
};
const START_SECONDS = 30;
/** Far longer than a day lasts, for machines that draw slowly. */
const DAY_SECONDS = 400;
const CATCH_ERRORS = `<script>
  globalThis.errors = [];
  console.error = (error) => errors.push(String(error));
  for (const type of ['error', 'unhandledrejection']) addEventListener(type, (e) => errors.push(String(e.message ?? e.reason)));
</script>`;

const OUT = join(ROOT, 'out/other-browsers');
const mark = (browser: WebDriver, name: string) => browser.read(`document.documentElement.dataset.${name}`);

async function until(what: string, seconds: number, step: () => Promise<unknown>): Promise<void> {
  const end = Date.now() + seconds * 1000;
  while (!(await step())) {
    if (Date.now() > end) throw new Error(`Gave up waiting for ${what}`);
    await sleep(50);
  }
}

/** Rides in loops, roping and shooting, until the day's poster comes. */
async function rideOneDay(browser: WebDriver): Promise<void> {
  await until('play', START_SECONDS, async () => (await mark(browser, 'screen')) === 'play');
  await until('the end of the day', DAY_SECONDS, async () => {
    await browser.hold([KEY.up, 'e'], 700);
    await browser.hold([KEY.left, ' '], 400);
    return (await mark(browser, 'screen')) !== 'play';
  });
}

async function tryGame(browser: WebDriver, name: keyof typeof BROWSERS, id: string, origin: string): Promise<string> {
  await browser.goTo(`${origin}/${id}/`);
  await until('the engine', START_SECONDS, () => mark(browser, 'engine'));
  const placement = await mark(browser, 'engine');
  await until('the title to go', START_SECONDS, async () => {
    await browser.hold([KEY.enter], 500);
    return (await mark(browser, 'screen')) !== 'title';
  });
  if (id === 'pickle-rustlers') {
    if (placement !== BROWSERS[name].webGl) throw new Error(`The engine chose the ${placement}`);
    await rideOneDay(browser);
  }
  await sleep(1500);
  await writeFile(join(OUT, `${name}-${id}.png`), await browser.screenshot());
  const screen = await mark(browser, 'screen');
  const errors = await browser.read<string[]>('errors');
  if (errors.length > 0 || screen === 'error' || screen === 'paused') throw new Error(`Ended on ${screen}. ${errors}`);
  return `engine in the ${placement}, ended on "${screen}"`;
}

const { positionals } = readCommandLine('xvfb-run -a npm run other-browsers -- [firefox] [webkit]', {});
const names = (positionals.length > 0 ? positionals : Object.keys(BROWSERS)) as (keyof typeof BROWSERS)[];
if (!names.every((name) => name in BROWSERS)) quit(`Choose from: ${Object.keys(BROWSERS).join(', ')}.`);

await mkdir(OUT, { recursive: true });
for (const id of GAME_IDS) {
  await buildGame(await gameSources(id), OUT);
  const file = join(OUT, 'web', id, 'index.html');
  await writeFile(file, (await readFile(file, 'utf8')).replace('<body>', `<body>${CATCH_ERRORS}`));
}
const server = await serveFolder(join(OUT, 'web'), 0);
const fail = ({ message }: Error) => {
  process.exitCode = 1;
  return `FAILED: ${message}`;
};

for (const name of names) {
  const { driver, port, capabilities } = BROWSERS[name];
  const browser = await startWebDriver(driver, port, capabilities).catch(fail);
  console.log(`${name} ${typeof browser === 'string' ? browser : browser.version}`);
  if (typeof browser === 'string') continue;
  for (const id of GAME_IDS) {
    console.log(`  ${id}: ${await tryGame(browser, name, id, `http://127.0.0.1:${server.port}`).catch(fail)}`);
  }
  await browser.close().catch(fail);
}
server.close();
console.log(`Screenshots are in ${relative('.', OUT)}.`);
