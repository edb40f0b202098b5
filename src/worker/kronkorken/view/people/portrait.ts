import type { Look } from '../../../../shared/kronkorken/content/look';
import { mix, tone } from '../pixels/colour';
import { shaded } from '../pixels/paints';
import { type Paint, type Pixels, sprite } from '../pixels/pixels';
import { GLASSES, paintFeatures } from './face';
import { paintHairBehind, paintHead } from './head';
import { chestPaint, OUTFITS, paintCollar } from './outfits';

const RAYS = 9;

/** Rays in a colour that sets off the clothes, a step darker for every `falloff` pixels from their middle. */
export function sunburst({ cloth }: Look, middleX: number, middleY: number, falloff: number): Paint {
  return shaded(mix(0xffffff - cloth, 0x5a4a8a, 0.55), (x, y) => {
    const onRay = Math.sin(Math.atan2(x - middleX, y - middleY) * RAYS) > 0;
    return 1.6 - Math.hypot(x - middleX, y - middleY) / falloff + (onRay ? 0.7 : 0);
  });
}

/** A square bust in front of a sunburst. */
export function paintPortrait(look: Look, talking = false): Pixels {
  return sprite([-2, -4, 68, 68], (p) => {
    p.band(sunburst(look, 32, 30, 14));
    p.at(32, 52, () => paintCollar(p, look));
    paintHairBehind(p, look);
    p.at(32, 52, () => {
      p.edged(() => p.blob(chestPaint(look), [-10, -3, 10, -3, 27, 4, 32, 30, -32, 30, -27, 4]));
      p.rect(mix(tone(look.skin, -2), 0xb04a3a, 0.14), -6, -8, 13, 9);
      OUTFITS[look.outfit](p, look);
    });
    paintHead(p, look);
    paintFeatures(p, look, talking);
    if (look.glasses) GLASSES[look.glasses](p);
  });
}
