import { useLayoutEffect, useState } from 'preact/hooks';
import { type Cue, HINTS } from '../../../shared/pickle-rustlers/protocol';
import { MAX_TEARS } from '../../../shared/pickle-rustlers/save';
import type { DayBill } from '../../../shared/pickle-rustlers/views';
import { KeyCap } from '../../runtime/ui/key-cap';
import { arcade } from '../arcade';
import { RideKeys } from '../screens/instructions';

/** What gets stamped on the screen. A cue's value may say that it is not worth a stamp. */
const STAMPS: Partial<Record<Cue, (value: number) => string | false>> = {
  roped: (towed) => (towed === 0 ? 'Golden dill! Worth 3' : towed === 3 && 'Full load! To the jar'),
  ropesFull: () => 'Three is the limit',
  stolen: (wasRoped) => wasRoped === 1 && 'Thief! Shoot him!',
  cry: (tears) => tears === MAX_TEARS - 1 && 'One more tear and you’re done',
  tankDrop: () => 'An Abrams! Follow the beam',
  tankIn: () => 'Tank time!',
  tankOut: () => 'Out of gas',
  sauce: () => 'Hot Sauce!',
  onionTank: () => 'Onion tank!',
  wreck: () => 'Wrecked! +$500',
  kingComing: () => 'All hail the Onion King!',
  kingDown: () => 'Peeled! +$1,000',
  quota: () => 'Quota met. Now the King!',
  lastLight: (seconds) => seconds === 10 && 'Ten seconds to sundown!',
  dayWon: () => 'Yee-haw!',
};

/** The day's banner, the stamps, and the blue edge when the rider cries. A new key starts an animation afresh. */
export function Notices({ day }: { day: DayBill }) {
  const [stamp, setStamp] = useState({ text: '', count: 0 });
  const [tears, setTears] = useState(0);
  useLayoutEffect(
    () =>
      arcade.onCue((cue, value) => {
        if (cue === 'cry' && arcade.settings.values.value.flashes) setTears(value);
        const text = STAMPS[cue]?.(value);
        if (text) setStamp(({ count }) => ({ text, count: count + 1 }));
      }),
    [],
  );
  return (
    <>
      {tears > 0 && <div key={tears} class="cry-edge" />}
      <header class="banner" hidden={stamp.count > 0}>
        <h1>
          <small>Day {day.number}</small> {day.name}
        </h1>
        <p>
          {day.twist} <b>Jar {day.quota} pickles.</b>
        </p>
      </header>
      <div role="status">
        {stamp.count > 0 && (
          <p key={stamp.count} class={stamp.count % 2 ? 'stamp' : 'stamp other-way'}>
            {stamp.text}
          </p>
        )}
      </div>
    </>
  );
}

/** One line at a time for a new player. On a touch screen the control in question lights up too. */
export function Coach() {
  const hint = HINTS[arcade.hud.hint.value] ?? 'none';
  const touch = arcade.controls.device.value === 'touch';
  if (hint === 'none') return null;
  return (
    <p class="badge coach" data-hint={hint}>
      {hint === 'ride' && !touch && <RideKeys />}
      {(hint === 'lasso' || hint === 'shoot') && !touch && <KeyCap action={hint} />}
      {
        {
          ride: 'Gallop and steer!',
          lasso: 'Lasso the pickle!',
          shoot: 'Shoot the onion!',
          deliver: 'Drag it to the jar!',
          fillRopes: 'Rope three for double pay!',
          cashIn: 'Clean load! To the jar!',
          aim: 'Wait for the ring!',
          board: 'Ride into the tank!',
        }[hint]
      }
    </p>
  );
}
