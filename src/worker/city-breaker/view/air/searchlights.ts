import type { Point } from '../../../../shared/city-breaker/places';
import { length } from '../../../../shared/runtime/math';
import type { Raid } from '../../rules/raid/state';
import { type Pen, stamp } from '../pen';
import type { Sprites } from '../sprites';
import type { Lens } from './lens';

/** Half a beam's width at its far end, in metres. The better tiers draw a bright core inside it. */
const WIDTHS = [[60], [79, 32], [79, 32]] as const;

/** The pen must be adding light. */
export function createSearchlightPainter(pen: Pen, lens: Lens, sprites: Sprites) {
  // Every beam is the same wedge, one unit long, stretched into its place.
  const fade = pen.createLinearGradient(0, 0, 1, 0);
  fade.addColorStop(0, '#dff3ff78');
  fade.addColorStop(0.5, '#a8d8ff34');
  fade.addColorStop(1, '#7fc0ff00');
  const wedge = new Path2D('M0 0L1 1V-1Z');

  return (raid: Raid, lead: Point): void => {
    pen.fillStyle = fade;
    for (const light of raid.defence.searchlights) {
      if (!light.lit) continue;
      const from = lens.at(light.base);
      const spot = lens.at(light.holding ? lead : light.spot, raid.flight.altitude);
      const reach = length(spot.x - from.x, spot.y - from.y) * 1.13 + 115;
      for (const width of WIDTHS[lens.viewport.tier]) {
        pen.translate(from.x, from.y);
        pen.rotate(Math.atan2(spot.y - from.y, spot.x - from.x));
        pen.scale(reach, width * lens.scale + reach * 0.012);
        pen.fill(wedge);
        lens.onScreen(pen);
      }
      stamp(pen, sprites.beam, from.x, from.y, 13, 1);
    }
  };
}
