import { PARTY } from '../../../shared/kronkorken/party/party';
import { groupPicture } from './group-picture';
import { lookOf } from './people/figure';
import { paintPortrait } from './people/portrait';
import type { Pixels } from './pixels/pixels';
import { COURT } from './scenes/throne-hall';

export function toImageData(pixels: Pixels): ImageData {
  const image = new ImageData(pixels.width, pixels.height);
  pixels.copyTo(image.data);
  return image;
}

/** The still pictures that the page asks for. */
export const pictureCommands = {
  portrait: (id: string, talking: boolean) => toImageData(paintPortrait(lookOf(id), talking)),
  groupPicture: () => toImageData(groupPicture(COURT, PARTY.age)),
};
