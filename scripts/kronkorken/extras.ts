import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { inlineJson } from '../../src/party/file/escape';
import { TEMPLATE_ELEMENT, WEIGHTS_ELEMENT } from '../../src/party/file/marks';
import { bundle } from '../build/bundle';
import { htmlDocument, inlineScript, writeDocument } from '../build/document';
import { noticesComment } from '../build/notices';
import { onlyIfNewEnough, splash } from '../build/splash';
import { gameSources, ROOT } from '../games';
import { FACE_MODELS, faceWeights } from './face-weights';
import { holdToFloor } from './hold-to-floor';
import { PODIUM_ENTRY, partyTemplate } from './party-template';
import { houseParty } from './plugins';

interface Page {
  entry: string;
  title: string;
  description: string;
  /** Put into the page as JSON, each under its element's id. */
  data?: Record<string, unknown>;
  /** Files of other packages that the data holds. */
  sources?: string[];
}

async function pageDocument({ entry, title, description, data = {}, sources = [] }: Page): Promise<string> {
  const game = await gameSources('kronkorken');
  const about = { ...game.about, title, description };
  const { script, style, moduleIds } = await bundle(entry, { plugins: [houseParty()] });
  await holdToFloor(title, { script, style });
  const body = [
    await splash(about, game.icon),
    `<style>${style}</style>`,
    noticesComment([...moduleIds, ...sources]),
    ...Object.entries(data).map(
      ([id, value]) => `<script type="application/json" id="${id}">${inlineJson(JSON.stringify(value))}</script>`,
    ),
    inlineScript(onlyIfNewEnough(script)),
  ];
  return htmlDocument({ about, iconFile: game.icon, body: body.join('\n') });
}

/** Writes the workshop and the house party's podium. Returns their gzipped sizes in bytes. */
export async function buildExtras(outDir: string) {
  const workshop = await pageDocument({
    entry: join(ROOT, 'src/party/workshop/index.tsx'),
    title: 'Kronkorken-Werkstatt',
    description: 'Mach dein eigenes Geburtstagsspiel, mit euren Namen und Gesichtern.',
    data: { [TEMPLATE_ELEMENT]: await partyTemplate(), [WEIGHTS_ELEMENT]: await faceWeights() },
    sources: [FACE_MODELS],
  });
  const podium = await pageDocument({
    entry: PODIUM_ENTRY,
    title: 'Siegerpodest',
    description: 'Die Ergebnisse des Abends, die Siegerehrung und das Gästebuch.',
  });
  await writeDocument(join(outDir, 'web/werkstatt'), workshop);
  await writeDocument(join(outDir, 'web/kronkorken/podium'), podium);
  return { workshop: gzipSync(workshop).length, podium: gzipSync(podium).length };
}
