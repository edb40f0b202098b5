import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser/chromium';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: `out/test-results/${process.env.TEST_RUN ?? 'latest'}`,
  // Software WebGL takes both cores; a second browser would only starve the first.
  workers: 1,
  // Generous, because no test here measures time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions: launchOptions(), viewport: { width: 640, height: 480 }, actionTimeout: 30_000 },
});
