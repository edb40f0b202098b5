import { about } from '../../shared/kronkorken/about';
import { channels, type Kronkorken, type Move } from '../../shared/kronkorken/protocol';
import { save } from '../../shared/kronkorken/save';
import { OFFSET_MS } from '../../shared/kronkorken/tempo';
import { createArcade } from '../runtime/arcade';
import { engineFields, prefersReducedMotion } from '../runtime/settings/fields';
import { german } from '../runtime/words/german';

export const arcade = createArcade<Kronkorken>({
  about,
  channels,
  save,
  words: german,
  settings: {
    sound: { label: 'Sound', default: true, local: true },
    flashes: { label: 'Stroboskop im Spiel', default: !prefersReducedMotion() },
    hitSounds: { label: 'Akkorde bei Treffern', default: true, local: true },
    offsetMs: { label: 'Ton-Verzögerung', default: 0, ...OFFSET_MS, local: true },
    profiling: engineFields(german).profiling,
  },
  bindings: {
    left: { label: 'Nach links', keys: ['ArrowLeft', 'KeyA'], pad: ['Left'] },
    right: { label: 'Nach rechts', keys: ['ArrowRight', 'KeyD'], pad: ['Right'] },
    pour: { label: 'Zapfen', keys: ['Space', 'ArrowDown'], pad: ['A'] },
    stringD: { label: 'D-Saite', keys: ['ArrowLeft', 'KeyJ', 'KeyD'], pad: ['X', 'Left'] },
    stringG: { label: 'G-Saite', keys: ['ArrowDown', 'KeyK', 'KeyG'], pad: ['A', 'Down'] },
    stringA: { label: 'A-Saite', keys: ['ArrowRight', 'KeyL', 'KeyA'], pad: ['B', 'Right'] },
    pause: { label: 'Pause', keys: ['KeyP', 'Escape'], pad: ['Start'], shellKey: 'p' },
  },
});

export function play(move: Move): void {
  void arcade.commands.play(move);
}

export const next = () => play({ do: 'next' });
export const leave = () => play({ do: 'leave' });

/** Leaves the game first, so that no late save lands after the wipe. */
export async function resetGame(): Promise<void> {
  await arcade.toTitle();
  arcade.saves.write(null);
}

export const withDots = (points: number) => points.toLocaleString('de');
