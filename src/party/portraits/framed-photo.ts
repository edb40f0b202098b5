import type { Look } from '../../shared/kronkorken/content/look';
import { HATS } from '../../worker/kronkorken/view/people/hats';
import { paintPortrait, sunburst } from '../../worker/kronkorken/view/people/portrait';
import { CLEAR, GOLD, INK } from '../../worker/kronkorken/view/pixels/colour';
import { shaded } from '../../worker/kronkorken/view/pixels/paints';
import { type Pixels, sprite } from '../../worker/kronkorken/view/pixels/pixels';
import { ROYAL_RED } from '../../worker/kronkorken/view/scenes/throne-hall-props';
import { FACE, PHOTO_SIZE, unpackPhoto, WINDOW_RADIUS } from './packed-photo';

const MIDDLE = PHOTO_SIZE / 2;
const TEETH = 21;
/** Hats are drawn for a head whose middle is at x 32, and whose eyes are at y 29. */
const HAT = { x: 32, eyesY: 30.5, scale: 1.3 };

/** A golden hat would be lost against a golden rim. */
function capMetal({ hat }: Look) {
  return shaded(
    hat === 'crown' || hat === 'tiara' ? ROYAL_RED : GOLD,
    (x, y) => Math.cos(Math.atan2(x - MIDDLE, y - MIDDLE) * TEETH) * 1.3 + (PHOTO_SIZE - x - y) / 40,
  );
}

/** The photo as the face of a Kronkorken, under the hat of the person's part. */
export function framePhoto(colours: ArrayLike<number>, look: Look): Pixels {
  return sprite([0, 0, PHOTO_SIZE, PHOTO_SIZE], (p) => {
    p.band(sunburst(look, MIDDLE, MIDDLE, 34));
    const rim = Array.from({ length: TEETH * 2 }, (_, corner) => {
      const [angle, reach] = [(corner * Math.PI) / TEETH, WINDOW_RADIUS + (corner % 2 ? 4 : 7.5)];
      return [MIDDLE + Math.sin(angle) * reach, MIDDLE + Math.cos(angle) * reach];
    });
    p.edged(() => p.poly(capMetal(look), rim.flat()));
    p.oval(INK, MIDDLE, MIDDLE, WINDOW_RADIUS + 1);
    p.oval((x, y) => colours[y * PHOTO_SIZE + x] ?? CLEAR, MIDDLE, MIDDLE, WINDOW_RADIUS);
    const { hat } = look;
    if (!hat) return;
    const wear = () => p.edged(() => HATS[hat](p, look.hatColour ?? look.cloth));
    p.at(FACE.x - HAT.x * HAT.scale, FACE.eyesY - HAT.eyesY * HAT.scale, wear, HAT.scale);
  });
}

/** From the photo if there is one, and drawn otherwise. */
export function portraitOf(look: Look, packedPhoto?: string): Pixels {
  const colours = packedPhoto && unpackPhoto(packedPhoto);
  return colours ? framePhoto(colours, look) : paintPortrait(look);
}
