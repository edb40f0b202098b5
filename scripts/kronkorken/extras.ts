import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { inlineJson } from '../../src/party/file/escape';
import { TEMPLATE_ELEMENT } from '../../src/party/file/marks';
import { bundle } from '../build/bundle';
import { htmlDocument, inlineScript, writeDocument } from '../build/document';
import { scriptOffenders, styleOffenders } from '../build/floor-check';
import { noticesComment } from '../build/notices';
import { onlyIfNewEnough, splash } from '../build/splash';
import { gameSources, ROOT } from '../games';
import { NO_INDEX, PODIUM_ENTRY, partyTemplate } from './party-template';

interface Page {
  entry: string;
  title: string;
  description: string;
  head?: string;
  data?: string;
}

async function pageDocument({ entry, title, description, head, data = '' }: Page): Promise<string> {
  const game = await gameSources('kronkorken');
  const about = { ...game.about, title, description };
  const { script, style, moduleIds } = await bundle(entry, { plugins: game.plugins?.() });
  const offenders = [...scriptOffenders(script), ...(await styleOffenders(style))];
  if (offenders.length > 0)
    throw new Error(`${title} uses what the oldest supported browsers lack: ${offenders.join(', ')}`);
  const body = [
    await splash(about, game.icon),
    `<style>${style}</style>`,
    noticesComment(moduleIds),
    data,
    inlineScript(onlyIfNewEnough(script)),
  ];
  return htmlDocument({ about, iconFile: game.icon, head, body: body.join('\n') });
}

/** Writes the workshop and the house party's podium. Returns their gzipped sizes in bytes. */
export async function buildExtras(outDir: string) {
  const workshop = await pageDocument({
    entry: join(ROOT, 'src/party/workshop/index.tsx'),
    title: 'Kronkorken-Werkstatt',
    description: 'Mach dein eigenes Geburtstagsspiel, mit euren Namen und Gesichtern.',
    data: `<script type="application/json" id="${TEMPLATE_ELEMENT}">${inlineJson(JSON.stringify(await partyTemplate()))}</script>`,
  });
  const podium = await pageDocument({
    entry: PODIUM_ENTRY,
    title: 'Siegerpodest',
    description: 'Die Ergebnisse des Abends, die Siegerehrung und das Gästebuch.',
    head: NO_INDEX,
  });
  await writeDocument(join(outDir, 'web/werkstatt'), workshop);
  await writeDocument(join(outDir, 'web/kronkorken/podium'), podium);
  return { workshop: gzipSync(workshop).length, podium: gzipSync(podium).length };
}
