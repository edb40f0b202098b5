import { HAIR, SKIN } from '../../shared/kronkorken/content/look';
import { INK, mix, tone, WHITE } from '../../worker/kronkorken/view/pixels/colour';
import { labOfColour } from './oklab';

export const CLOTHES = [
  0xb82a3c, 0xe0662c, 0xe8b232, 0x4a9a48, 0x2f8fa8, 0x35589e, 0x7a4cc8, 0xe8788f, 0xe9e2d0, 0x323a52,
];
export const SKINS = [SKIN.fair, SKIN.warm, SKIN.tan, SKIN.deep, 0x66402c];
export const SKIN_LABS = SKINS.map(labOfColour);
const MATERIALS = [
  ...SKINS.flatMap((skin) => [skin, mix(skin, 0xd06050, 0.22), mix(skin, 0xa09098, 0.35), mix(skin, 0xe08030, 0.2)]),
  ...Object.values(HAIR).flatMap((hair) => [hair, mix(hair, HAIR.brown, 0.5), mix(hair, 0x9a8468, 0.6)]),
  ...CLOTHES.flatMap((cloth) => [cloth, mix(cloth, HAIR.grey, 0.55)]),
  0xc9505a,
];
/** The ramps from which the game's people are painted. */
export const GAME_COLOURS = [
  INK,
  WHITE,
  ...MATERIALS.flatMap((colour) => [-6, -4.5, -3, -2, -1, 0, 1, 2, 4].map((step) => tone(colour, step))),
];
