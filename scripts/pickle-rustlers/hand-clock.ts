import type { Page } from '@playwright/test';
import { HANDOVER } from '../../src/shared/runtime/protocol';
import { TICKS_PER_SECOND } from '../../src/worker/pickle-rustlers/rules/tuning';
import { MAX_CATCH_UP_SECONDS } from '../../src/worker/runtime/fixed-step';

/** The most ticks that the engine runs in one frame. */
export const TICKS_PER_FRAME = MAX_CATCH_UP_SECONDS * TICKS_PER_SECOND;

/**
 * Runs before the engine, as `enginePrelude`, and takes over its animation frames. Time then passes only when asked,
 * so that keys land on exact ticks on any machine. The game is the shipped one and knows nothing of this.
 */
export const HAND_CLOCK = `{
  const realFrame = requestAnimationFrame.bind(globalThis);
  const port = globalThis.${HANDOVER}?.port ?? globalThis;
  let engineFrame, now = 0, inputs = 0, attached = false, drawing = true;
  port.addEventListener('message', ({ data }) => {
    if (data.path?.[0] === 'input' || ['order', 'steer'].includes(data.argumentList?.[0]?.value)) inputs++;
    attached ||= data.path?.[0] === 'attach';
  });
  globalThis.requestAnimationFrame = (callback) => {
    // On the page, others ask for frames too. The engine asks first once it has its canvas.
    if (attached) engineFrame ??= callback;
    return callback === engineFrame ? 1 : realFrame(callback);
  };
  for (const name of ['drawElements', 'drawElementsInstanced', 'drawArrays', 'clear', 'blitFramebuffer']) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) { if (drawing) real.apply(this, args); };
  }
  // Many frames run in one task, in which no fence can pass.
  WebGL2RenderingContext.prototype.getSyncParameter = function () { return this.SIGNALED; };
  globalThis.handClock = async ({ frames, inputsSent, shown }) => {
    while (inputs < inputsSent || !engineFrame) await new Promise((resolve) => setTimeout(resolve));
    if (shown) await new Promise(realFrame);
    frames.forEach((ticks, index) => {
      drawing = shown && index === frames.length - 1;
      engineFrame((now += (ticks * 1000) / ${TICKS_PER_SECOND}));
    });
    drawing = true;
    return inputs;
  };
}`;

interface Turn {
  frames: number[];
  inputsSent: number;
  shown: boolean;
}

declare const handClock: (turn: Turn) => Promise<number>;

/** The other end of `HAND_CLOCK`. */
export class HandClock {
  private inputsSent = 0;

  constructor(private readonly page: Page) {}

  /** Call it for each key that goes down or up, and each order from a poster, so that no tick runs before the engine has heard of it. */
  expectInput(): void {
    this.inputsSent++;
  }

  /** Runs ticks in frames of at most `perFrame`. Only a last frame that is `shown` costs any drawing. */
  async run(ticks: number, shown = false, perFrame = TICKS_PER_FRAME): Promise<void> {
    const count = Math.max(1, Math.ceil(ticks / perFrame));
    const frames = Array.from({ length: count }, (_, index) => Math.min(perFrame, ticks - index * perFrame));
    const turn = { frames, inputsSent: this.inputsSent, shown };
    const [worker] = this.page.workers();
    const wind = (asked: Turn) => handClock(asked);
    this.inputsSent = await (worker ? worker.evaluate(wind, turn) : this.page.evaluate(wind, turn));
  }
}
