import { expect } from '@playwright/test';

export const choose = (page, name, value) => page.locator(`select[name="${name}"]`).selectOption(value);
export const expectState = (game, state) => expect(game.locator('[data-state]')).toHaveAttribute('data-state', state);
export const onRelay = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('relay') ?? '[]'));

/** Fills the shell's storage before its first load, in every tab, and leaves what was changed since. */
export function fillShell(page, entries) {
  return page.context().addInitScript((seeds) => {
    if (window !== top || !location.pathname.startsWith('/shell')) return;
    for (const [key, text] of Object.entries(seeds)) localStorage[key] ??= text;
  }, entries);
}

/** Software graphics cost by the pixel, and none of these tests looks at the scene in play. */
export const CHEAP_GRAPHICS = { 'pickle-rustlers/1/all/pickle-rustlers.preferences': '{"quality":"low"}' };
