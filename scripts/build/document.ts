import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import type { About } from '../../src/shared/runtime/about';

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** These sequences would end or derail a script element. In bundled code they occur only inside literals. */
export function inlineScript(code: string, attributes = ''): string {
  return `<script${attributes}>${code.replace(/<(?=\/?script|!--)/gi, '\\x3c')}</script>`;
}

export function renderIcon(svgFile: string, pixels: number, colours = 256): Promise<Buffer> {
  return sharp(svgFile, { density: 600 }).resize(pixels, pixels).png({ palette: true, colours, dither: 0 }).toBuffer();
}

/** Small, since it travels inside each file. A second use in the same file costs next to nothing once compressed. */
export async function iconAddress(svgFile: string): Promise<string> {
  return `data:image/png;base64,${(await renderIcon(svgFile, 64, 16)).toString('base64')}`;
}

interface DocumentParts {
  about: Pick<About, 'title' | 'description' | 'lang' | 'background' | 'unlisted'>;
  iconFile: string;
  head?: string;
  body: string;
}

export async function htmlDocument({ about, iconFile, head = '', body }: DocumentParts): Promise<string> {
  return `<!doctype html>
<html lang="${about.lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${escapeHtml(about.title)}</title>
<meta name="description" content="${escapeHtml(about.description)}">
<meta name="theme-color" content="${about.background}">
<link rel="icon" type="image/png" href="${await iconAddress(iconFile)}">
<style>html{background:${about.background}}</style>
${about.unlisted ? '<meta name="robots" content="noindex">' : ''}${head}
</head>
<body>
${body}
</body>
</html>
`;
}

/** The engine travels as text, so that the page can make it a worker or run it itself. */
export function engineScript(code: string): string {
  return inlineScript(code, ' type="text/plain" id="engine"');
}

export function nappletHints({ id, domains, opensWith }: About): string {
  const intent = opensWith && { archetype: 'game', intent: `napplet:game/open ${opensWith.join(' ')}` };
  return Object.entries({ id, optional: domains.join(' '), ...intent })
    .map(([name, content]) => `<meta name="napplet-${name}" content="${content}">`)
    .join('\n');
}

/** What a chat shows for a pasted link. Most show the picture only if its address is absolute. */
export function titleCard({ title, description }: DocumentParts['about'], picture: string): string {
  const facts = { 'og:type': 'website', 'og:title': title, 'og:description': description, 'og:image': picture };
  const tags = Object.entries(facts).map(([name, text]) => `<meta property="${name}" content="${escapeHtml(text)}">`);
  return [...tags, '<meta name="twitter:card" content="summary_large_image">'].join('\n');
}

export async function writeDocument(folder: string, html: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'index.html'), html);
}
