import type { PadReading } from './host';

const NO_PADS: PadReading = { pads: [], focused: true };
let denied = false;

/** A permissions policy makes the call throw, and shells set one on purpose. It never changes, so ask once. */
export function readBrowserPads(): PadReading {
  if (denied) return NO_PADS;
  try {
    return { pads: navigator.getGamepads(), focused: true };
  } catch {
    denied = true;
    return NO_PADS;
  }
}
