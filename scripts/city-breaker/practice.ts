import type { Page } from '@playwright/test';
import { waitForScreen } from '../browser/open-game';

/** From the title: lets the AI hurry the practice raid to its marker flare, and goes on at normal speed. */
export async function practiseUntilTheRun(page: Page): Promise<void> {
  await page.locator('[data-action="practice"]').click();
  await waitForScreen(page, 'play');
  await page.keyboard.press('KeyR');
  for (const scale of ['×2', '×4']) {
    await page.keyboard.press('KeyT');
    await page.locator('[data-control="time"]', { hasText: scale }).waitFor();
  }
  await page.getByText('marker is down').waitFor({ timeout: 120_000 });
  await page.keyboard.press('KeyT');
}
