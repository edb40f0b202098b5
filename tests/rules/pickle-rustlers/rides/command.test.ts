import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { replayAtOnce } from '../../../../scripts/pickle-rustlers/bot-rides';
import { checkCode } from '../../../../src/shared/pickle-rustlers/rides/known-ride';
import { REFUSALS } from '../../../../src/shared/pickle-rustlers/rides/refusals';

const ride = (...options) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/pickle-rustlers/ride.ts', ...options], { encoding: 'utf8' });

it('the ride command prints only a code, verifies it, and gives a reason and status 1 for a bad one', async () => {
  const { stdout: code } = ride('--bot', 'skilled', '--valley', 'Wild Flats 47', '--pace', 'pony', '--days', '2');
  expect(code).toMatch(/^PR1-\S+-yeehaw\n$/);
  const { bounty } = await checkCode(code, replayAtOnce);
  expect(JSON.parse(ride('--verify', code).stdout)).toMatchObject({ valley: 'wild-flats-47', days: 2, bounty });
  expect(ride('--verify', code.slice(0, 99))).toMatchObject({ status: 1, stdout: '', stderr: `${REFUSALS.cutOff}\n` });
});

// If this fails, every code that players hold has stopped working. docs/rides.md says what to do.
it.each([
  ['rodeo', 64795],
  ['pony', 20105],
])('a %s ride that was recorded under these rules still replays to its bounty', async (pace, bounty) => {
  const code = readFileSync(`tests/fixtures/pickle-rustlers/ride-${pace}.txt`, 'utf8');
  expect(await checkCode(code, replayAtOnce)).toMatchObject({ bounty, ride: { pace, days: { length: 5 } } });
});
