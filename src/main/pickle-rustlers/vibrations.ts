import type { Cue } from '../../shared/pickle-rustlers/protocol';
import { arcade } from './arcade';

/** In milliseconds, on and off by turns. */
const VIBRATIONS: Partial<Record<Cue, number | number[]>> = {
  roped: 10,
  streakUp: [15, 40, 25],
  cry: 70,
  tankIn: 40,
  cannon: 20,
  kingStomp: 45,
  kingDown: [60, 50, 120],
  dayWon: [20, 60, 20, 60, 40],
};

export function startVibrations(): void {
  arcade.onCue((cue) => {
    const pattern = VIBRATIONS[cue];
    if (pattern && arcade.layers.screen.peek() === 'play') arcade.vibrate(pattern);
  });
}
