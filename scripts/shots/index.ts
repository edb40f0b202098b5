import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { launchChromium } from '../browser/chromium';
import { chosenGames, importFromRoot } from '../games';
import { Studio } from './studio';

const { positionals, values } = parseArgs({ allowPositionals: true, options: { only: { type: 'string' } } });

for (const id of chosenGames(positionals)) {
  const { shoot } = await importFromRoot<{ shoot(studio: Studio): Promise<void> }>(`scripts/${id}/shots.ts`);
  const browser = await launchChromium();
  const studio = new Studio(browser, id, values.only);
  try {
    await shoot(studio);
  } finally {
    await browser.close();
  }
  console.log(`${id}: ${relative(process.cwd(), studio.folder)}`);
}
