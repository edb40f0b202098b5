import { expect } from '@playwright/test';
import { waitForScreen } from '../../../scripts/browser/open-game';
import { botRide, replayAtOnce } from '../../../scripts/pickle-rustlers/bot-rides';
import { dollars } from '../../../src/main/pickle-rustlers/figures';
import { composeEntry } from '../../../src/main/pickle-rustlers/rides/board/entries';
import { keptFrom } from '../../../src/main/pickle-rustlers/rides/ghost-shelf';
import { PUBLIC_RELAYS } from '../../../src/main/runtime/share/posting';
import { checkRide } from '../../../src/shared/pickle-rustlers/rides/known-ride';
import { test } from '../site';
import { CHEAP_GRAPHICS, choose, expectState, fillShell, onRelay } from './shell-page';

const NOW = new Date('2027-01-04T12:00Z');
const TODAY = { valley: 'daily-2027-01-04', pace: 'rodeo' };
const MORNING = NOW.getTime() / 1000 - 3600;
const [ALICE, BOB, CHAMP, COPIER, LIAR] = ['a', 'b', 'c', 'd', 'e'].map((digit) => digit.repeat(64));
const NAME = '<img src=x onerror=alert(1)> Kid';

const [one, two, three, four] = await Promise.all(
  [1, 2, 3, 4].map((days) => checkRide(botRide('skilled', TODAY, days), replayAtOnce)),
);
const event = (pubkey, note) => ({
  tags: [],
  content: '',
  created_at: MORNING,
  ...note,
  pubkey,
  id: pubkey + note.kind,
});
const entry = (pubkey, ride, later = 0) => event(pubkey, composeEntry(ride, pubkey, MORNING + later));

const button = (game, name) => game.getByRole('button', { name, exact: true });
const rows = (game) => game.locator('.daily-board li');

test('the board reads when opened, shows only what replays, and a better ride replaces the earlier', async ({
  page,
  openShell,
}) => {
  await page.clock.setFixedTime(NOW);
  await fillShell(page, {
    ...CHEAP_GRAPHICS,
    'pickle-rustlers/1/alice/pickle-rustlers.ghosts': JSON.stringify({ bests: [keptFrom(three)] }),
    relay: JSON.stringify([
      entry(ALICE, one),
      entry(BOB, two),
      entry(CHAMP, four),
      entry(COPIER, four, 60),
      entry(LIAR, { ...two, bounty: 999_999 }),
      event(CHAMP, { kind: 0, content: JSON.stringify({ name: NAME }) }),
      event(ALICE, { kind: 3, tags: [['p', BOB]] }),
    ]),
  });
  const switches = { game: 'pickle-rustlers', size: '320x560', style: 'soyli', budget: 'strict', upload: 'missing' };
  const { game, calls, problems } = await openShell({ ...switches, account: 'alice', queries: 'failed' });
  await expect(button(game, 'Daily board')).toBeVisible();
  await expect(calls('outbox.query')).toHaveCount(0);
  await button(game, 'Daily board').click();
  await expect(game.getByText('The relays could not be read.')).toBeVisible();
  await expect(game.locator('[data-action="post"]')).toHaveCount(0);

  await choose(page, 'queries', 'answered');
  await button(game, 'Try again').click();
  await expect(rows(game)).toHaveText([
    `1${NAME.slice(0, 23)}…${dollars(four.bounty)}`,
    `2Rider bbbbbbfollowed${dollars(two.bounty)}`,
    `3Rider aaaaaayou${dollars(one.bounty)}`,
  ]);
  await expect(game.getByText('2 left out')).toBeVisible();

  await button(game, `Post your ${dollars(three.bounty)}`).click();
  const shown = await game.getByLabel('Your entry').inputValue();
  await expect(game.locator('.composer')).toContainText(new URL(PUBLIC_RELAYS[0]).host);
  await expect(calls('outbox.publish')).toHaveCount(0);
  await button(game, 'Post').click();
  await expectState(game, 'posted');
  const own = (await onRelay(page)).filter(({ pubkey, kind }) => pubkey === ALICE && kind === 30762);
  expect(own).toMatchObject([{ content: shown, tags: expect.arrayContaining([['score', `${three.bounty}`]]) }]);
  await button(game, 'Done').click();
  await expect(rows(game).nth(1)).toHaveText(`2Rider aaaaaayou${dollars(three.bounty)}`);
  await expect(game.locator('[data-action="post"]')).toHaveCount(0);

  await rows(game).first().getByRole('button').click();
  await game.locator('[data-action="race"]').click();
  await waitForScreen(game, 'play');
  await expect(game.locator('[data-hud="lead"]')).toBeVisible();
  await expect(calls('policy.violation')).toHaveCount(0);
  expect(problems).toEqual([]);
});

test('an intent opens a ride, at the start and later, in a shell with no board', async ({ page, openShell }) => {
  await fillShell(page, CHEAP_GRAPHICS);
  const { game } = await openShell({
    game: 'pickle-rustlers',
    // Nothing is pressed in the game, so it needs no picture.
    size: '1x1',
    outbox: 'empty',
    'open.ride': one.code,
  });
  await expect(game.locator('.ride-bounty')).toHaveText(dollars(one.bounty));
  await page.getByLabel('open a ride').fill(two.code);
  await page.getByLabel('open a ride').press('Enter');
  await expect(game.locator('.ride-bounty')).toHaveText(dollars(two.bounty));
  await expect(game.getByText('Ghosts…')).toHaveCount(1);
  await expect(game.getByText('Daily board')).toHaveCount(0);
});
