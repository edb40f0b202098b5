import type { Page } from '@playwright/test';

export interface PadShape {
  mapping?: string;
  axes?: number[];
  /** Leaves frames with the browser's own polling, as under a shell. */
  topOnly?: boolean;
}

/** Indices of the standard mapping. */
// biome-ignore format: one row reads like the pad
export const PAD = {
  A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, LT: 6, RT: 7, Back: 8, Start: 9, LS: 10, RS: 11,
  Up: 12, Down: 13, Left: 14, Right: 15,
};

declare const stubbedPad: { axes: number[]; buttons: { pressed: boolean; value: number }[]; reads: number };

/** Plugs a pad into the second slot of `navigator.getGamepads()`. Call it before the page loads. */
export async function stubPad(page: Page, { mapping = 'standard', axes = [0, 0, 0, 0], topOnly }: PadShape = {}) {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const pad = { index: 1, id: 'Stub pad', connected: true, mapping, axes, buttons, reads: 0 };
  await page.addInitScript(
    `globalThis.stubbedPad = ${JSON.stringify(pad)};
     if (${!topOnly} || window === top) navigator.getGamepads = () => (stubbedPad.reads++, [null, stubbedPad]);`,
  );
  /** Resolves once the game has read the change, so that no press is too short for a slow machine. */
  const change = async (edit: { button?: number; pressed?: boolean; axes?: number[] }) => {
    const reads = await page.evaluate(({ button, pressed = false, axes: moved }) => {
      if (button !== undefined) stubbedPad.buttons[button] = { pressed, value: Number(pressed) };
      if (moved) stubbedPad.axes = moved;
      return stubbedPad.reads;
    }, edit);
    await page.waitForFunction((before) => stubbedPad.reads > before + 1, reads);
  };
  return {
    down: (button: number) => change({ button, pressed: true }),
    up: (button: number) => change({ button }),
    async press(button: number) {
      await change({ button, pressed: true });
      await change({ button });
    },
    tilt: (...moved: number[]) => change({ axes: moved }),
  };
}
