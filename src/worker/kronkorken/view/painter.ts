import { visibleBox } from '../../../shared/kronkorken/layout';
import type { Settings } from '../../../shared/kronkorken/protocol';
import { BEAT_SECONDS } from '../../../shared/kronkorken/tempo';
import type { Painter } from '../../runtime/game';
import type { Adventure } from '../rules/adventure';
import { Director } from './director';

/** The canvas has one pixel for each art pixel and CSS enlarges it, so every screen costs about the same. */
export function createPainter(canvas: OffscreenCanvas, settings: Settings): Painter<Adventure | undefined> {
  const context = canvas.getContext('2d', { alpha: false });
  let director: Director | undefined;
  let image: ImageData | undefined;
  return {
    resize({ cssWidth, cssHeight }) {
      const view = visibleBox(cssWidth, cssHeight);
      [, , canvas.width, canvas.height] = view;
      if (`${view}` === `${director?.view}`) return;
      director = new Director(view);
      image = new ImageData(canvas.width, canvas.height);
    },
    draw(adventure, { time, alpha }) {
      if (!director || !image) return;
      const beat = Math.max(0, adventure?.concert?.seconds ?? time) / BEAT_SECONDS;
      director.draw({ time, beat, alpha, flashes: settings.flashes, adventure }).copyTo(image.data);
      context?.putImageData(image, 0, 0);
    },
  };
}
