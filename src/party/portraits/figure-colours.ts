import type { Look } from '../../shared/kronkorken/content/look';
import type { Point } from '../../shared/kronkorken/layout';
import { difference, labOfColour, nearest } from './oklab';
import { FACE, PHOTO_SIZE } from './packed-photo';
import { SKIN_LABS, SKINS } from './pixelate';

/** Where to look, from between the eyes, and which shade to take there from the darkest (0) to the lightest (1). */
// biome-ignore format: spots
const SPOTS = {
  skin: { shade: 0.6, at: [[-10, 8], [10, 8], [0, 3], [0, -8]] },
  hairColour: { shade: 0.5, at: [[0, -25], [-9, -23], [9, -23], [-16, -16], [16, -16]] },
  cloth: { shade: 0.5, at: [[-19, 30], [19, 30], [-13, 33], [13, 33]] },
  wall: { shade: 0.5, at: [[-31, 18], [31, 18]] },
} satisfies Record<string, { shade: number; at: Point[] }>;

function sample(colours: ArrayLike<number>, { shade, at }: { shade: number; at: Point[] }): number {
  const found = at.flatMap(([x, y]) =>
    Array.from({ length: 25 }, (_, step) => {
      const row = FACE.eyesY + y + Math.floor(step / 5) - 2;
      return colours[row * PHOTO_SIZE + FACE.x + x + (step % 5) - 2] ?? 0;
    }),
  );
  found.sort((one, other) => labOfColour(one)[0] - labOfColour(other)[0]);
  return found[Math.floor(found.length * shade)] ?? 0;
}

/** Squared, as `difference` gives it. */
const ALIKE = 0.13 ** 2;

/** The colours of the small figure, read from a portrait. A close-up shows no clothes, and then gives none. */
export function figureColours(colours: ArrayLike<number>): Partial<Pick<Look, 'skin' | 'hairColour' | 'cloth'>> {
  const skin = sample(colours, SPOTS.skin);
  const cloth = sample(colours, SPOTS.cloth);
  const showsClothes = [skin, sample(colours, SPOTS.wall)].every(
    (other) => difference(labOfColour(cloth), labOfColour(other)) > ALIKE,
  );
  return {
    // The painter shades skin itself, and only the game's own tones take that well.
    skin: SKINS[nearest(SKIN_LABS, labOfColour(skin))],
    hairColour: sample(colours, SPOTS.hairColour),
    ...(showsClothes && { cloth }),
  };
}
