import { useState } from 'preact/hooks';
import { CALIBRATION, offsetFromTaps } from '../../../shared/kronkorken/tempo';
import type { Closable } from '../../runtime/screens/opener';
import { Button, Dialog, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { CLICKS } from '../sounds/music';
import { usePerformance } from '../sounds/performance';

/** Nothing here moves with the clicks: the player must go by ear for the delay to show. */
export function Calibration({ onClose }: Closable) {
  const { settings } = arcade;
  const { offsetMs, hitSounds, sound } = settings.values.value;
  const clock = usePerformance(CLICKS);
  const [taps, setTaps] = useState<number[]>([]);
  const done = taps.length >= CALIBRATION.taps;

  const tap = ({ timeStamp }: Event) => {
    if (done) return;
    const all = [...taps, clock.secondsAt(timeStamp)];
    setTaps(all);
    if (all.length === CALIBRATION.taps) settings.set('offsetMs', offsetFromTaps(all));
  };

  return (
    <Dialog title="Ton einmessen" class="calibration" onBack={onClose}>
      <p>
        {sound
          ? `Bluetooth hinkt hinterher. Tippe ${CALIBRATION.taps}-mal genau dann, wenn du den Klick hörst.`
          : 'Der Sound ist aus. Ohne Ton gibt es nichts einzumessen.'}
      </p>
      <Primary
        data-repeats
        disabled={done || !sound}
        onPointerDown={tap}
        onClick={(event) => event.detail === 0 && tap(event)}
      >
        👂 Klick! ({taps.length}/{CALIBRATION.taps})
      </Primary>
      <p role="status">
        {done && 'Fertig! '}Verzögerung: {offsetMs} ms
      </p>
      <Button onClick={() => settings.set('hitSounds', !hitSounds)}>
        Akkorde bei Treffern: {hitSounds ? 'AN' : 'AUS'}
      </Button>
      <div class="buttons">
        <Button onClick={() => setTaps([])}>Noch mal</Button>
        <Button onClick={onClose}>{arcade.words.back}</Button>
      </div>
    </Dialog>
  );
}
