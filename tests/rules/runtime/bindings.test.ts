import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../../scripts/games';

describe.each(GAME_IDS)('the bindings of %s', (id) => {
  const table = async () => Object.entries((await import(`../../../src/main/${id}/bindings.ts`)).bindings);

  test('teach no modifier, which could close the tab or turn on sticky keys', async () => {
    const taught = (await table()).map(([, { keys }]) => keys[0]);
    expect(taught.filter((code) => !code || /^(Control|Alt|Meta|Shift)/.test(code))).toEqual([]);
  });

  test('suggest to a shell only distinct lower-case letters, the one spelling that every shell binds', async () => {
    const suggested = (await table()).flatMap(([, { shellKey }]) => shellKey ?? []);
    expect(suggested).toEqual([...new Set(suggested)].filter((key) => /^[a-z]$/.test(key)));
  });

  test('can pause without Escape, which leaves some shells, and with a pad', async () => {
    const { pause } = Object.fromEntries(await table());
    expect([pause.keys[0], pause.pad]).toEqual(['KeyP', ['Start']]);
  });
});
