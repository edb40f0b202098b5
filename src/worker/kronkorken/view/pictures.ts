import type { Box } from '../../../shared/kronkorken/layout';
import { lookOf } from './people/figure';
import { paintPortrait } from './people/portrait';
import type { Pixels } from './pixels/pixels';
import { SceneryPainter } from './scenery-painter';
import { throneHall } from './scenes/throne-hall';

const GROUP_PICTURE: Box = [-54, 56, 300, 172];

export function toImageData(pixels: Pixels): ImageData {
  const image = new ImageData(pixels.width, pixels.height);
  pixels.copyTo(image.data);
  return image;
}

/** The still pictures that the page asks for. */
export const pictureCommands = {
  portrait: (id: string, talking: boolean) => toImageData(paintPortrait(lookOf(id), talking)),

  /** The whole cast at the coronation, for the certificate. */
  groupPicture(): ImageData {
    const moment = { time: 2, beat: 2.5, alpha: 0, flashes: false, adventure: undefined };
    return toImageData(new SceneryPainter(throneHall, GROUP_PICTURE).draw(moment));
  },
};
