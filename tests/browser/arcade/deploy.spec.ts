import { spawn, spawnSync } from 'node:child_process';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { waitForScreen, watchProblems } from '../../../scripts/browser/open-game';
import { DIST, GAME_IDS, ROOT } from '../../../scripts/games';
import { serveFolder } from '../../../scripts/serve/static-server';
import { leaveTitle } from '../site';

const DEPLOY = join(ROOT, 'deploy');
const SETTINGS = ['REGISTRY=registry.invalid/party', 'HOST=party.invalid', 'NAMESPACE=games'];
const lacks = (program) => spawnSync(program, ['-h']).error !== undefined;
const make = (args, env) => spawnSync('make', ['-s', '-C', DEPLOY, ...args], { encoding: 'utf8', env });

test.describe('nginx with our configuration', () => {
  test.skip(lacks('nginx'), 'nginx is not installed');
  let folder;
  let nginx;
  let origin;

  test.beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'pocket-arcade-nginx-'));
    await cp(join(DIST, 'web'), join(folder, 'html'), { recursive: true });
    await writeFile(join(folder, 'html/extra.css'), 'a{}');
    spawnSync('chmod', ['-R', 'a+rX', folder]);
    const placeholder = await serveFolder(folder, 0);
    placeholder.close();
    origin = `http://127.0.0.1:${placeholder.port}`;
    const config = (await readFile(join(DEPLOY, 'nginx.conf'), 'utf8'))
      .replaceAll(' /tmp/', ` ${folder}/`)
      .replace('/usr/share/nginx/html', join(folder, 'html'))
      .replace('listen 8080', `listen 127.0.0.1:${placeholder.port}`);
    await writeFile(join(folder, 'nginx.conf'), config);
    nginx = spawn('nginx', ['-e', 'stderr', '-c', join(folder, 'nginx.conf'), '-g', 'daemon off;']);
    await expect(() => fetch(origin)).toPass();
  });

  test.afterAll(async () => {
    nginx.kill();
    await rm(folder, { recursive: true });
  });

  test('HTML is compressed and never stale, media is never kept, and code is kept for a year', async () => {
    const headersOf = async (path) => Object.fromEntries((await fetch(origin + path)).headers);
    for (const path of ['/', '/kronkorken/', '/kronkorken/index.html', '/sw.js']) {
      expect(await headersOf(path), path).toMatchObject({ 'cache-control': 'no-cache', 'content-encoding': 'gzip' });
    }
    expect(await headersOf('/icon-192.png')).toMatchObject({
      'cache-control': 'no-cache, no-store, must-revalidate',
      expires: '-1',
    });
    expect(await headersOf('/extra.css')).toMatchObject({ 'cache-control': 'public, max-age=31536000, immutable' });
    expect(await headersOf('/manifest.webmanifest')).toMatchObject({ 'content-type': 'application/manifest+json' });
    expect((await fetch(`${origin}/kronkorken`, { redirect: 'manual' })).headers.get('location')).toBe('/kronkorken/');
  });

  test('its policy lets the service worker install and every game run in a worker', async ({ page }) => {
    const problems = watchProblems(page);
    const response = await page.goto(origin);
    expect(response.headers()['content-security-policy']).toContain("default-src 'none'");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const id of GAME_IDS) {
      await page.goto(`${origin}/${id}/`);
      await expect(page.locator('html')).toHaveAttribute('data-engine', 'worker');
      await waitForScreen(page, 'title');
      await leaveTitle(page);
    }
    expect(problems).toEqual([]);
  });
});

test.describe('the Makefile', () => {
  test.skip(lacks('make'), 'make is not installed');

  test('does nothing until it is told where to deploy, whatever the environment says', () => {
    const env = { ...process.env, REGISTRY: 'a.invalid', HOST: 'b.invalid', NAMESPACE: 'c' };
    for (const target of ['all', 'tag', 'push', 'deploy']) {
      expect(make(['-n', target], env)).toMatchObject({ stdout: '', stderr: expect.stringContaining('Set REGISTRY') });
    }
  });

  test('builds, pushes and applies in order, for one game at the root', () => {
    const { stdout } = make(['-n', 'all', 'GAME=kronkorken', ...SETTINGS]);
    const image = 'registry.invalid/party/kronkorken:latest';
    const steps = [
      'build -- kronkorken',
      'dist/web/kronkorken"',
      `tag \\S+ ${image}`,
      `push ${image}`,
      'kubectl apply',
    ];
    expect(stdout).toMatch(new RegExp(steps.join('[\\s\\S]*')));
  });

  test('fills in a manifest that kustomize accepts', async () => {
    test.skip(lacks('kustomize'), 'kustomize is not installed');
    const folder = await mkdtemp(join(tmpdir(), 'pocket-arcade-manifest-'));
    await writeFile(join(folder, 'arcade.yaml'), make(['manifest', ...SETTINGS]).stdout);
    await writeFile(join(folder, 'kustomization.yaml'), 'resources: [arcade.yaml]');
    const { stdout, stderr } = spawnSync('kustomize', ['build', folder], { encoding: 'utf8' });
    await rm(folder, { recursive: true });
    expect(stderr).toBe('');
    expect(stdout.match(/^kind: \w+/gm).sort()).toEqual(['kind: Deployment', 'kind: Ingress', 'kind: Service']);
    for (const line of [
      'replicas: 2',
      'runAsNonRoot: true',
      'host: party.invalid',
      'readinessProbe',
      'limits',
      'preStop',
      'ingressClassName: nginx',
    ]) {
      expect(stdout).toContain(line);
    }
    expect(stdout).not.toContain('$');
  });
});
