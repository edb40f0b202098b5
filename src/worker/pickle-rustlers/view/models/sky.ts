import { TAU } from '../../../../shared/runtime/math';
import { between, createRng } from '../../../../shared/runtime/random';
import type { Sculpt, Triple } from '../kit/sculpt';

export const SKY = { dome: 950, sun: 850, clouds: 750 };
/** From the top down, so that the dome faces inward. Closest where the colours change fastest. */
const ELEVATIONS = [Math.PI / 2, 0.42, 0.3, 0.2, 0.13, 0.06, 0];
/** The far ground goes on from the horizon, through these depths of fog. */
const FOGS = [1, 0.3, 0];
const SIDES = 20;
const CLOUDS = 16;
/** The sky's shader reads red as cloud, and green as sunlit. */
const CLOUD = { top: 0xd00000, underside: 0xe8d000 };

export function skyModel(sculpt: Sculpt): void {
  const rng = createRng(5);
  for (let cloud = 0; cloud < CLOUDS; cloud++) {
    const turn = [
      -between(rng, 0.1, cloud % 2 ? 0.24 : 0.55),
      (cloud * TAU) / CLOUDS + between(rng, 0, 0.2),
      0,
    ] as const;
    const [width, height] = [between(rng, 50, 110), between(rng, 12, 20)];
    const at = (x: number, y: number): Triple => [x * width, y * height, SKY.clouds + cloud];
    const peak = between(rng, -0.3, 0.3);
    sculpt.within({ turn }, () => {
      sculpt.face([at(1, 0), at(0.6, -0.28), at(-0.7, -0.28), at(-1, 0)], CLOUD.underside);
      sculpt.face([at(1, 0), at(-1, 0), at(-0.62, 0.5), at(0.7, 0.45)], CLOUD.top);
      sculpt.face([at(peak + 0.38, 0.4), at(peak - 0.38, 0.4), at(peak - 0.18, 1.1), at(peak + 0.14, 1.2)], CLOUD.top);
    });
  }
  const dome = ELEVATIONS.map((angle) => [angle > 1.5 ? 0 : Math.cos(angle), Math.sin(angle)] as const);
  // The shader places the ground's rings. It tells how deep in fog each lies from how far it is below the horizon.
  const ground = FOGS.map((fog) => [1, (fog - 2) / 2] as const);
  sculpt.lathe([...dome, ...ground], SIDES, 0, { size: SKY.dome });
}
