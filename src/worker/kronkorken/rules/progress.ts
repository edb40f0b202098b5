import { EMPTY_TALLY, type Progress } from '../../../shared/kronkorken/save';
import { createRng } from '../../../shared/runtime/random';

export function newProgress(seed: number): Progress {
  return {
    seed: seed >>> 0,
    rng: createRng(seed),
    act: 1,
    room: 'tavern',
    facts: [],
    activity: null,
    adjourned: [],
    ledge: 0,
    song: null,
    concertPoints: 0,
    lastConcertPoints: 0,
    concertAccuracy: 0,
    playSeconds: 0,
    tally: { ...EMPTY_TALLY },
    name: '',
    greeting: '',
  };
}
