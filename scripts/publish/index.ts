import { readFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { buildGame } from '../build/build-game';
import { readCommandLine } from '../command-line';
import { chosenGames, DIST, gameSources, ROOT } from '../games';
import { layOutNapplet } from './layouts';

const { positionals, values } = readCommandLine('npm run napplet -- [<game>…] [--out <folder>]', {
  out: { type: 'string', default: join(ROOT, 'out/napplet') },
});

for (const id of chosenGames(positionals)) {
  const game = await gameSources(id);
  await buildGame(game, DIST);
  const html = await readFile(join(DIST, 'napplets', id, 'index.html'));
  const { nappletCli, soyli } = await layOutNapplet(game, html, resolve(values.out));
  console.log(`${game.about.title} is ready. Nothing has been published.

  napplet CLI, in ${relative('.', nappletCli)}:
    add your relays and Blossom servers to .napplet/config.yaml
    napplet deploy --dry-run
    napplet deploy

  soyLI, in ${relative('.', soyli)}:
    soyli checkpoint "Release"
    soyli check
    soyli publish --dry-run
    soyli publish
`);
}
