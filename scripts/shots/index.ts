import { join, relative } from 'node:path';
import sharp from 'sharp';
import { launchChromium } from '../browser/chromium';
import { readCommandLine } from '../command-line';
import { chosenGames, coverFile, importFromRoot } from '../games';
import { Studio } from './studio';

const { positionals, values } = readCommandLine('npm run shots -- [<game>…] [--only <name>] [--covers]', {
  only: { type: 'string' },
  covers: { type: 'boolean' },
});

for (const id of chosenGames(positionals)) {
  const { shoot } = await importFromRoot<{ shoot(studio: Studio): Promise<void> }>(`scripts/${id}/shots.ts`);
  const browser = await launchChromium();
  const studio = new Studio(browser, id, values.covers ? 'cover' : values.only);
  try {
    await shoot(studio);
  } finally {
    await browser.close();
  }
  if (values.covers) await sharp(join(studio.folder, 'cover.png')).webp({ quality: 90 }).toFile(coverFile(id));
  console.log(`${id}: ${relative(process.cwd(), studio.folder)}`);
}
