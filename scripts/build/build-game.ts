import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { GameSources } from '../games';
import { type Bundle, bundle, type HostKind } from './bundle';
import { engineScript, htmlDocument, inlineScript, nappletHints, titleCard, writeDocument } from './document';
import { noticesComment } from './notices';
import { selfContainmentFaults } from './self-contained';
import { onlyIfNewEnough, splash } from './splash';

const HOST_FOLDERS: Record<HostKind, string> = { web: 'web', napplet: 'napplets' };

interface GameOptions {
  /** Unminified, with source maps inside. */
  readable?: boolean;
  /** The public address of the game's folder, where it is known. */
  address?: string;
}

/** Writes both builds of a game under `outDir`. Returns their gzipped sizes in bytes, and what was bundled. */
export async function buildGame(
  game: GameSources,
  outDir: string,
  { readable = false, address = '' }: GameOptions = {},
) {
  const { about } = game;
  const engine = await bundle(game.engine, { plugins: game.plugins?.(), readable });
  const firstPicture = await splash(about, game.icon);
  const built = { web: 0, napplet: 0, bundles: [engine] as Bundle[] };
  for (const host of ['web', 'napplet'] as const) {
    const page = await bundle(game.page, { host, plugins: game.plugins?.(), readable });
    const notices = noticesComment([...engine.moduleIds, ...page.moduleIds]);
    const html = await htmlDocument({
      about,
      iconFile: game.icon,
      head: host === 'napplet' ? nappletHints(about) : titleCard(about, `${address}card.jpg`),
      body: [
        firstPicture,
        `<style>${page.style}</style>`,
        notices,
        engineScript(engine.script),
        inlineScript(readable ? page.script : onlyIfNewEnough(page.script)),
      ].join('\n'),
    });
    const faults = readable ? [] : selfContainmentFaults(html, host);
    if (faults.length > 0) throw new Error(`The ${host} build of ${about.id} has ${faults.join('; and ')}`);

    await writeDocument(join(outDir, HOST_FOLDERS[host], about.id), html);
    built[host] = gzipSync(html).length;
    built.bundles.push(page);
  }
  return built;
}
