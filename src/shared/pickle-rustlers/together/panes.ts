/** One rider's part of the frame, in shares of its width and height from the top left. */
export interface Pane {
  x: number;
  y: number;
  width: number;
  height: number;
  /** Clockwise quarter turns of the picture, so that it is upright for a rider at another edge of a flat tablet. */
  turns: 0 | 1 | 2 | 3;
}

/** In CSS pixels. Any smaller, and a rider's HUD covers the horse. */
const SMALLEST_PANE = { short: 170, long: 250 };

const pane = (x: number, y: number, width: number, height: number, turns: Pane['turns'] = 0): Pane => ({
  x,
  y,
  width,
  height,
  turns,
});

const QUARTERS = [pane(0, 0, 0.5, 0.5), pane(0.5, 0, 0.5, 0.5), pane(0, 0.5, 0.5, 0.5), pane(0.5, 0.5, 0.5, 0.5)];
const LAYOUTS = {
  alone: [pane(0, 0, 1, 1)],
  sideBySide: [pane(0, 0, 0.5, 1), pane(0.5, 0, 0.5, 1)],
  stacked: [pane(0, 0, 1, 0.5), pane(0, 0.5, 1, 0.5)],
  facingAcross: [pane(0, 0, 0.5, 1, 1), pane(0.5, 0, 0.5, 1, 3)],
  facingAlong: [pane(0, 0.5, 1, 0.5), pane(0, 0, 1, 0.5, 2)],
  /** Nobody gets more than another. The page fills the last quarter with the standings. */
  three: QUARTERS.slice(0, 3),
  four: QUARTERS,
};

/**
 * A pane for each of `views` riders. `facing` is two riders at opposite ends of a flat tablet.
 * The same question gets the same array, so it may be asked every frame.
 */
export function panesFor(views: number, facing: boolean, frameWidth: number, frameHeight: number): readonly Pane[] {
  const wide = frameWidth > frameHeight;
  if (views < 2) return LAYOUTS.alone;
  if (views > 2) return views === 3 ? LAYOUTS.three : LAYOUTS.four;
  if (facing) return wide ? LAYOUTS.facingAcross : LAYOUTS.facingAlong;
  return wide ? LAYOUTS.sideBySide : LAYOUTS.stacked;
}

export function hasRoomFor(views: number, frameWidth: number, frameHeight: number): boolean {
  return panesFor(views, false, frameWidth, frameHeight).every(({ width, height }) => {
    const sides = [width * frameWidth, height * frameHeight];
    return Math.min(...sides) >= SMALLEST_PANE.short && Math.max(...sides) >= SMALLEST_PANE.long;
  });
}
