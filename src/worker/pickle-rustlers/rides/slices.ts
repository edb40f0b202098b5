/** Work that pauses now and then, and at last returns its result. */
export type Work<Result> = Generator<void, Result, void>;

/** Work pauses after this many ticks. */
export const TICKS_A_STEP = 30;
/** Half a frame, since on the page the engine shares its thread with the screen. */
const SLICE_MS = 8;

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export function inSlices<Result>(work: Work<Result>): Promise<Result> {
  // A timer would wait 4 ms between slices, and a whole second in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  return new Promise<Result>((resolve) => {
    port1.onmessage = () => {
      const until = performance.now() + SLICE_MS;
      let step = work.next();
      while (!step.done && performance.now() < until) step = work.next();
      if (step.done) resolve(step.value);
      else port2.postMessage(0);
    };
    port2.postMessage(0);
  }).finally(() => port1.close());
}
