import { describe, expect, it } from 'vitest';
import { bots } from '../../../scripts/pickle-rustlers/balance';

const outcomes = (bot, runCount) => Array.from({ length: runCount }, (_, index) => bots[bot](7000 + index));
const share = (all, test) => all.filter(test).length / all.length;

function mean(all, figure) {
  const values = all.flatMap(({ figures }) => figures[figure] ?? []);
  return values.reduce((sum, value) => sum + value) / values.length;
}

// So few runs catch only a gross change. `npm run balance` measures the shares.
describe('balance', () => {
  const novice = outcomes('novice', 16);

  it('a skilled bot mostly wins, a novice mostly does not but clears day 1, and an idle one never wins', () => {
    expect(share(outcomes('skilled', 8), ({ won }) => won)).toBeGreaterThanOrEqual(0.7);
    expect(share(novice, ({ won }) => won)).toBeLessThanOrEqual(0.5);
    expect(mean(novice, 'day1')).toBeGreaterThanOrEqual(0.9);
    expect(mean(outcomes('idle', 3), 'day1')).toBe(0);
  });

  it('most novices meet the Abrams on day 1', () => {
    expect(mean(novice, 'boarded')).toBeGreaterThan(0.6);
  });

  it('mastery pays, late in the day, and neither held buttons nor farming do', () => {
    const expert = outcomes('expert', 4);
    const bounty = mean(expert, 'winningBounty');
    expect(bounty / mean(novice, 'winningBounty')).toBeGreaterThan(3);
    expect(mean(expert, 'lateShare')).toBeGreaterThan(0.3);
    for (const lazy of ['holder', 'farmer'])
      expect(bounty / mean(outcomes(lazy, 3), 'winningBounty')).toBeGreaterThan(1.8);
  });
});
