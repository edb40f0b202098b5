import { expect } from '@playwright/test';
import { waitForScreen } from '../../../scripts/browser/open-game';
import { packCode, unpackCode } from '../../../src/shared/runtime/save-code';
import { expectAccessible } from '../accessibility';
import { fireflySave, settled, startPlaying, test, waitForCatch } from '../site';

const storedSave = (page) => page.evaluate(() => localStorage.getItem('firefly'));
const openCodes = (game) => game.getByRole('button', { name: 'Save code' }).click();

async function pasteCode(game, text) {
  await game.getByLabel('Paste a code').fill(text);
  await game.getByRole('button', { name: 'Load code' }).click();
}

async function shownCode(box) {
  await expect(box).toHaveValue(/^PA1-/);
  return box.inputValue();
}

test('a code carries progress over a shell’s release, and from there to the web', async ({
  page,
  openShell,
  openFirefly,
}) => {
  const { game, problems } = await openShell();
  await startPlaying(game);
  await waitForCatch(game);
  await page.keyboard.press('KeyP');
  await expect(game.locator('.save-notice')).toHaveText('Saved.');
  await openCodes(game);
  await expect(game.getByText('Updates to this game clear its storage')).toBeVisible();
  const code = await shownCode(game.getByLabel('Your code'));
  await game.getByRole('button', { name: 'Copy' }).click();
  await expect(game.getByText('Copying is blocked here')).toBeVisible();

  await openShell({ release: '2' });
  await expect(game.locator('[data-primary]')).toHaveText('Play');
  await openCodes(game);
  await pasteCode(game, `“${code.slice(0, 20)}\n ${code.slice(20)}” `);
  await expect(game.getByText('Code loaded.')).toBeVisible();
  await expect(game.getByText('Continue from')).toBeAttached();
  // The browser itself reports the refused copy.
  expect(problems.filter((problem) => !problem.includes('Clipboard'))).toEqual([]);

  await openFirefly();
  await openCodes(page);
  await pasteCode(page, code);
  await expect.poll(() => storedSave(page)).toBe(unpackCode('firefly', code).text);
});

test('a bad code names its cause and changes nothing; a good one asks before it replaces', async ({
  page,
  openFirefly,
}) => {
  await openFirefly({ storage: { firefly: fireflySave(7) } });
  await openCodes(page);
  await expectAccessible(page);
  const good = packCode('firefly', fireflySave(99));
  for (const [text, cause] of [
    [good.slice(0, -5), 'cut off'],
    [packCode('kronkorken', '{}'), 'another game'],
    [packCode('firefly', '{"version":9,"data":1}'), 'newer release'],
    [packCode('firefly', fireflySave('many')), 'damaged'],
    [packCode('firefly', ' '.repeat(2_000_000)), 'over 1 MB'],
  ]) {
    await pasteCode(page, text);
    await expect(page.locator('dialog').getByText(cause)).toBeVisible();
  }
  await pasteCode(page, good);
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await storedSave(page)).toBe(fireflySave(7));
  await pasteCode(page, good);
  await page.getByRole('button', { name: 'Replace', exact: true }).click();
  await expect.poll(() => storedSave(page)).toBe(fireflySave(99));

  await page.reload();
  await openCodes(page);
  await page.getByRole('button', { name: 'Get back what was replaced 7 caught' }).click();
  await page.getByRole('button', { name: 'Replace', exact: true }).click();
  await expect.poll(() => storedSave(page)).toBe(fireflySave(7));
});

test('an unreadable save is told, exported and left alone while play goes on', async ({ page, openFirefly }) => {
  const newer = '{"version":2,"data":{"jars":4}}';
  await openFirefly({ storage: { firefly: newer } });
  await expect(page.locator('.save-notice')).toContainText('newer release');
  await startPlaying(page);
  await waitForCatch(page);
  await page.reload();
  await expect(page.locator('[data-primary]')).toHaveText(/Continue/);
  await openCodes(page);
  expect(unpackCode('firefly', await shownCode(page.getByLabel('could not be read'))).text).toBe(newer);
  expect(await storedSave(page)).toBe(newer);
});

test('full storage is told during play, and the old save stands', async ({ page, openFirefly }) => {
  await openFirefly({ storage: { firefly: fireflySave(9) } });
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {}
    }
  });
  await expect(page.locator('[data-primary]')).toHaveText('Continue from 9');
  await startPlaying(page);
  await expect(page.getByText('progress will not be kept')).toBeVisible();
  expect(await storedSave(page)).toBe(fireflySave(9));
});

