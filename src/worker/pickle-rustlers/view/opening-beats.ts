import type { Frame } from '../../runtime/game';
import { OPENING, TICK } from '../rules/tuning';
import type { World } from '../rules/world';

/** When each thing happens in the opening, in seconds. A shooting star knocks the jar over. */
export const OPENING_BEATS = {
  struck: OPENING.tipsAfter,
  lands: OPENING.tipsAfter + 0.7,
  rises: 3.5,
  stands: 4.4,
  cameraLeaves: 3.6,
  end: OPENING.seconds,
};

/** All of the opening follows from this one number, so it can be skipped at any moment. */
export function openingAge({ openingSeconds }: World, { alpha }: Frame): number {
  return OPENING.seconds - openingSeconds + (alpha - 1) * TICK;
}
