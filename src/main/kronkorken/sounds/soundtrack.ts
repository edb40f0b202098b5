import { effect } from '@preact/signals';
import type { View } from '../../../shared/kronkorken/views';
import { seedFromText } from '../../../shared/runtime/seed-text';
import { semitones } from '../../runtime/audio/voice';
import { arcade } from '../arcade';
import { EFFECTS, GUSH } from './effects';
import { backgroundMusic, type ThemeName } from './music';
import { performed } from './performance';

function themeOf(view: View | null | undefined): ThemeName | undefined {
  if (view?.act === 4 && view.panel.kind !== 'talk') return undefined;
  if (view?.room?.id === 'bunker') return 'bunker';
  if (view?.room?.id === 'mountains') return 'nightMarket';
  return view?.room ? 'village' : 'court';
}

/** The one sound that marks the step from one view to the next. */
function effectOf(view: View, before: View | null | undefined): keyof typeof EFFECTS | undefined {
  const { panel, news } = view;
  if (news.some((line) => line.startsWith('✨')) || view.caps - (before?.caps ?? view.caps) > 2) return 'fanfare';
  if (news.length > 0) return 'reward';
  if (panel.kind === 'certificate') return before?.panel.kind === 'certificate' ? undefined : 'fanfare';
  if (panel.kind === 'ending') return 'doom';
  if ('verdict' in panel && panel.verdict) return panel.verdict.outcome === 'won' ? 'good' : 'bad';
  if (panel.kind === 'dice') return 'rattle';
  if (view.room?.id !== before?.room?.id) return 'step';
  return panel.kind === 'gstanzl' || (panel.kind === 'talk' && panel.speaker) ? 'babble' : undefined;
}

export function playSoundtrack(): void {
  const { sound, hud, settings } = arcade;
  const background = backgroundMusic(() => themeOf(arcade.view.peek()));
  effect(() => sound.setSong(performed.value ?? background));
  effect(() => sound.hum(GUSH, hud.flowing.value, 1 + hud.fill.value / 60));
  arcade.onCue((cue) => (cue !== 'plink' || settings.values.peek().hitSounds) && sound.play(EFFECTS[cue]));

  let before: View | null | undefined;
  arcade.view.subscribe((view) => {
    const name = view && effectOf(view, before);
    // Everyone babbles at a pitch of their own.
    const speaker = name === 'babble' && view?.panel.kind === 'talk' ? view.panel.speaker : undefined;
    if (name) sound.play(EFFECTS[name], { pitch: speaker ? semitones((seedFromText(speaker.id) % 14) - 6) : 1 });
    before = view;
  });
}
