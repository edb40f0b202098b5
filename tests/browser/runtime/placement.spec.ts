import { join } from 'node:path';
import { expect } from '@playwright/test';
import { PLACEMENTS, waitForScreen, watchProblems } from '../../../scripts/browser/open-game';
import { expectJarAt, settled, startPlaying, test, waitForCatch } from '../site';

for (const placement of PLACEMENTS) {
  test(`${placement}: the example plays, sounds and saves, and a closed tab reopens on Continue`, async ({
    page,
    context,
    openFirefly,
  }) => {
    await page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (...args) {
        globalThis.sounded = true;
        start.apply(this, args);
      };
    });
    const problems = await openFirefly({ placement });
    expect(page.workers()).toHaveLength(placement === 'worker' ? 1 : 0);
    await settled(page);
    await page.keyboard.press('Enter');
    await waitForCatch(page);
    await page.waitForFunction(() => globalThis.sounded);
    await page.keyboard.down('KeyD');
    await expectJarAt(page, 100);
    expect(problems).toEqual([]);

    await page.close({ runBeforeUnload: false });
    const reopened = await context.newPage();
    await openFirefly({ placement }, reopened);
    await expect(reopened.locator('[data-primary]')).toHaveText(/Continue from [1-9]/);
  });

  test(`${placement}: an error in mid-frame gives a restart screen that keeps the save`, async ({
    page,
    openFirefly,
  }) => {
    await openFirefly({ placement });
    await startPlaying(page);
    await waitForCatch(page);
    await (page.workers()[0] ?? page).evaluate(() => {
      const { prototype } = globalThis.CanvasRenderingContext2D ?? OffscreenCanvasRenderingContext2D;
      const { fillRect } = prototype;
      prototype.fillRect = () => {
        prototype.fillRect = fillRect;
        throw new Error('Out of paint');
      };
    });
    await waitForScreen(page, 'error');
    await settled(page);
    await page.keyboard.press('Enter');
    await expect(page.locator('[data-primary]')).toHaveText(/Continue from/);
    await startPlaying(page);
    await page.keyboard.down('KeyA');
    await expectJarAt(page, 0);
    await expect(page.locator('html')).toHaveAttribute('data-engine', placement);
  });

  test(`${placement}: hiding the tab pauses, and only the player resumes`, async ({ page, openFirefly }) => {
    await openFirefly({ placement });
    await startPlaying(page);
    for (const hidden of [true, false]) {
      await page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
      await waitForScreen(page, 'paused');
    }
    await settled(page);
    await page.keyboard.press('Enter');
    await waitForCatch(page);
  });
}

const inWorker = (code) => `if (typeof document === 'undefined') { ${code} }`;
const BROKEN_WORKERS = {
  'throws as it loads': 'throw new Error("No engine here")',
  'has OffscreenCanvas but no context on it': 'OffscreenCanvas.prototype.getContext = () => null',
  'has no animation frames': 'self.requestAnimationFrame = undefined',
  'fails after the canvas was transferred':
    'const { getContext } = OffscreenCanvas.prototype; let asked = 0; OffscreenCanvas.prototype.getContext = function (kind) { if (asked++) throw new Error("Gone"); return getContext.call(this, kind); }',
};

for (const [fault, code] of Object.entries(BROKEN_WORKERS)) {
  test(`the engine moves to the page when the worker ${fault}`, async ({ page, openFirefly }) => {
    await openFirefly({ placement: 'worker', expected: 'page', enginePrelude: inWorker(code) });
    await page.locator('[data-primary]').dblclick();
    await waitForCatch(page);
    await expect(page.locator('canvas')).toHaveCount(1);
  });
}

test('a worker whose drawing context is slow to come is still used', async ({ page, openFirefly }) => {
  const stall = 'for (const end = Date.now() + 1300; Date.now() < end; );';
  await openFirefly({ enginePrelude: inWorker(stall) });
  expect(page.workers()).toHaveLength(1);
});

test('a worker that stalls is offered a restart, and plays on if it answers first', async ({ page, openFirefly }) => {
  await page.clock.install();
  await openFirefly();
  await startPlaying(page);
  const [worker] = page.workers();
  // From here on the worker holds each message back, as a swapping phone would.
  await worker.evaluate(() => {
    const { postMessage } = self;
    const held = [];
    self.postMessage = (...message) => held.push(message);
    self.recover = () => {
      self.postMessage = postMessage;
      for (const message of held) postMessage(...message);
    };
  });
  await stallUntilTold(page);
  await worker.evaluate(() => self.recover());
  await waitForScreen(page, 'paused');
  expect(page.workers()).toEqual([worker]);
  await startPlaying(page);

  await worker.evaluate(() => void setTimeout(() => self.close()));
  await stallUntilTold(page);
  await page.getByRole('button', { name: 'Restart' }).click();
  await waitForScreen(page, 'title');
  await startPlaying(page);
});

function stallUntilTold(page) {
  return expect(async () => {
    await page.clock.runFor(3000);
    expect(await page.locator('html').getAttribute('data-screen')).toBe('error');
  }).toPass({ intervals: [50] });
}

test('twenty restarts leave one worker, one canvas and no more ports', async ({ page, openFirefly }) => {
  await openFirefly();
  const session = await page.context().newCDPSession(page);
  const livePorts = async () => {
    const objectGroup = 'ports';
    await session.send('HeapProfiler.collectGarbage');
    const { result } = await session.send('Runtime.evaluate', { expression: 'MessagePort.prototype', objectGroup });
    const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: result.objectId, objectGroup });
    await session.send('Runtime.releaseObjectGroup', { objectGroup });
    return Number(objects.description.match(/\d+/));
  };
  const before = await livePorts();
  for (let restart = 0; restart < 20; restart++) {
    await page.workers()[0].evaluate(() => void setTimeout(() => Promise.reject(new Error('Lost'))));
    await waitForScreen(page, 'error');
    await page.locator('[data-primary]').click();
    await page.locator('html[data-engine="worker"]').waitFor({ state: 'attached' });
    await expect.poll(() => page.workers().length).toBe(1);
  }
  await expect.poll(livePorts).toBeLessThanOrEqual(before + 2);
  await expect(page.locator('canvas')).toHaveCount(1);
  await startPlaying(page);
  await waitForCatch(page);
});

test('a policy sent as a header, which a page cannot read, also ends on the page', async ({ page, site }) => {
  await page.route('**/firefly/', (route) =>
    route.fulfill({
      path: join(site.dist, 'web/firefly/index.html'),
      headers: { 'content-type': 'text/html', 'content-security-policy': "worker-src 'none'" },
    }),
  );
  await page.goto(`${site.origin}/web/firefly/`);
  await expect(page.locator('html')).toHaveAttribute('data-engine', 'page');
});

test('a game plays from a file on disk', async ({ page, site }) => {
  const problems = watchProblems(page);
  await page.goto(`file://${site.dist}/web/firefly/index.html`);
  await startPlaying(page);
  await waitForCatch(page);
  expect(problems).toEqual([]);
});
