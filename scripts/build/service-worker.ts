import { join } from 'node:path';
import { generateSW } from 'workbox-build';
import { GAME_IDS } from '../games';

const MENU_FILES = ['*.{html,png,webmanifest}', 'covers/*.webp'];

/** The menu's worker keeps the menu and these games. */
export function writeMenuWorker(webDir: string, gameIds: readonly string[]): Promise<void> {
  return writeWorker(webDir, [...MENU_FILES, ...gameIds.map((id) => `${id}/index.html`)]);
}

/** A game's own worker keeps it for a guest who never sees the menu, and takes over where the game stands at a root. */
export function writeGameWorker(gameDir: string): Promise<void> {
  return writeWorker(gameDir, ['**/*.html']);
}

/** The worker lists a hash of each file, so any change to one changes the worker. */
async function writeWorker(folder: string, globPatterns: string[]): Promise<void> {
  const { warnings } = await generateSW({
    globDirectory: folder,
    globPatterns,
    swDest: join(folder, 'sw.js'),
    inlineWorkboxRuntime: true,
    sourcemap: false,
    // A seed in the address is still the same file.
    ignoreURLParametersMatching: [/./],
    maximumFileSizeToCacheInBytes: 20_000_000,
    // Safe in mid-play: an open game is one file that asks for nothing more, so only its next start sees the release.
    skipWaiting: true,
    clientsClaim: true,
    runtimeCaching: [
      {
        // Online, the server adds the slash that a typed address lacks.
        urlPattern: new RegExp(`/(${GAME_IDS.join('|')})(\\?[^/]*)?(#.*)?$`),
        handler: async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
      },
    ],
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
}
