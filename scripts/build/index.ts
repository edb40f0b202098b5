import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { chosenGames, DIST, gameSources } from '../games';
import { buildCommand } from './build-command';
import { buildGame } from './build-game';

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

// With names, only those games are built. Without, so are the menu and the command.
const names = process.argv.slice(2);
const games = await Promise.all(chosenGames(names).map(gameSources));
if (names.length === 0) await rm(DIST, { recursive: true, force: true });

for (const game of games) {
  const { web, napplet } = await buildGame(game, DIST);
  console.log(`${game.about.id.padEnd(16)} web ${kilobytes(web)}, napplet ${kilobytes(napplet)} gzipped`);
}

if (names.length === 0) {
  // Loaded late, because Workbox takes longer to load than a game takes to build.
  const { buildMenu } = await import('./build-menu');
  await buildMenu(
    join(DIST, 'web'),
    games.map(({ about }) => about),
  );
  await buildCommand(DIST);
}
