import { join } from 'node:path';
import { ARCADE, ARCADE_ICON, ROOT } from '../games';
import { bundle } from './bundle';
import { htmlDocument, inlineScript, writeDocument } from './document';

/** Writes the development shell beside the `napplets` folder whose games it loads. */
export async function buildShell(outDir: string, gameIds: readonly string[]): Promise<void> {
  const source = (name: string) => join(ROOT, 'src/main/arcade/shell', name);
  const bootstrap = await bundle(source('bootstrap.ts'));
  const constants = { SHELL_GAMES: gameIds, SHELL_BOOTSTRAP: bootstrap.script };
  const { script, style } = await bundle(source('index.tsx'), { constants });
  const html = await htmlDocument({
    about: { ...ARCADE, title: 'Development shell', description: 'Loads a game as a Nostr shell does.' },
    iconFile: ARCADE_ICON,
    head: `<style>${style}</style>`,
    body: inlineScript(script),
  });
  await writeDocument(join(outDir, 'shell'), html);
}
