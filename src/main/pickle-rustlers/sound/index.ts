import { computed, effect } from '@preact/signals';
import type { Cue } from '../../../shared/pickle-rustlers/protocol';
import { semitones } from '../../runtime/audio/voice';
import { arcade } from '../arcade';
import { EFFECTS, HUMS } from './effects';
import { type Mood, westernTune } from './tune';

const PENTATONIC = [0, 2, 4, 7, 9];
const KING_TENSION = 0.7;

/** Deliveries climb a scale through the day, and each rope is higher than the last. */
function pitchOf(cue: Cue, value: number): number {
  const degree = Math.min(value, 13) - 1;
  if (cue === 'splash') return semitones((PENTATONIC[degree % 5] ?? 0) + Math.floor(degree / 5) * 12 - 7);
  if (cue === 'roped') return semitones(value === 0 ? 12 : value * 2);
  return ['hoof', 'pop', 'peel', 'squeak', 'shotgun', 'firework'].includes(cue) ? 0.9 + Math.random() * 0.2 : 1;
}

export function startSound(): void {
  const { sound, hud, view } = arcade;
  arcade.onCue((cue, value, pan) => sound.play(EFFECTS[cue] ?? [], { pan, pitch: pitchOf(cue, value) }));

  const day = computed(() => (view.value?.screen === 'play' ? view.value.day : undefined));
  const mood = computed<Mood>(() => {
    const festive = view.value?.screen === 'victory';
    const tension = day.value ? Math.max(0.15 + hud.dusk.value * 0.85, hud.kingLayers.value ? KING_TENSION : 0) : 0;
    return { festive, tension: festive ? 0.6 : tension };
  });
  sound.setSong(westernTune(sound, () => mood.value));

  effect(() => {
    if (!sound.output.running.value) return;
    const riding = day.value !== undefined;
    sound.hum(HUMS.tank, Number(riding && hud.tankSeconds.value > 0), hud.sauceSeconds.value > 0 ? 1.5 : 1);
    sound.hum(HUMS.fire, Number(riding && hud.sauceSeconds.value > 0));
    // The clock's seconds make the gusts.
    if (day.value?.storm) sound.hum(HUMS.wind, 1, 1.1 + Math.sin(hud.daylight.value * 1.3) * 0.4);
    else sound.hum(HUMS.wind, 0);
  });
}
