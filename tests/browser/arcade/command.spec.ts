import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';

import { DIST, GAME_IDS, ROOT } from '../../../scripts/games';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const COMMAND = join(DIST, 'pocket-arcade.js');
const run = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', timeout: 60_000 });

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  serve: async ({}, use) => {
    const children = [];
    await use(async (...args) => {
      const child = spawn(process.execPath, [COMMAND, '--port', '0', ...args]);
      children.push(child);
      let printed = '';
      child.stdout.setEncoding('utf8').on('data', (text) => {
        printed += text;
      });
      await expect.poll(() => printed).toContain('Ctrl+C');
      return { printed, url: new URL(printed.match(/http:\S+/)[0]) };
    });
    for (const child of children) child.kill();
  },
});

/** Sends the path as it is; `fetch` would tidy it first. */
const statusOf = ({ port }, path) =>
  new Promise((resolve, reject) => {
    get({ host: '127.0.0.1', port, path }, (response) => resolve(response.resume().statusCode)).on('error', reject);
  });

test('it serves the arcade on loopback, and nothing outside the build', async ({ serve }) => {
  const { url, printed } = await serve();
  expect(url.hostname).toBe('127.0.0.1');
  expect(printed).not.toContain('█');
  expect(await (await fetch(url)).text()).toBe(readFileSync(join(DIST, 'web/index.html'), 'utf8'));
  for (const id of GAME_IDS) expect(await statusOf(url, `/${id}/`)).toBe(200);
  for (const path of ['/../pocket-arcade.js', '/%2e%2e/pocket-arcade.js', '/..%2f..%2fpackage.json', '/%', '/%00']) {
    expect(await statusOf(url, path), path).toBe(404);
  }
  expect(await statusOf(url, '/')).toBe(200);
});

test('with --host it prints a QR code', async ({ serve }) => {
  const { url, printed } = await serve('--host', ' 127.0.0.1 ');
  expect(printed).toContain('█');
  expect(await statusOf(url, '/')).toBe(200);
});

test('a busy port and bad options are explained', async ({ serve }) => {
  const { url } = await serve();
  for (const [args, told] of [
    [['--port', url.port], `Port ${url.port} is already in use`],
    [['--port', 'eighty'], '--port takes a whole number'],
    [['--port', '70000'], '--port takes a whole number'],
    [['--prot', '80'], "Unknown option '--prot'"],
  ]) {
    const { status, stderr } = run(...args);
    expect([status, stderr]).toEqual([1, expect.stringContaining(told)]);
  }
});

test('it tells its options and its version', () => {
  expect(run('--help').stdout).toMatch(/--port[\s\S]*--host/);
  expect(run('--version').stdout).toBe(`${version}\n`);
});

test('the package holds the command, both builds and the licence, and no source', () => {
  const report = execFileSync('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], { cwd: ROOT });
  const paths = JSON.parse(String(report))[0].files.map(({ path }) => path);
  const games = GAME_IDS.flatMap((id) => [`dist/web/${id}/index.html`, `dist/napplets/${id}/index.html`]);
  expect(paths).toEqual(expect.arrayContaining(['dist/pocket-arcade.js', 'dist/web/sw.js', 'LICENSE', ...games]));
  expect(paths.filter((path) => path.endsWith('.ts'))).toEqual([]);
});
