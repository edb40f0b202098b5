import type { Height } from '../../../../shared/city-breaker/plan';
import { CONFIG } from '../config';
import { heightFlown } from './flight';
import type { Raid } from './state';

/** An aircraft may leave the formation and still come home, so those flying do not tell. */
export const lossesOf = (raid: Raid) => raid.force.planes.filter((plane) => plane.lostTo).length;

export interface RaidResult {
  /** A strike that released nothing, or a reconnaissance that never reached its target. */
  aborted: boolean;
  /** At the release, or else at the turn for home. */
  height: Height;
  /** What came up, for the debrief. */
  complication: string | undefined;
  /** The pilot held level for the camera while the bombs fell. */
  steadyPhoto: boolean;
  losses: number;
}

export function resultOf(raid: Raid): RaidResult {
  const { course, bay, complications } = raid;
  return {
    aborted: raid.plan.mission === 'strike' ? bay.dropped === 0 : !course.reached,
    height: course.heightFlown ?? heightFlown(raid),
    complication: complications.flatMap(({ outcome }) => outcome ?? []).join(' ') || undefined,
    steadyPhoto: bay.filmed >= CONFIG.camera.seconds,
    losses: lossesOf(raid),
  };
}
