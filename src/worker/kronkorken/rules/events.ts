import type { Fact } from '../../../shared/kronkorken/content/rewards';
import type { Cue } from '../../../shared/kronkorken/protocol';

/** What a move or a tick has brought about. The next one empties the list. */
export type StoryEvent =
  | { type: 'sound'; cue: Cue }
  | { type: 'spoke'; by: string }
  | { type: 'earned'; fact: Fact }
  /** Something that is saved has changed. */
  | { type: 'progressed' }
  /** Something that the page shows has changed. */
  | { type: 'changed' };

export interface Eventful {
  events: StoryEvent[];
}

export function sound({ events }: Eventful, cue: Cue): void {
  events.push({ type: 'sound', cue });
}
