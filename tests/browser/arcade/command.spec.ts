import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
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
      return { printed, pid: child.pid, url: new URL(printed.match(/http:\S+/)[0]) };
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
    expect([400, 403, 404], path).toContain(await statusOf(url, path));
  }
  expect(await statusOf(url, '/')).toBe(200);
});

test('it compresses, answers every range rightly, and outlives a wrong one', async ({ serve }) => {
  const { url } = await serve();
  const file = readFileSync(join(DIST, 'web/pickle-rustlers/index.html'));
  const ask = (headers) => fetch(`${url}pickle-rustlers/`, { headers });
  for (const encoding of ['br', 'gzip']) {
    const response = await ask({ 'Accept-Encoding': encoding });
    expect([response.headers.get('Content-Encoding'), await response.text()]).toEqual([encoding, `${file}`]);
  }
  expect((await ask({ Range: 'bytes=500-100' })).status).toBe(416);
  for (const [range, bytes] of [
    ['-100', file.subarray(-100)],
    ['10-5000', file.subarray(10, 5001)],
  ]) {
    expect(Buffer.from(await (await ask({ Range: `bytes=${range}` })).arrayBuffer())).toEqual(bytes);
  }
});

test('cancelled downloads leave no file open', async ({ serve }) => {
  test.skip(process.platform !== 'linux', 'Open files are counted in /proc');
  const { url, pid } = await serve();
  const openFiles = () => readdirSync(`/proc/${pid}/fd`).length;
  const cancel = () =>
    new Promise((resolve) =>
      get(`${url}pickle-rustlers/`, { agent: false }, (response) => resolve(response.destroy())),
    );
  await cancel();
  const before = openFiles();
  for (let count = 0; count < 100; count++) await cancel();
  await expect.poll(openFiles).toBeLessThanOrEqual(before);
});

test('given a file, it serves that game alone with its QR code, and refuses any other kind', async ({ serve }) => {
  const file = join(DIST, 'web/kronkorken/index.html');
  const { url, printed } = await serve(file, '--host', '127.0.0.1');
  expect([url.protocol, printed.includes('█')]).toEqual(['http:', true]);
  expect(await (await fetch(url)).text()).toBe(readFileSync(file, 'utf8'));
  expect(await statusOf(url, '/card.jpg')).toBe(404);
  expect(run('nowhere.html').stderr).toContain('There is no file');
  expect(run(join(ROOT, 'package.json')).stderr).toContain('is no Pocket Arcade game');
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
