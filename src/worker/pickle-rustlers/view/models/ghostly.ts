import type { PuppetModel } from '../kit/puppet';
import { blend } from '../places/desert';

/** The dark end shows on snow and salt, and the light end on sand and at dusk. */
const SHADES = { dark: 0x0078e8, light: 0x8cf8ff };

/** The same model in shades of the ghost's blue, lit from within. */
export function ghostly<Bone extends string>({ skeleton, build }: PuppetModel<Bone>): PuppetModel<Bone> {
  return {
    skeleton,
    build(sculpt, on) {
      sculpt.repaint = (hex) => ({ hex: blend(SHADES.dark, SHADES.light, ((hex >> 8) & 255) / 255), glows: true });
      build(sculpt, on);
    },
  };
}
