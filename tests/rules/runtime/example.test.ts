import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../../scripts/games';

test('the example game is under 150 lines, and the docs show all of it', () => {
  const folder = join(ROOT, 'examples/firefly');
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const sources = names.map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(sources.join('').split('\n').length).toBeLessThan(150);
  const manual = readFileSync(join(ROOT, 'docs/adding-a-game.md'), 'utf8');
  for (const source of sources) expect(manual).toContain(source);
});
