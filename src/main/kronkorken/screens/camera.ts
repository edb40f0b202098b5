import { effect } from '@preact/signals';
import {
  BARS,
  type Box,
  CORE,
  type Point,
  panned,
  SIDE_BARS,
  visibleBox,
  type Wing,
} from '../../../shared/kronkorken/layout';
import { arcade } from '../arcade';

export type Camera = ReturnType<typeof cameraOn>;

/** Converts between the scenery and the window, which the canvas fills. */
export function cameraOn(wing: Wing) {
  const { cssWidth, cssHeight } = arcade.engine.canvas.size.value;
  const [left, top, width, height] = panned(visibleBox(cssWidth, cssHeight), wing);
  const [across, down] = [cssWidth / width, cssHeight / height];
  const wide = cssWidth > cssHeight;
  const [side, head, foot] = wide
    ? [Math.min(SIDE_BARS, (width - CORE.width) / 2), BARS.wideHeader / down, 0]
    : [0, BARS.header / down, BARS.tabs / down];
  const uncovered: Box = [left + side, top + head, width - side * 2, height - head - foot];
  return {
    uncovered,
    showsWings: uncovered[2] >= CORE.width * 3,
    onScreen: ([x, y, wide, high]: Box) => ({
      left: (x - left) * across,
      top: (y - top) * down,
      width: wide * across,
      height: high * down,
    }),
    inScenery: (clientX: number, clientY: number): Point => [left + clientX / across, top + clientY / down],
  };
}

/** Tells `camera.css` which panel is up and what it must not cover. */
export function followFocus(): void {
  const { dataset, style } = document.documentElement;
  effect(() => {
    const view = arcade.view.value;
    dataset.panel = view?.panel.kind ?? '';
    style.setProperty('--focus', `${cameraOn(0).onScreen([0, view?.focusY ?? 0, 0, 0]).top}px`);
  });
}
