import { about } from '../../shared/kronkorken/about';
import { channels, type Kronkorken, type Move } from '../../shared/kronkorken/protocol';
import { save } from '../../shared/kronkorken/save';
import { OFFSET_MS } from '../../shared/kronkorken/tempo';
import { createArcade } from '../runtime/arcade';
import { engineFields, prefersReducedMotion, touchFields } from '../runtime/settings/fields';
import { german } from '../runtime/words/german';
import { bindings } from './bindings';
import { describeSave } from './describe-save';

export const arcade = createArcade<Kronkorken>({
  about,
  channels,
  save,
  describeSave,
  words: german,
  settings: {
    sound: { label: 'Sound', default: true, local: true },
    flashes: { label: 'Stroboskop', default: !prefersReducedMotion() },
    hitSounds: { label: 'Akkorde bei Treffern', default: true, local: true },
    offsetMs: { label: 'Ton-Verzögerung', default: 0, ...OFFSET_MS, local: true },
    ...touchFields(german),
    profiling: engineFields(german).profiling,
  },
  bindings,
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
