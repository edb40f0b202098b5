import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/rules/**/*.test.ts'],
    setupFiles: ['tests/rules/seeded.ts'],
    testTimeout: 120_000,
    isolate: false,
    maxWorkers: 2,
  },
});
