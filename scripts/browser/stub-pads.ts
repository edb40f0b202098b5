import type { Page } from '@playwright/test';

interface StubbedPad {
  connected: boolean;
  axes: number[];
  buttons: { pressed: boolean; value: number }[];
}

declare const stubbed: { pads: StubbedPad[]; reads: number };

/** Plugs in several standard pads of one make. `fromShell` offers them as a shell does. */
export async function stubPads(page: Page, count: number, fromShell = false) {
  const pads = Array.from({ length: count }, (_, index) => ({
    index,
    id: 'Stub pad',
    connected: true,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
  }));
  const script = `globalThis.stubbed = { pads: ${JSON.stringify(pads)}, reads: 0 };
     const getGamepads = () => (stubbed.reads++, stubbed.pads.map((pad) => pad.connected ? pad : null));
     if (${fromShell}) globalThis.napplet = { gamepad: { getGamepads } };
     else navigator.getGamepads = getGamepads;`;
  await page.addInitScript(script);
  await page.evaluate(`{ ${script} }`);
  return pads.map(({ index }) => {
    /** Resolves once the change has been read, so that no press is too short for a slow machine. */
    const change = async (edit: Partial<StubbedPad>, down?: number) => {
      const reads = await page.evaluate(
        ([which, changes, button]) => {
          const pad = Object.assign(stubbed.pads[which] as StubbedPad, changes);
          pad.buttons = pad.buttons.map((_, at) => ({ pressed: at === button, value: Number(at === button) }));
          return stubbed.reads;
        },
        [index, edit, down] as const,
      );
      await page.waitForFunction((before) => stubbed.reads > before + 1, reads);
    };
    return {
      hold: (button: number) => change({}, button),
      async press(button: number) {
        await change({}, button);
        await change({});
      },
      tilt: (x: number, y: number) => change({ axes: [x, y, 0, 0] }),
      plug: (connected: boolean) => change({ connected }),
    };
  });
}
