import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../../games';
import { dropFeatures } from './features';
import { dropUnreached, wordsOf } from './methods';

/** The only code that uses three.js. */
const VIEW = join(ROOT, 'src/worker/pickle-rustlers/view');
const FILES = ['three.module.js', 'three.core.js'];

function viewWords(): string[] {
  const files = readdirSync(VIEW, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  return files.flatMap((file) => wordsOf(readFileSync(join(VIEW, file), 'utf8')));
}

function trim(folder: string): string[] {
  const [renderer = '', core = ''] = FILES.map((file) => readFileSync(join(folder, file), 'utf8'));
  return dropUnreached([dropFeatures(renderer), core], viewWords());
}

/** Leaves out of the download what the game never uses of three.js, which is most of it. */
export function trimThree(): Plugin {
  let trimmed: string[] | undefined;
  return {
    name: 'trim-three',
    load(id) {
      if (!id.includes('/node_modules/three/')) return undefined;
      const file = FILES.findIndex((name) => id.endsWith(`/${name}`));
      if (file < 0) this.error(`three.js has changed: trim-three does not know ${id}`);
      trimmed ??= trim(dirname(id));
      return trimmed[file];
    },
  };
}
