import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../games';

/** Compiles the `pocket-arcade` command, which must run where there is no TypeScript. */
export async function buildCommand(outDir: string): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: join(ROOT, 'scripts/serve/pocket-arcade.ts'),
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { banner: '#!/usr/bin/env node' } },
    },
  });
  await chmod(join(outDir, 'pocket-arcade.js'), 0o755);
}
