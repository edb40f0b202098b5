import { effect } from '@preact/signals';
import { recordOf } from '../../../shared/runtime/input';
import { arcade } from '../arcade';
import { HEARD, Soundtrack } from './soundtrack';

const DAYS_UNDER_WAY = ['play', 'watch', 'showdown', 'posse'];

export function startSound(): void {
  const { sound, hud, view } = arcade;
  const soundtrack = new Soundtrack(sound);
  arcade.onCue((cue, value, pan, metres) => soundtrack.hear(cue, value, pan, metres));
  effect(() => {
    if (!sound.output.running.value) return;
    const shown = view.value;
    const heard = () => recordOf(HEARD, (name) => hud[name].value);
    if (shown && 'day' in shown && DAYS_UNDER_WAY.includes(shown.screen)) soundtrack.followDay(shown.day, heard());
    else soundtrack.rest(shown?.screen);
  });
  sound.setSong(soundtrack.song);
}
