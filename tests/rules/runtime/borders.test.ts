import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scriptOffenders, styleOffenders } from '../../../scripts/build/floor-check';
import { GAME_IDS, ROOT } from '../../../scripts/games';

const importing = (path) => `export { thing } from '../../../${path}/thing';`;
const using = (code) => `export const thing = (x: number) => ${code};`;

const CROSSINGS = [
  ['main/runtime', importing('worker/runtime')],
  ['worker/runtime', importing('main/runtime')],
  ['shared/runtime', importing('main/runtime')],
  ['shared/runtime', using('Math.sin(x)')],
  ['main/arcade', importing('worker/runtime')],
  ...GAME_IDS.flatMap((id) => [
    [`main/${id}`, importing(`worker/${id}`)],
    [`worker/${id}`, importing(`main/${id}`)],
    [`shared/${id}`, importing(`worker/${id}`)],
    ...['main', 'worker', 'shared'].map((thread) => [`${thread}/runtime`, importing(`shared/${id}`)]),
    ...GAME_IDS.filter((other) => other !== id).flatMap((other) =>
      [`main/${id}`, `shared/${id}`, `worker/${id}/view`, `worker/${id}/rules`].map((folder) => [
        folder,
        importing(`shared/${other}`),
      ]),
    ),
    ...[
      importing(`${id}/view`),
      importing(`${id}/session`),
      importing('main/runtime'),
      "export { Vector3 } from 'three';",
      ...['Math.random() * x', 'Date.now() + x', 'performance.now() + x', 'x ** 0.5'].map(using),
      ...['sin', 'cos', 'tan', 'atan2', 'exp', 'log', 'pow', 'hypot'].map((name) => using(`Math.${name}(x, x)`)),
    ].map((code) => [`worker/${id}/rules`, code]),
  ]),
];
const WITHIN_BORDERS = GAME_IDS.flatMap((id) => [
  [`worker/${id}/rules`, importing(`shared/${id}`)],
  [`worker/${id}/rules`, using('Math.sqrt(x)')],
  [`worker/${id}/view`, using('Math.sin(x) ** 2')],
]);

test('the lint fails at every border, and only there', () => {
  const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-borders-'));
  for (const name of ['biome.json', 'biome-exact-powers.grit', 'biome-awaited-properties.grit', '.gitignore'])
    cpSync(join(ROOT, name), join(folder, name));
  const cases = [...CROSSINGS, ...WITHIN_BORDERS];
  for (const [index, [place, code]] of cases.entries()) {
    const file = join(folder, 'src', place, `case-${index}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code);
  }
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const options = ['lint', 'src', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, [biome, ...options], { cwd: folder, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  const refused = (index) =>
    new RegExp(`^::error title=(plugin|\\S*Restricted)\\S*/case-${index}\\.ts`, 'm').test(stdout);
  expect(cases.filter((_, index) => refused(index))).toEqual(CROSSINGS);
});

test.each([
  'list.toSorted()',
  'list.toReversed()',
  'pen.roundRect(0, 0, 1, 1, 1)',
  'Object.groupBy(list, kind)',
  'new CompressionStream("deflate")',
  'new Intl.Segmenter()',
  'AbortSignal.timeout(1)',
  'RegExp("(?<=a)b")',
  '/(?<!a)b/.test(text)',
  '{ using file = open(); }',
])('the build refuses %s', (script) => {
  expect(scriptOffenders(script)).not.toEqual([]);
});

test.each([
  'a:has(b) { top: 0 }',
  '@container (width > 1px) { a { top: 0 } }',
  'a { width: 1cqw }',
  'a { height: 1dvh }',
  'a { color: color-mix(in srgb, red, blue) }',
  'a { text-wrap: balance }',
])('the build refuses %s', async (style) => {
  expect(await styleOffenders(style)).not.toEqual([]);
});

test('the build lets through what the floor has, and a method of our own under a new name', async () => {
  expect(scriptOffenders('list.at(-1); structuredClone(list); ({ toSorted() {} }).toSorted()')).toEqual([]);
  expect(await styleOffenders('@layer a { a { translate: 1px; width: min(1vh, 1rem); inset: 0 } }')).toEqual([]);
});
