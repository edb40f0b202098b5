import { signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Song } from '../../runtime/audio/sequencer';
import { SongClock } from '../../runtime/audio/song-clock';
import { arcade } from '../arcade';

const LOOK_EVERY_MS = 40;
const LEAD_IN_SECONDS = 0.4;

/** While this is set, it plays instead of the background music. */
export const performed = signal<Song | undefined>(undefined);

/** Plays a song on a clock that taps can be judged by, for as long as the component shows. */
export function usePerformance(song: Song, fromSeconds = 0, onLook?: (seconds: number) => void): SongClock {
  const clock = useMemo(() => new SongClock(fromSeconds - LEAD_IN_SECONDS, performance.now()), []);
  useEffect(() => {
    const { output } = arcade.sound;
    const look = () => {
      const now = performance.now();
      clock.look(now, output.mixer.peek()?.context, arcade.pause.active.peek());
      if (clock.startsAt !== performed.peek()?.startsAt || !performed.peek())
        performed.value = { ...song, startsAt: clock.startsAt };
      onLook?.(clock.secondsAt(now));
    };
    const timer = setInterval(look, LOOK_EVERY_MS);
    // A call takes the audio away without a word. The song must not run on unheard.
    let wasRunning = false;
    const stopWatching = output.running.subscribe((running) => {
      if (wasRunning && !running && !arcade.pause.active.peek()) arcade.pause.open();
      wasRunning = running;
    });
    output.ignoreSilentSwitch(arcade.settings.values.peek().sound);
    look();
    return () => {
      clearInterval(timer);
      stopWatching();
      output.ignoreSilentSwitch(false);
      performed.value = undefined;
    };
  }, []);
  return clock;
}
