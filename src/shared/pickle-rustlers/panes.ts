/** One rider's part of the frame, in shares of its width and height from the top left corner. */
export interface Pane {
  left: number;
  top: number;
  width: number;
  height: number;
  /** For the player at the far end of a tablet that lies flat. */
  upsideDown: boolean;
}

/** Two panes stand side by side in a frame that is at least this much wider than tall. */
const SIDE_BY_SIDE_FROM = 1.1;

function pane(left: number, top: number, width: number, height: number, upsideDown = false): Pane {
  return { left, top, width, height, upsideDown };
}

/**
 * Splits a frame among one to four riders, for the picture and the HUD alike. Three riders leave the last quarter
 * free. On a tablet that lies `flat`, the second of two riders sits at its top edge.
 */
export function panesFor(count: number, width: number, height: number, flat = false): Pane[] {
  if (count <= 1) return [pane(0, 0, 1, 1)];
  if (count > 2) return Array.from({ length: count }, (_, seat) => pane((seat % 2) / 2, (seat >> 1) / 2, 0.5, 0.5));
  if (flat) return [pane(0, 0.5, 1, 0.5), pane(0, 0, 1, 0.5, true)];
  if (width / height >= SIDE_BY_SIDE_FROM) return [pane(0, 0, 0.5, 1), pane(0.5, 0, 0.5, 1)];
  return [pane(0, 0, 1, 0.5), pane(0, 0.5, 1, 0.5)];
}
