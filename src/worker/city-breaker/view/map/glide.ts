import { damp } from '../../../../shared/runtime/math';
import { type MapCamera, type MapView, project } from '../../session/map-camera';

const PER_SECOND = 9;

/** Returns a way to find the part of the map that a frame shows, on its way to the camera's goal. */
export function createGlide() {
  let view: MapView | undefined;
  let lastCut: MapView | undefined;

  return ({ goal, cut }: MapCamera, seconds: number): MapView => {
    const from = view && cut === lastCut ? view : cut;
    lastCut = cut;
    // Metres to a pixel and the corner are blended together, which keeps a zoom's fixed point still.
    const size = damp(1 / from.scale, 1 / goal.scale, PER_SECOND, seconds);
    const next = {
      x: damp(from.x, goal.x, PER_SECOND, seconds),
      y: damp(from.y, goal.y, PER_SECOND, seconds),
      scale: 1 / size,
    };
    const { x, y } = project(next, goal);
    const arrived = Math.abs(x) + Math.abs(y) + Math.abs(size * goal.scale - 1) * 500 < 0.5;
    view = arrived ? goal : next;
    return view;
  };
}
