import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import type { About } from '../../src/shared/runtime/about';
import { ARCADE, ARCADE_ICON, coverFile, ROOT } from '../games';
import { bundle } from './bundle';
import { escapeHtml, htmlDocument, inlineScript, renderIcon, titleCard, writeDocument } from './document';
import { writeMenuWorker } from './service-worker';

const COVER = { width: 768, height: 480, position: 'top' };
const ICON_SIZES = [192, 512];
const PLAY = { en: 'Play', de: 'Spielen' };
const TITLE_CARD = { width: 1200, height: 630, position: 'top' };
const WORKSHOP_LINK = `<nav lang="de"><a class="workshop" href="werkstatt/"><b>Kronkorken-Werkstatt</b> Mach das Spiel für deine eigene Feier</a></nav>`;

function card({ id, title, description, controls, lang }: About, index: number): string {
  return `<a class="game" href="${id}/" lang="${lang}"${index === 0 ? ' data-primary' : ''}>
<img src="covers/${id}.webp" alt="" width="${COVER.width}" height="${COVER.height}">
<h2>${escapeHtml(title)}</h2>
<p>${escapeHtml(description)}</p>
<p class="controls">${escapeHtml(controls)}</p>
<span class="play">${PLAY[lang]}</span>
</a>`;
}

/** Writes the menu, and what makes the folder installable. Every address is relative, so any path prefix works. */
export async function buildMenu(webDir: string, games: readonly About[], site: string): Promise<void> {
  const { script, style } = await bundle(join(ROOT, 'src/main/arcade/menu/index.ts'));
  const html = await htmlDocument({
    about: ARCADE,
    iconFile: ARCADE_ICON,
    head: `${titleCard(ARCADE, `${site}${games[0]?.id}/card.jpg`)}
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-192.png">
<style>${style}</style>`,
    body: `<header><h1>${ARCADE.title}</h1><p>${ARCADE.description}</p></header>
<main>
${games.map(card).join('\n')}
</main>
${existsSync(join(webDir, 'werkstatt')) ? WORKSHOP_LINK : ''}
<footer>Choose by touch, arrow keys or pad. Add this page to your home screen to keep it.</footer>
${inlineScript(script)}`,
  });
  await writeDocument(webDir, html);

  await mkdir(join(webDir, 'covers'), { recursive: true });
  for (const { id } of games) {
    await sharp(coverFile(id))
      .resize(COVER)
      .webp({ quality: 80 })
      .toFile(join(webDir, `covers/${id}.webp`));
  }
  await writeManifest(webDir);
  await writeMenuWorker(
    webDir,
    games.map(({ id }) => id),
  );
}

async function writeManifest(webDir: string): Promise<void> {
  for (const size of ICON_SIZES) await writeFile(join(webDir, `icon-${size}.png`), await renderIcon(ARCADE_ICON, size));
  const manifest = {
    name: ARCADE.title,
    short_name: 'Arcade',
    description: ARCADE.description,
    lang: ARCADE.lang,
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: ARCADE.background,
    theme_color: ARCADE.background,
    icons: ICON_SIZES.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  };
  await writeFile(join(webDir, 'manifest.webmanifest'), JSON.stringify(manifest));
}

/** The picture for a link to a game. It is a JPEG, which every chat app shows. */
export async function writeTitleCard(id: string, gameDir: string): Promise<void> {
  await sharp(coverFile(id)).resize(TITLE_CARD).jpeg({ quality: 80 }).toFile(join(gameDir, 'card.jpg'));
}
