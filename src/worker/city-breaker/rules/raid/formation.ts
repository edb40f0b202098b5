import { cos, sin } from '../../../../shared/runtime/exact-math';
import { lerp } from '../../../../shared/runtime/math';
import { CONFIG } from '../config';
import { type Pose, type Raid, TRAIL_STEP, type TrailStep } from './state';

const { formation: FORMATION } = CONFIG;
const VIC = [0, -1, 1];

export function trailStep(x: number, y: number, altitude: number, heading: number): TrailStep {
  return { x, y, altitude, heading, east: cos(heading), south: sin(heading) };
}

/** Sets `pose` to where the leader was after flying so far, moved sideways. */
export function placeOnTrail({ force, flight }: Raid, flown: number, side: number, pose: Pose): Pose {
  const step = Math.max(0, Math.floor(flown / TRAIL_STEP));
  const next = force.trail[step + 1];
  const to = next ?? trailStep(flight.x, flight.y, flight.altitude, flight.heading);
  const from = force.trail[step] ?? to;
  const span = next ? TRAIL_STEP : flight.flown - step * TRAIL_STEP;
  const share = span > 0 ? (flown - step * TRAIL_STEP) / span : 0;
  pose.heading = lerp(from.heading, to.heading, share);
  pose.altitude = lerp(from.altitude, to.altitude, share);
  pose.x = lerp(from.x, to.x, share) - lerp(from.south, to.south, share) * side;
  pose.y = lerp(from.y, to.y, share) + lerp(from.east, to.east, share) * side;
  return pose;
}

/** Vics of three in a stream, escorts on the flanks. Gaps close up as aircraft are lost. */
export function keepStation(raid: Raid, closing = FORMATION.closing * raid.tickSeconds): void {
  const spacing = FORMATION[raid.force.formation].side;
  let inStream = 0;
  let onFlank = 0;
  for (const plane of raid.force.flying) {
    let back: number;
    let side: number;
    if (plane.aircraft.role === 'escort' && inStream > 0) {
      back = (1 + Math.floor(onFlank / 2) * FORMATION.escortRows) * FORMATION.rowGap;
      side = (onFlank++ % 2 ? 1 : -1) * (FORMATION.escortSide + spacing / 2);
    } else {
      const wing = VIC[inStream % 3] ?? 0;
      back = Math.floor(inStream++ / 3) * FORMATION.rowGap + Math.abs(wing) * FORMATION.stagger;
      // A straggler drops back outside the stream.
      side = plane.lag > 0 ? (wing || 1) * spacing * FORMATION.stragglerSide : wing * spacing;
    }
    plane.back = lerp(plane.back, back + plane.lag, closing);
    plane.side = lerp(plane.side, side, closing);
    placeOnTrail(raid, raid.flight.flown - plane.back, plane.side, plane);
  }
}
