import { hash } from '../../../../shared/runtime/random';
import { times } from '../pixels/noise';
import { rock } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { boulder, pine } from '../props/nature';

const CRAG = 0xa8a4c8;
/** x of the foot, and which way the face looks. */
// biome-ignore format: places
const WALLS = [[-190, -1], [382, 1], [-12, 1], [204, -1]] as const;

/** Walls of rock that step back as they rise, with a pine on each step. */
export function paintCliffs(p: Pixels): void {
  for (const [x, side] of WALLS) {
    p.at(
      x,
      0,
      () => {
        p.poly(rock(0x686488), [-110, 170, -90, 60, -50, -20, -8, -64, 20, -50, 44, 10, 66, 170]);
        times(8, (step) => {
          const [y, reach] = [-44 + step * 30, 8 + Math.min(step, 4) * 11];
          pine(p, reach + 12, y - 14, 34 + hash(step, x) * 14, 0x48a880);
          times(2 + step, (crag) =>
            boulder(
              p,
              reach - crag * 27 + hash(crag, step) * 8,
              y + hash(step, crag) * 12,
              21 + hash(crag, x + step) * 11,
              CRAG,
            ),
          );
        });
      },
      side,
    );
  }
}
