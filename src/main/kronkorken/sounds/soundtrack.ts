import { effect } from '@preact/signals';
import type { Cue } from '../../../shared/kronkorken/protocol';
import type { View } from '../../../shared/kronkorken/views';
import { semitones } from '../../runtime/audio/voice';
import { arcade } from '../arcade';
import { EFFECTS, GUSH } from './effects';
import { backgroundMusic, type ThemeName } from './music';
import { performed } from './performance';

/** In milliseconds. */
const BUZZES: Partial<Record<Cue, number | number[]>> = {
  spring: 20,
  sting: 40,
  reward: 20,
  fanfare: [30, 60, 30],
  bad: 40,
  doom: 120,
  saw: 80,
  sneeze: 60,
  thump: [40, 180, 40],
};

function themeOf(view: View | null | undefined): ThemeName | undefined {
  if (view?.act === 4 && (view.panel.kind === 'briefing' || view.panel.kind === 'concert')) return undefined;
  if (view?.room?.id === 'bunker') return 'bunker';
  if (view?.room?.id === 'mountains') return 'nightMarket';
  return view?.room ? 'village' : 'court';
}

export function playSoundtrack(): void {
  const { sound, hud, settings } = arcade;
  const background = backgroundMusic(() => themeOf(arcade.view.peek()));
  effect(() => sound.setSong(performed.value ?? background));
  effect(() => sound.hum(GUSH, hud.flowing.value, 1 + hud.fill.value / 60));
  arcade.onCue((cue, semitonesUp) => {
    if (cue !== 'plink' || settings.values.peek().hitSounds)
      sound.play(EFFECTS[cue], { pitch: semitones(semitonesUp) });
    const buzz = BUZZES[cue];
    if (buzz) arcade.vibrate(buzz);
  });
}
