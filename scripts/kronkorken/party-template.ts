import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { MARKS } from '../../src/party/file/marks';
import { PODIUM_HASH } from '../../src/shared/kronkorken/party/result-code';
import { gameDocument } from '../build/build-game';
import { bundle } from '../build/bundle';
import { inlineScript } from '../build/document';
import { noticesComment } from '../build/notices';
import { onlyIfNewEnough } from '../build/splash';
import { gameSources, ROOT } from '../games';
import { holdToFloor } from './hold-to-floor';
import { PHOTOS_MODULE } from './plugins';

export const PODIUM_ENTRY = join(ROOT, 'src/party/podium/index.tsx');

/** What a party's file does without: the modules that name the house party's people, and the site's offline cache. */
const STAND_INS = {
  'src/shared/kronkorken/party/house-party.ts': 'export const HOUSE_PARTY = undefined;',
  'src/shared/kronkorken/first-format.ts': 'export const fromFirstFormat = (old) => old;',
  'src/main/runtime/hosts/offline-cache.ts': 'export function registerOfflineCache() {}',
};

function forAnyParty(): Plugin[] {
  const standIns = new Map(Object.entries(STAND_INS).map(([file, code]) => [normalizePath(join(ROOT, file)), code]));
  return [
    {
      name: 'kronkorken:any-party',
      enforce: 'pre',
      resolveId: (id) => (id === PHOTOS_MODULE ? normalizePath(join(ROOT, 'src/party/file/photos.ts')) : undefined),
      load: (id) => standIns.get(id),
    },
  ];
}

/** Replaces each text once, and fails the build if the game's document no longer has it. */
function rewritten(html: string, changes: readonly (readonly [from: string, to: string])[]): string {
  return changes.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The game's document has no ${from.slice(0, 60)}`);
    return text.replace(from, () => to);
  }, html);
}

/** The game and its podium in one document, with no party in it and with marks where one goes. */
export async function partyTemplate(): Promise<string> {
  const game = await gameSources('kronkorken');
  const about = { ...game.about, title: MARKS.title, description: MARKS.description };
  const { html, code } = await gameDocument({ ...game, about, plugins: forAnyParty }, 'web');
  const podium = await bundle(PODIUM_ENTRY, { plugins: forAnyParty() });
  const either = `const wantsPodium = () => location.hash.startsWith("${PODIUM_HASH}"), isPodium = wantsPodium();
addEventListener("hashchange", () => wantsPodium() !== isPodium && location.reload());
if (isPodium) {
for (const style of document.querySelectorAll("style")) style.textContent = "";
document.querySelector("style").textContent = ${JSON.stringify(podium.style)};
${podium.script}\n} else {${code.page}\n}`;
  // Its styles are those of the house party's game and podium, which are checked by themselves.
  await holdToFloor("A party's file", { script: [code.shared, code.engine, either].join('\n'), style: '' });
  return rewritten(html, [
    // The picture that a chat shows for a link is the house party's.
    ['<meta property="og:image" content="card.jpg">', ''],
    [noticesComment(code.moduleIds), noticesComment([...code.moduleIds, ...podium.moduleIds]) + MARKS.page],
    [' id="engine">', ` id="engine">${MARKS.engine}`],
    [inlineScript(onlyIfNewEnough(code.page)), inlineScript(onlyIfNewEnough(either))],
  ]);
}
