import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { waitForScreen } from '../../../scripts/browser/open-game';
import { test } from '../site';

const VICTORY = readFileSync(new URL('../../fixtures/pickle-rustlers/victory-v1.json', import.meta.url), 'utf8');
const choose = (page, name, value) => page.locator(`select[name="${name}"]`).selectOption(value);
const cardButton = (game) => game.locator('.card-button');
const expectState = (game, state) => expect(game.locator('[data-state]')).toHaveAttribute('data-state', state);

async function openVictory(page, openShell, switches) {
  await page.addInitScript((save) => {
    if (window !== top) return;
    for (const viewer of ['all', 'alice']) localStorage.setItem(`pickle-rustlers/1/${viewer}/pickle-rustlers`, save);
  }, VICTORY);
  const shell = await openShell({ game: 'pickle-rustlers', size: '320x560', ...switches });
  await expect(shell.game.locator('[data-primary]')).toContainText('Continue');
  await shell.game.locator('[data-primary]').click();
  await waitForScreen(shell.game, 'victory');
  return shell;
}

test('the card is offered only while someone is signed in, and posts once as a note with its picture', async ({
  page,
  openShell,
}) => {
  const { game, calls, problems } = await openVictory(page, openShell, { workers: 'allowed', budget: 'strict' });
  await expect(calls('identity.getPublicKey')).toHaveAttribute('data-outcome', 'ok');
  await expect(cardButton(game)).toHaveCount(0);
  await page.locator('[name="profile"]').fill(`<img src=x onerror=alert(1)> 🤠 שלום ${'W'.repeat(5000)}`);
  await choose(page, 'account', 'alice');
  await cardButton(game).click();

  await game.getByLabel('Your note').fill('  <b>Yeehaw</b> 🥒\n');
  await game.locator('[data-primary]').dblclick();
  await expect(cardButton(game)).toHaveText('Score card posted');
  await expect(cardButton(game)).toBeDisabled();
  await expect(calls('upload.upload')).toHaveCount(1);
  const [note] = JSON.parse(await calls('outbox.publish').locator('code').textContent());
  const url = note.content.split('\n').at(-1);
  expect(note).toMatchObject({ kind: 1, content: `<b>Yeehaw</b> 🥒\n\n#picklerustlers\n\n${url}` });
  expect(note.tags).toEqual([
    expect.arrayContaining(['imeta', `url ${url}`, 'm image/png', 'dim 1200x675']),
    ['t', 'picklerustlers'],
  ]);

  const bytes = await page
    .getByAltText('The last upload')
    .evaluate(async (image) => [...new Uint8Array(await (await fetch(image.src)).arrayBuffer())].join());
  const card = sharp(Buffer.from(bytes.split(',').map(Number)));
  expect(await card.metadata()).toMatchObject({ format: 'png', width: 1200, height: 675 });
  // The scene beside the poster would be flat if the canvas had been read too late.
  const scene = await card.extract({ left: 50, top: 150, width: 500, height: 500 }).toBuffer();
  expect((await sharp(scene).stats()).channels[0].stdev).toBeGreaterThan(15);

  await choose(page, 'account', 'nobody');
  await expect(cardButton(game)).toHaveCount(0);
  await expect(calls('policy.violation')).toHaveCount(0);
  expect(problems).toEqual([]);
});

for (const style of ['kehto', 'soyli']) {
  test(`${style}: every refusal is told, and no retry uploads again`, async ({ page, openShell }) => {
    const { game, calls, problems } = await openVictory(page, openShell, { style, account: 'alice' });
    await cardButton(game).click();
    await expectState(game, 'editing');
    for (const [name, answer, state] of [
      ['uploads', 'declined', 'uploadDeclined'],
      ['uploads', 'failed', 'uploadFailed'],
      ['notes', 'declined', 'declined'],
      ['notes', 'no-relays', 'noRelays'],
      ['notes', 'kind-denied', 'notAllowed'],
      ['notes', 'timeout', 'noReply'],
      ['notes', 'partly', 'partlyPosted'],
    ]) {
      await choose(page, 'uploads', 'accepted');
      await choose(page, name, answer);
      await game.locator('[data-primary]').click();
      await expectState(game, state);
    }
    await expect(calls('upload.upload')).toHaveCount(3);
    // The note that got no reply may be out there, so the retry must be the very same event.
    const [unanswered, retried] = (await calls('outbox.publish').locator('code').allTextContents()).slice(-2);
    expect(retried).toBe(unanswered);
    await game.getByRole('button', { name: 'Done' }).click();
    await expect(cardButton(game)).toBeDisabled();
    expect(problems).toEqual([]);
  });
}

test('a shell without uploads offers no card', async ({ page, openShell }) => {
  const { game } = await openVictory(page, openShell, { account: 'alice', upload: 'empty' });
  await expect(game.getByRole('button', { name: 'Ride again' })).toBeVisible();
  await expect(cardButton(game)).toHaveCount(0);
});