test('the web build plays in a sandbox, where even reading localStorage throws', async ({ page, site }) => {
  await page.goto(`${site.origin}/shell/`);
  await page.setContent('<iframe sandbox="allow-scripts" allow="gamepad \'none\'" src="/web/firefly/" height="400">');
  const game = page.frameLocator('iframe');
  await expect(game.locator('.save-notice')).toContainText('Progress will not be kept');
  await startPlaying(game);
  await waitForCatch(game);
});

test('a stale tab stops saving, describes both sides, and lets no stray Enter choose', async ({
  page,
  context,
  openFirefly,
}) => {
  await openFirefly();
  await startPlaying(page);
  await waitForCatch(page);
  const other = await context.newPage();
  await openFirefly({}, other);
  await other.evaluate((text) => localStorage.setItem('firefly', text), fireflySave(500));
  await other.close();
  await expect(page.getByText('Not saving: another tab').first()).toBeVisible();
  await page.keyboard.press('KeyP');
  await expect(page.locator('[data-action="keep-mine"]')).toHaveText(/Store this game \d caught/);
  await expect(page.locator('[data-action="take-stored"]')).toHaveText('Load what is stored 500 caught');
  await expectAccessible(page);
  await settled(page);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Resume' }).click();
  await waitForScreen(page, 'play');
  expect(await storedSave(page)).toBe(fireflySave(500));
  await page.keyboard.press('KeyP');
  await page.locator('[data-action="take-stored"]').click();
  await expect(page.locator('[data-primary]')).toHaveText('Continue from 500');
});

test('a press before a slow store has answered waits, and then continues the stored game', async ({
  page,
  openFirefly,
}) => {
  await page.addInitScript((text) => {
    const answered = new Promise((resolve) => Object.assign(globalThis, { answer: resolve }));
    const getItem = async (key) => answered.then(() => (key === 'firefly' ? text : null));
    globalThis.napplet = { storage: { getItem, setItem: async () => {}, removeItem: async () => {} } };
  }, fireflySave(40));
  await page.clock.install();
  await openFirefly({ build: 'napplets' });
  await expect(page.locator('.save-notice')).toHaveText('Loading your progress…');
  await page.getByRole('button', { name: 'Play' }).click();
  await expect(page.locator('[data-primary]')).toHaveAttribute('aria-busy', 'true');
  await page.evaluate(() => globalThis.answer());
  await waitForScreen(page, 'play');
  await waitForCatch(page, 39);
});

test('a code loaded in a pause is confirmed, and outlasts a save that the game makes as it is left', async ({
  page,
  openFirefly,
}) => {
  // The engine saves once more on its way out, and that message is slow.
  const enginePrelude = `{
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] !== 'show' || message.argumentList[0].value !== 'title') return postMessage.call(this, message, ...rest);
      setTimeout(() => {
        postMessage.call(this, { ...message, id: 'late', path: ['save'], argumentList: [{ type: 'RAW', value: { caught: 3 } }] });
        postMessage.call(this, message, ...rest);
      }, 500);
    };
  }`;
  await openFirefly({ enginePrelude });
  await startPlaying(page);
  await waitForCatch(page);
  await page.keyboard.press('KeyP');
  await openCodes(page);
  await page.locator('input[type="file"]').setInputFiles({
    name: 'save.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(packCode('firefly', fireflySave(99))),
  });
  await page.getByRole('button', { name: 'Replace', exact: true }).click();
  await expect(page.getByText('Code loaded. 99 caught')).toBeVisible();
  await expect(page.locator('[data-primary]')).toHaveText('Continue from 99');
  expect(await storedSave(page)).toBe(fireflySave(99));
});

test('a change of account shows that account’s progress, and never writes over it', async ({ page, openShell }) => {
  await page.addInitScript((text) => {
    if (window === top) localStorage['firefly/1/bob/firefly'] ??= text;
  }, fireflySave(500));
  const { game } = await openShell({ style: 'soyli', account: 'alice' });
  const account = page.locator('[name="account"]');
  await account.selectOption('bob');
  await expect(game.locator('[data-primary]')).toHaveText('Continue from 500');
  await account.selectOption('alice');
  await expect(game.locator('[data-primary]')).toHaveText('Play');
  await startPlaying(game);
  await waitForCatch(game);
  await account.selectOption('bob');
  await expect(game.getByText('Not saving: another tab or account')).toBeAttached();
  expect(await page.evaluate(() => localStorage['firefly/1/bob/firefly'])).toBe(fireflySave(500));
});
