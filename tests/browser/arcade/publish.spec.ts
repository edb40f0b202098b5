import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { gameSources } from '../../../scripts/games';
import { layOutNapplet } from '../../../scripts/publish/layouts';

test('a napplet is laid out for both tools, and a new release keeps the publisher’s own settings', async () => {
  const game = await gameSources('pickle-rustlers');
  const out = test.info().outputPath();
  const { nappletCli, soyli } = await layOutNapplet(game, Buffer.from('first'), out);

  expect(await readdir(join(nappletCli, 'site'))).toEqual(['index.html']);
  expect(await sharp(join(soyli, 'cover.png')).metadata()).toMatchObject({ format: 'png', width: 1200, height: 750 });
  expect(await readdir(soyli)).toEqual(expect.arrayContaining(['.git', '.gitignore', 'LICENSE', 'icon.png']));
  expect(JSON.parse(await readFile(join(soyli, 'napplet.json'), 'utf8'))).toMatchObject({
    identifier: 'pickle-rustle',
    entry: 'index.html',
    previewId: expect.stringMatching(/^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-8[0-9a-f]{3}-[0-9a-f]{12}$/),
    optionalDomains: expect.arrayContaining(['storage', 'config', 'keys', 'gamepad', 'identity', 'upload', 'outbox']),
    intents: [{ intent: 'napplet:game/open', parameters: ['ride', 'valley', 'pace'] }],
  });

  const config = join(nappletCli, '.napplet/config.yaml');
  expect(JSON.parse(await readFile(config, 'utf8')).metadata.source).toBe(false);
  expect(await readdir(nappletCli)).toContain('.git');
  await writeFile(config, 'relays: [wss://mine.invalid]');
  await layOutNapplet(game, Buffer.from('second'), out);
  expect(await readFile(config, 'utf8')).toBe('relays: [wss://mine.invalid]');
  expect(await readFile(join(nappletCli, 'site/index.html'), 'utf8')).toBe('second');
  expect(await readFile(join(soyli, 'index.html'), 'utf8')).toBe('second');
});
