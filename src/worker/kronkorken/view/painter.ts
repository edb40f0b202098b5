import { type Box, visibleBox } from '../../../shared/kronkorken/layout';
import type { Settings } from '../../../shared/kronkorken/protocol';
import { BEAT_SECONDS } from '../../../shared/kronkorken/tempo';
import type { Painter } from '../../runtime/game';
import type { Adventure } from '../rules/adventure';
import { Director } from './director';
import type { Pixels } from './pixels/pixels';
import { throneHall } from './scenes/throne-hall';
import { Stage } from './stage';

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

export function toImageData(pixels: Pixels): ImageData {
  const image = new ImageData(pixels.width, pixels.height);
  pixels.copyTo(image.data);
  return image;
}

const GROUP_PICTURE: Box = [-54, 56, 300, 172];

/** The whole cast at the coronation, for the certificate. */
export function groupPicture(): ImageData {
  const moment = { time: 2, beat: 2.5, alpha: 0, flashes: false, adventure: undefined };
  return toImageData(new Stage(throneHall, GROUP_PICTURE).draw(moment));
}
