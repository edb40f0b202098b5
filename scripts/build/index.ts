import { join } from 'node:path';
import { chosenGames, gameSources, ROOT } from '../games';
import { buildGame } from './build-game';

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

for (const id of chosenGames(process.argv.slice(2))) {
  const { web, napplet } = await buildGame(await gameSources(id), join(ROOT, 'dist'));
  console.log(`${id.padEnd(16)} web ${kilobytes(web)}, napplet ${kilobytes(napplet)} gzipped`);
}
