import { cos, square } from '../../../../shared/runtime/exact-math';
import { lerp } from '../../../../shared/runtime/math';
import type { Point } from '../bodies';
import { covers } from '../strips';
import type { Valley } from '../valley';
import { FIELDS, STREET } from './tuning';

/** The factor that the ground puts on the speed of a mount with this heading. */
export function footingAt({ street, fields }: Valley, spot: Point, heading: number): number {
  if (street && covers(street, spot)) return STREET.footing;
  for (const field of fields) {
    if (!covers(field, spot)) continue;
    return lerp(FIELDS.footing.across, FIELDS.footing.along, square(cos(heading - field.heading)));
  }
  return 1;
}
