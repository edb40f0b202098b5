import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { waitForScreen } from '../../../scripts/browser/open-game';
import { PUBLIC_RELAYS } from '../../../src/main/runtime/share/posting';
import { test } from '../site';
import { CHEAP_GRAPHICS, choose, expectState, fillShell, onRelay } from './shell-page';

const VICTORY = readFileSync(new URL('../../fixtures/pickle-rustlers/victory-v1.json', import.meta.url), 'utf8');
const cardButton = (game) => game.locator('.card-button');

const postButton = (game) => game.locator('.composer [data-primary]');
const message = (game) => game.locator('[data-state]');
const button = (game, name) => game.getByRole('button', { name, exact: true });

async function continueToVictory(game) {
  await game.locator('[data-primary]', { hasText: 'Continue' }).click();
  await waitForScreen(game, 'victory');
}

async function openVictory(page, openShell, switches) {
  const saves = ['all', 'alice'].map((viewer) => [`pickle-rustlers/1/${viewer}/pickle-rustlers`, VICTORY]);
  await fillShell(page, { ...CHEAP_GRAPHICS, ...Object.fromEntries(saves) });
  const shell = await openShell({ game: 'pickle-rustlers', size: '320x560', ...switches });
  await continueToVictory(shell.game);
  return shell;
}

/** From the composer to the title, and into the composer again. */
async function leaveAndReturn(game) {
  await button(game, 'Back').click();
  await button(game, 'Title').click();
  await continueToVictory(game);
  await cardButton(game).click();
}

async function composeInAnotherTab(page, context) {
  const tab = await context.newPage();
  await tab.goto(page.url());
  const other = tab.frameLocator('iframe');
  await continueToVictory(other);
  await cardButton(other).click();
  await other.getByLabel('Your note').fill('Other words from the other tab');
  return other;
}

async function reloadGame(page, game) {
  await page.getByRole('button', { name: 'Reload the game' }).click();
  await continueToVictory(game);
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
    // What has been sent must be remembered even where nothing can be stored.
    await choose(page, 'storage', 'refusing');
    for (const [name, answer, state] of [
      ['uploads', 'declined', 'uploadDeclined'],
      ['uploads', 'failed', 'uploadFailed'],
      ['notes', 'declined', 'declined'],
      ['notes', 'signer-refuses', 'declined'],
      ['notes', 'no-relays', 'noRelays'],
      ['notes', 'kind-denied', 'notAllowed'],
      ['notes', style === 'soyli' ? 'cancelled' : 'timeout', 'noReply'],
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
    expect(await onRelay(page)).toHaveLength(1);
    await game.getByRole('button', { name: 'Done' }).click();
    await expect(cardButton(game)).toBeDisabled();
    expect(problems).toEqual([]);
  });
}

test('a note that may be out is the only one ever sent, across screens, refusals, reloads and accounts', async ({
  page,
  openShell,
}) => {
  const { game, calls, problems } = await openVictory(page, openShell, { account: 'alice', notes: 'timeout' });
  await cardButton(game).click();
  await postButton(game).click();
  await expect(message(game)).toContainText('Trying again cannot post it twice');

  await leaveAndReturn(game);
  await choose(page, 'notes', 'signer-refuses');
  await postButton(game).click();
  await expectState(game, 'declined');
  await expect(message(game)).toContainText('An earlier try may be out');

  await choose(page, 'notes', 'accepted');
  await reloadGame(page, game);
  await cardButton(game).click();
  await expect(message(game)).toContainText('An earlier try may be out');
  await postButton(game).click();
  await expectState(game, 'posted');
  await reloadGame(page, game);
  await expect(cardButton(game)).toHaveText('Score card posted');
  expect(await onRelay(page)).toHaveLength(1);

  await choose(page, 'account', 'bob');
  await expect(cardButton(game)).toHaveText('Post score card');

  await choose(page, 'upload', 'silent');
  await cardButton(game).click();
  await postButton(game).click();
  await leaveAndReturn(game);
  await expectState(game, 'preparing');
  await postButton(game).click();
  await button(game, 'Back').click();
  await expect(calls('upload.upload')).toHaveCount(1);
  expect(problems).toEqual([]);
});

test('a post that is under way is not doubled by this tab or by another', async ({ page, context, openShell }) => {
  const { game, calls } = await openVictory(page, openShell, { account: 'alice' });
  const other = await composeInAnotherTab(page, context);

  // A shell that never answers keeps the first post under way for as long as this takes.
  await choose(page, 'outbox', 'silent');
  await cardButton(game).click();
  await postButton(game).click();
  await expect(calls('outbox.publish')).toHaveCount(1);
  await leaveAndReturn(game);
  await expectState(game, 'publishing');
  await postButton(game).click();

  await postButton(other).click();
  await expectState(other, 'posted');
  await expect(calls('outbox.publish')).toHaveCount(1);
  const [first] = JSON.parse(await calls('outbox.publish').locator('code').textContent());
  expect(await onRelay(page)).toMatchObject([first]);
});

test('an account with no relay list posts to relays named first, and a tab that was open meanwhile does not', async ({
  page,
  context,
  openShell,
}) => {
  const { game, calls } = await openVictory(page, openShell, { account: 'alice', notes: 'no-relay-list' });
  const other = await composeInAnotherTab(page, context);
  await cardButton(game).click();
  await postButton(game).click();
  for (const relay of PUBLIC_RELAYS) await expect(message(game)).toContainText(new URL(relay).host);
  expect(await onRelay(page)).toEqual([]);
  await button(game, 'Post there').click();
  await expectState(game, 'posted');
  const [, options] = JSON.parse(await calls('outbox.publish').last().locator('code').textContent());
  expect(options).toEqual({ relays: PUBLIC_RELAYS, toOutbox: false });
  await expect(calls('upload.upload')).toHaveCount(1);

  await postButton(other).click();
  await expectState(other, 'posted');
  expect(await onRelay(page)).toHaveLength(1);
});

test('a shell without uploads offers no card', async ({ page, openShell }) => {
  const { game, calls } = await openVictory(page, openShell, { account: 'alice', upload: 'empty' });
  await expect(calls('identity.getPublicKey')).toHaveAttribute('data-outcome', 'ok');
  await expect(button(game, 'Ride again')).toBeVisible();
  await expect(cardButton(game)).toHaveCount(0);
});
