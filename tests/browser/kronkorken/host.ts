import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { DIST } from '../../../scripts/games';
import { serveFolder } from '../../../scripts/serve/static-server';
import { button, PHONE } from './guest';

// What a host does with a phone: in the workshop, and with the camera at the bar.

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const server = await serveFolder(join(DIST, 'web'), 0);
    await use(`http://127.0.0.1:${server.port}`);
    server.close();
  },
  ...PHONE,
  serviceWorkers: 'block',
});

export const step = (page, name) => page.getByRole('navigation').getByRole('link', { name }).tap();
export const jpeg = (name, buffer) => ({ name, mimeType: 'image/jpeg', buffer });

export async function pick(page, name, files) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).tap();
  await (await chooser).setFiles(files);
}

export async function download(page, name) {
  const started = page.waitForEvent('download');
  await button(page, name).tap();
  return readFile(await (await started).path());
}

export async function scan(picture) {
  const { data, info } = await sharp(picture)
    .flatten({ background: '#fff' })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

export async function scanCertificate(page) {
  await button(page, 'URKUNDE DRUCKEN').click();
  const source = await page.locator('dialog img[src]').getAttribute('src');
  await button(page, 'Zurück').click();
  return scan(Buffer.from(source.split(',')[1], 'base64'));
}
