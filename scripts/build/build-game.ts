import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { GameSources } from '../games';
import { type Bundle, bundle, type HostKind } from './bundle';
import { engineScript, htmlDocument, inlineScript, nappletHints, titleCard, writeDocument } from './document';
import { noticesComment } from './notices';
import { selfContainmentFaults } from './self-contained';
import { onlyIfNewEnough, splash } from './splash';

interface GameOptions {
  /** Unminified, with source maps inside. */
  readable?: boolean;
  /** The public address of the game's folder, where it is known. */
  address?: string;
}

/** One host's finished file, and the page's bundle in it. The engine is the same for both hosts, so it may be given. */
export async function gameDocument(game: GameSources, host: HostKind, options: GameOptions = {}, builtEngine?: Bundle) {
  const { about } = game;
  const { readable = false, address = '' } = options;
  const engine = builtEngine ?? (await bundle(game.engine, { plugins: game.plugins?.(), readable }));
  const page = await bundle(game.page, { host, plugins: game.plugins?.(), readable });
  const html = await htmlDocument({
    about,
    iconFile: game.icon,
    head: host === 'napplet' ? nappletHints(about) : titleCard(about, `${address}card.jpg`),
    body: [
      await splash(about, game.icon),
      `<style>${page.style}</style>`,
      noticesComment([...engine.moduleIds, ...page.moduleIds]),
      engineScript(engine.script),
      inlineScript(readable ? page.script : onlyIfNewEnough(page.script)),
    ].join('\n'),
  });
  const faults = readable ? [] : selfContainmentFaults(html, host);
  if (faults.length > 0) throw new Error(`The ${host} build of ${about.id} has ${faults.join('; and ')}`);
  return { html, page, engine };
}

/** Writes both builds of a game under `outDir`. Returns their gzipped sizes in bytes, and what was bundled. */
export async function buildGame(game: GameSources, outDir: string, options: GameOptions = {}) {
  const web = await gameDocument(game, 'web', options);
  const napplet = await gameDocument(game, 'napplet', options, web.engine);
  await writeDocument(join(outDir, 'web', game.about.id), web.html);
  await writeDocument(join(outDir, 'napplets', game.about.id), napplet.html);
  return {
    web: gzipSync(web.html).length,
    napplet: gzipSync(napplet.html).length,
    bundles: [web.engine, web.page, napplet.page],
  };
}
