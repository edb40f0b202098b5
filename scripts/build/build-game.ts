import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SHARED_CODE } from '../../src/shared/runtime/protocol';
import type { GameSources } from '../games';
import type { HostKind } from './bundle';
import { bundleGame } from './bundle-game';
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

/** One host's finished file, and the code in it. */
export async function gameDocument(game: GameSources, host: HostKind, options: GameOptions = {}) {
  const { about } = game;
  const { readable = false, address = '' } = options;
  const code = await bundleGame(game, { host, readable });
  const html = await htmlDocument({
    about,
    iconFile: game.icon,
    head: host === 'napplet' ? nappletHints(about) : titleCard(about, `${address}card.jpg`),
    body: [
      await splash(about, game.icon),
      `<style>${code.style}</style>`,
      noticesComment(code.moduleIds),
      inlineScript(code.shared, ` id="${SHARED_CODE}"`),
      engineScript(code.engine),
      inlineScript(readable ? code.page : onlyIfNewEnough(code.page)),
    ].join('\n'),
  });
  const faults = readable ? [] : selfContainmentFaults(html, host);
  if (faults.length > 0) throw new Error(`The ${host} build of ${about.id} has ${faults.join('; and ')}`);
  return { html, code };
}

/** Writes both builds of a game under `outDir`. Returns their gzipped sizes in bytes, and all their code. */
export async function buildGame(game: GameSources, outDir: string, options: GameOptions = {}) {
  const web = await gameDocument(game, 'web', options);
  const napplet = await gameDocument(game, 'napplet', options);
  await writeDocument(join(outDir, 'web', game.about.id), web.html);
  await writeDocument(join(outDir, 'napplets', game.about.id), napplet.html);
  return {
    web: gzipSync(web.html).length,
    napplet: gzipSync(napplet.html).length,
    script: [web.code.shared, web.code.engine, web.code.page, napplet.code.page].join('\n'),
    style: web.code.style,
  };
}
