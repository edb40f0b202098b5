import { type Fact, REWARDS } from '../../../shared/kronkorken/content/rewards';
import { MAX_CONCERT_POINTS, type Progress, type RoomId } from '../../../shared/kronkorken/save';
import { newProgress } from './progress';

export type PreviewStop = 'balcony' | 'climb' | RoomId | 'concert' | 'coronation' | 'certificate';

const AFTER_CLIMB: Fact[] = ['firstCap', 'captive1', 'captive2', 'captive3'];

/** A save that opens at one place of the story, whatever the party. */
export function previewSave(stop: PreviewStop): Progress {
  const start = newProgress(1);
  const everything = Object.keys(REWARDS);
  const crowned: Progress = { ...start, act: 5, facts: everything, concertPoints: MAX_CONCERT_POINTS };
  switch (stop) {
    case 'balcony':
      return start;
    case 'climb':
      return { ...start, act: 2, facts: ['firstCap'] };
    case 'concert':
      return { ...start, act: 4, facts: [...AFTER_CLIMB] };
    case 'coronation':
      return { ...crowned, activity: { kind: 'talk', node: 'coronation.start', line: 0 } };
    case 'certificate':
      return crowned;
    default:
      return { ...start, act: 3, room: stop, facts: [...AFTER_CLIMB, ...(stop === 'bunker' ? [stop] : [])] };
  }
}
