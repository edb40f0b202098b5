import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import type { About } from '../../src/shared/runtime/about';
import { renderIcon } from '../build/document';
import { coverFile, type GameSources, ROOT } from '../games';

const COVER = { width: 1200, height: 750 };
const ICON_PIXELS = 512;
const SOYLI_IDENTIFIER_LENGTH = 13;

type Files = Record<string, string | Buffer>;

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

/** soyLI wants a UUID that never changes, so it derives from the game's id. */
function previewId(id: string): string {
  const hex = createHash('sha256').update(`pocket-arcade/${id}`).digest('hex');
  return hex.slice(0, 30).replace(/(.{8})(.{4})(.{3})(.{3})(.{12})/, '$1-$2-4$3-8$4-$5');
}

/**
 * JSON is valid YAML. The relays and servers are the publisher's to choose. Without `source: false` the CLI would
 * publish the origin of whatever repository stands around the folder.
 */
function nappletCliConfig({ id, title, description }: About): string {
  const metadata = { name: id, title, description, source: false, screenshots: ['cover.png'] };
  const target = { defaultTarget: 'named', named: [id] };
  return json({ version: 1, sourceDir: 'site', relays: [], blossomServers: [], ...target, metadata });
}

function soyliProject({ id, title, description, domains, opensWith }: About): string {
  const identifier = id.slice(0, SOYLI_IDENTIFIER_LENGTH).replace(/-$/, '');
  return json({
    schema: 'space-local-project/v1',
    name: id,
    entry: 'index.html',
    previewId: previewId(id),
    license: 'MIT',
    identifier,
    title,
    description,
    topics: ['game'],
    optionalDomains: domains,
    ...(opensWith && { archetypes: ['game'], intents: [{ intent: 'napplet:game/open', parameters: opensWith }] }),
    icon: { file: 'icon.png' },
    preview: { image: 'cover.png' },
  });
}

/** `fresh` files follow the release. `once` files are the publisher's to edit, so they are never replaced. */
async function writeFolder(folder: string, fresh: Files, once: Files): Promise<void> {
  const missing = Object.entries(once).filter(([name]) => !existsSync(join(folder, name)));
  for (const [name, content] of [...Object.entries(fresh), ...missing]) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}

/** Lays out one built napplet for both publishing tools, and returns their folders. */
export async function layOutNapplet({ about, icon }: GameSources, html: Buffer, outDir: string) {
  const art = {
    'cover.png': await sharp(coverFile(about.id)).resize(COVER).png().toBuffer(),
    'icon.png': await renderIcon(icon, ICON_PIXELS),
  };
  const folders = { nappletCli: join(outDir, about.id, 'napplet-cli'), soyli: join(outDir, about.id, 'soyli') };
  await writeFolder(
    folders.nappletCli,
    { ...art, 'site/index.html': html },
    { '.napplet/config.yaml': nappletCliConfig(about) },
  );
  await writeFolder(
    folders.soyli,
    { ...art, 'index.html': html, LICENSE: await readFile(join(ROOT, 'LICENSE')) },
    { 'napplet.json': soyliProject(about), '.gitignore': '.napplet-space/\n' },
  );
  // soyLI publishes the history of the repository that it finds, and the CLI its origin wherever a kept config does
  // not forbid that. Neither must find the one around this folder.
  for (const folder of Object.values(folders)) spawnSync('git', ['init', '--quiet', folder], { stdio: 'ignore' });
  return folders;
}
