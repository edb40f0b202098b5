import type { Look } from '../../shared/kronkorken/content/look';
import type { Point } from '../../shared/kronkorken/layout';
import { CLOTHES, SKIN_LABS, SKINS } from './game-colours';
import { difference, labOfColour, nearest } from './oklab';
import { FACE, PHOTO_SIZE } from './packed-photo';

/** Where to look, from between the eyes, and which shade to take there from the darkest (0) to the lightest (1). */
// biome-ignore format: spots
const SPOTS = {
  skin: { shade: 0.55, at: [[-10, 8], [10, 8], [0, 3], [0, -9]] },
  hair: { shade: 0.45, at: [[0, -27], [-10, -25], [10, -25], [-18, -16], [18, -16]] },
  besideJaw: { shade: 0.5, at: [[-21, 16], [21, 16], [-22, 11], [22, 11]] },
  besideNeck: { shade: 0.5, at: [[-19, 27], [19, 27]] },
  chin: { shade: 0.5, at: [[0, 28], [-7, 26], [7, 26], [-12, 21], [12, 21]] },
  cloth: { shade: 0.5, at: [[-19, 32], [19, 32], [-14, 35], [14, 35]] },
  wall: { shade: 0.5, at: [[-34, 8], [34, 8]] },
} satisfies Record<string, { shade: number; at: Point[] }>;

type Spot = keyof typeof SPOTS;

/** Distances in OKLab. */
const ALIKE = { hair: 0.12, clothes: 0.13, bald: 0.07 };
/** A chin that is this much darker than the cheeks has a beard, and not just a shadow. */
const BEARD_SHADE = 0.28;
/** Half of any party wears black, which would tell nobody apart. */
const DARKEST_CLOTH = 0.36;

function sample(colours: ArrayLike<number>, spot: Spot): number {
  const { shade, at }: { shade: number; at: Point[] } = SPOTS[spot];
  const found = at.flatMap(([x, y]) =>
    Array.from({ length: 25 }, (_, step) => {
      const row = FACE.eyesY + y + Math.floor(step / 5) - 2;
      return colours[row * PHOTO_SIZE + FACE.x + x + (step % 5) - 2] ?? 0;
    }),
  );
  found.sort((one, other) => labOfColour(one)[0] - labOfColour(other)[0]);
  return found[Math.floor(found.length * shade)] ?? 0;
}

/** A guess at the small figure, from a portrait. What the portrait does not show is left out. */
export function lookInPhoto(colours: ArrayLike<number>, female: boolean): Partial<Look> {
  const labAt = (spot: Spot) => labOfColour(sample(colours, spot));
  const gap = (one: Spot, other: Spot) => Math.sqrt(difference(labAt(one), labAt(other)));
  const isHair = (spot: Spot) => gap(spot, 'hair') < Math.min(ALIKE.hair, gap(spot, 'wall'), gap(spot, 'skin'));
  const hair = (): Look['hair'] => {
    if (isHair('besideJaw')) return isHair('besideNeck') ? 'long' : 'bob';
    if (female) return 'pixie';
    return gap('hair', 'skin') < ALIKE.bald ? 'bald' : 'short';
  };
  const isBearded = !female && labAt('skin')[0] - labAt('chin')[0] > BEARD_SHADE;
  const showsClothes =
    labAt('cloth')[0] > DARKEST_CLOTH &&
    !isHair('cloth') &&
    gap('cloth', 'skin') > ALIKE.clothes &&
    gap('cloth', 'wall') > ALIKE.clothes;
  return {
    // The painter shades skin and cloth itself, and only the game's own tones take that well.
    skin: SKINS[nearest(SKIN_LABS, labAt('skin'))],
    hair: hair(),
    hairColour: sample(colours, 'hair'),
    ...(isBearded && { beard: 'full' }),
    ...(showsClothes && { cloth: CLOTHES[nearest(CLOTHES.map(labOfColour), labAt('cloth'))] }),
  };
}
