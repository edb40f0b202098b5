import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { ROOT } from '../games';

/** What `shoot` in `scripts/<game>/shots.ts` works with. Each game must take a shot named `cover`. */
export class Studio {
  readonly folder: string;

  constructor(
    private readonly browser: Browser,
    gameId: string,
    /** Only shots whose name holds this text are wanted. */
    private readonly filter = '',
  ) {
    this.folder = join(ROOT, 'out/shots', gameId);
  }

  /** Lets a game skip the play that leads up to shots that nobody asked for. */
  wants(...names: string[]): boolean {
    return names.some((name) => name.includes(this.filter));
  }

  async newPage(width: number, height: number, { touch = false, scale = 1 } = {}): Promise<Page> {
    return this.browser.newPage({
      viewport: { width, height },
      hasTouch: touch,
      isMobile: touch,
      deviceScaleFactor: scale,
    });
  }

  async take(page: Page, name: string): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await page.screenshot({ path: join(this.folder, `${name}.png`) });
  }
}
