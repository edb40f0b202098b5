import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { GameSources } from '../games';
import { bundle, type HostKind } from './bundle';
import { engineScript, htmlDocument, inlineScript, nappletHints, writeDocument } from './document';
import { noticesComment } from './notices';
import { selfContainmentFaults } from './self-contained';

const HOST_FOLDERS: Record<HostKind, string> = { web: 'web', napplet: 'napplets' };

/** Writes both builds of a game under `outDir`, and returns their gzipped sizes in bytes. */
export async function buildGame(game: GameSources, outDir: string, readable = false) {
  const { about } = game;
  const engine = await bundle(game.engine, { plugins: game.plugins?.(), readable });
  const sizes = { web: 0, napplet: 0 };
  for (const host of ['web', 'napplet'] as const) {
    const page = await bundle(game.page, { host, plugins: game.plugins?.(), readable });
    const notices = noticesComment([...engine.moduleIds, ...page.moduleIds]);
    const html = await htmlDocument({
      about,
      iconFile: game.icon,
      head: `${notices}\n${host === 'napplet' ? nappletHints(about) : ''}\n<style>${page.style}</style>`,
      body: `${engineScript(engine.script)}\n${inlineScript(page.script)}`,
    });
    const faults = readable ? [] : selfContainmentFaults(html, host);
    if (faults.length > 0) throw new Error(`The ${host} build of ${about.id} has ${faults.join('; and ')}`);

    await writeDocument(join(outDir, HOST_FOLDERS[host], about.id), html);
    sizes[host] = gzipSync(html).length;
  }
  return sizes;
}
