import { defineConfig } from 'vite';
import { sharedConfig } from './scripts/build/bundle';
import { devPages } from './scripts/build/dev-pages';
import { exampleSources, GAME_IDS, gameSources } from './scripts/games';

// The development server. A game is two scripts in one file, which `scripts/build` puts together for a release.
const games = [...(await Promise.all(GAME_IDS.map(gameSources))), await exampleSources('firefly')];

export default defineConfig({
  ...sharedConfig('web'),
  appType: 'custom',
  plugins: [devPages(games), ...games.flatMap((game) => game.plugins?.() ?? [])],
  optimizeDeps: { entries: games.map((game) => game.page) },
  server: { watch: { ignored: ['**/dist/**', '**/out/**', '**/docs/**', '**/tests/**'] } },
});
