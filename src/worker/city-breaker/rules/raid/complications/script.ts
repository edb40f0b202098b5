import type { Point } from '../../../../../shared/city-breaker/places';
import type { Complication, Raid } from '../state';

/** How one kind of complication plays out. */
export interface Script {
  /** How likely it is to be drawn for this raid, against the others of its half of the flight. */
  weight(raid: Raid): number;
  isDue(raid: Raid): boolean;
  /** Returns what the radio says. */
  begin(raid: Raid, complication: Complication): string;
  /** Returns the debrief's sentence once it is over. */
  tick(raid: Raid, complication: Complication): string | undefined;
}

export function place(complication: Complication, { x, y }: Point): void {
  complication.x = x;
  complication.y = y;
}
