import { length } from '../../../../shared/runtime/math';
import type { Sketch } from '../kit/sketch';
import type { Pose } from '../tools';

const POINTS = 16;
/** The last points narrow to a tip. */
const TAPER_POINTS = 6;
const HEIGHT = 0.075;

/** The ground that a rider has lately covered. */
export class Trail {
  /** Newest first, as x, z and heading. */
  private readonly path = new Float32Array(POINTS * 3);

  constructor(
    { x, z, heading }: Omit<Pose, 'travelled'>,
    private readonly metres: number,
  ) {
    for (let point = 0; point < POINTS; point++) this.path.set([x, z, heading], point * 3);
  }

  follow({ x, z, heading }: Pose): void {
    const { path } = this;
    if (length(x - (path[3] ?? 0), z - (path[4] ?? 0)) > this.metres / POINTS) path.copyWithin(3, 0);
    path[0] = x;
    path[1] = z;
    path[2] = heading;
  }

  /** A stripe along it in the sketch's ink, `aside` metres to the left. */
  stripe(sketch: Sketch, aside: number, width: number): void {
    const { path } = this;
    for (let point = 0; point < POINTS; point++) {
      const heading = path[point * 3 + 2] ?? 0;
      const taper = Math.min(1, (POINTS - 1 - point) / TAPER_POINTS);
      for (let edge = -0.5; edge < 1; edge++) {
        const out = aside + edge * taper * width;
        const x = (path[point * 3] ?? 0) + Math.cos(heading) * out;
        sketch.point(x, HEIGHT, (path[point * 3 + 1] ?? 0) - Math.sin(heading) * out);
      }
    }
    sketch.strip(POINTS * 2);
  }
}
