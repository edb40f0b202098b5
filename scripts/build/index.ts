import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { quit, readCommandLine } from '../command-line';
import { chosenGames, DIST, GAME_IDS, gameSources } from '../games';
import { buildCommand } from './build-command';
import { buildGame } from './build-game';
import { buildMenu, writeTitleCard } from './build-menu';
import { scriptOffenders, styleOffenders } from './floor-check';
import { writeGameWorker } from './service-worker';

const { positionals: names, values } = readCommandLine('npm run build -- [<game>…] [--site <address>] [--at-root]', {
  site: { type: 'string', default: '' },
  'at-root': { type: 'boolean' },
});
if (values.site && !/^https?:\/\/\S+$/.test(values.site.trim()))
  quit('--site takes an address such as https://party.example.org/.');
const site = values.site && `${values.site.trim().replace(/\/+$/, '')}/`;
const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
const web = join(DIST, 'web');
// A file system may round a file's time down.
const startedMs = Date.now() - 2000;

for (const id of chosenGames(names)) {
  const game = await gameSources(id);
  const address = site && (values['at-root'] ? site : `${site}${id}/`);
  const built = await buildGame(game, DIST, { address });
  await game.buildExtras?.(DIST);
  await writeTitleCard(id, join(web, id));
  await writeGameWorker(join(web, id));
  console.log(`${id.padEnd(16)} web ${kilobytes(built.web)}, napplet ${kilobytes(built.napplet)} gzipped`);

  const offenders = [...scriptOffenders(built.script), ...(await styleOffenders(built.style))];
  if (offenders.length > 0) {
    console.error(`${id} uses what the oldest supported browsers lack:\n  ${offenders.join('\n  ')}`);
    process.exitCode = 1;
  }
}

// The menu's worker must change with any game, or whoever has seen the menu would keep the old one.
const present = GAME_IDS.filter((id) => existsSync(join(web, id, 'index.html')));
const abouts = await Promise.all(present.map(async (id) => (await gameSources(id)).about));
await buildMenu(web, abouts, site);
await buildCommand(DIST);
if (names.length === 0) await removeLeftovers();

/** Files are replaced in place and not cleared first, so that a running server never answers 404. */
async function removeLeftovers(): Promise<void> {
  for (const folder of [web, join(DIST, 'napplets')]) {
    for (const name of await readdir(folder, { recursive: true })) {
      const file = await stat(join(folder, name));
      if (file.isFile() && file.mtimeMs < startedMs) await rm(join(folder, name));
    }
  }
}
