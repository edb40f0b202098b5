import type { TargetId } from './places';
import type { Plan } from './plan';
import type { Status } from './views';

export interface RaidView extends Status {
  screen: 'play';
  seat: 'air' | 'bunker';
  practice: boolean;
  mission: Plan['mission'];
  target: TargetId;
  alternate: TargetId;
  radio: { second: number; text: string }[];
}
