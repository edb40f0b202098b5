import { COMPLICATIONS, type ComplicationKind } from '../../../shared/city-breaker/sortie';
import { hud } from '../arcade';

interface Question {
  /** What the crews report, and what flying by the book would cost. */
  trouble: string;
  order: string;
  price: string;
}

const QUESTIONS: Partial<Record<ComplicationKind, Question>> = {
  cloud: {
    trouble: 'Cloud hides the target. Bombed blind, more will fall on homes.',
    order: 'Go under it',
    price: 'The light guns reach that low.',
  },
  decoy: {
    trouble: 'Decoy fires will draw some crews off the target.',
    order: 'Go down and look',
    price: 'The light guns reach that low.',
  },
  pathfinder: {
    trouble: 'The pathfinder has lost us. Nobody will mark the target.',
    order: 'Fetch it',
    price: 'That leaves the planned route.',
  },
  scout: {
    trouble: 'A scout is running ahead to wake the defences.',
    order: 'Chase it',
    price: 'That leaves the planned route.',
  },
  straggler: {
    trouble: 'A bomber has lost an engine. Left alone, it may be caught.',
    order: 'Wait for it',
    price: 'Everyone stays in range longer.',
  },
};

/** What the crews are asking the commander while the autopilot flies. */
export function currentQuestion(): Question | undefined {
  const kind = COMPLICATIONS[hud.question.value - 1];
  return kind && QUESTIONS[kind];
}
