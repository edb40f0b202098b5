import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser/chromium';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: `out/test-results/${process.env.TEST_RUN ?? 'latest'}`,
  workers: 2,
  // Generous, because no test here measures time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    // Composing each frame on an emulated GPU costs up to four times the CPU, and no test depends on it.
    launchOptions: launchOptions('--disable-gpu-compositing'),
    viewport: { width: 640, height: 480 },
    actionTimeout: 30_000,
  },
});
