import { buildGame } from '../build/build-game';
import { buildShell } from '../build/build-shell';
import { quit } from '../command-line';
import { DIST, GAME_IDS, gameSources } from '../games';
import { readOptions } from './options';
import { explainListenError, serveFolder } from './static-server';

try {
  const options = readOptions(['--port', '4174', ...process.argv.slice(2)]);
  for (const id of GAME_IDS) await buildGame(await gameSources(id), DIST);
  await buildShell(DIST, GAME_IDS);
  const { port } = await serveFolder(DIST, options.port).catch(explainListenError);
  console.log(`The development shell is at http://127.0.0.1:${port}/shell/`);
} catch (error) {
  quit((error as Error).message);
}
