import { effect, type ReadonlySignal } from '@preact/signals';

/** Keeps the screen on while the player watches or uses a pad. A hidden game is paused, so a return asks again. */
export function keepAwakeWhile(playing: ReadonlySignal<boolean>): void {
  // Chromium logs an error for each request from a frame that may not ask, as in every shell.
  const { featurePolicy } = document as { featurePolicy?: { allowsFeature(name: string): boolean } };
  if (featurePolicy?.allowsFeature('screen-wake-lock') === false) return;
  effect(() => {
    if (!playing.value) return undefined;
    // Where there is none, or it is refused, the screen sleeps as it always did.
    const lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  });
}
