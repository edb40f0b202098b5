import { useEffect, useRef } from 'preact/hooks';
import { type Cue, type DayBill, HINTS } from '../../../shared/pickle-rustlers/protocol';
import { MAX_TEARS } from '../../../shared/pickle-rustlers/save';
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

/** Both animations have the same keyframes under two names, and a change of name starts one afresh. */
function replay(element: HTMLElement | null): void {
  if (element) element.dataset.take = element.dataset.take === 'a' ? 'b' : 'a';
}

/** The day's banner, the stamps, and the blue edge when the rider cries. */
export function Notices({ day }: { day: DayBill }) {
  const stamp = useRef<HTMLParagraphElement>(null);
  const edge = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      arcade.onCue((cue, value) => {
        if (cue === 'cry' && arcade.settings.values.value.flashes) replay(edge.current);
        const text = STAMPS[cue]?.(value);
        if (!text || !stamp.current) return;
        stamp.current.textContent = text;
        replay(stamp.current);
      }),
    [],
  );
  return (
    <>
      <div class="cry-edge" ref={edge} />
      <header class="banner">
        <h1>
          <small>Day {day.number}</small> {day.name}
        </h1>
        <p>
          {day.twist} <b>Jar {day.quota} pickles.</b>
        </p>
      </header>
      <p class="stamp" role="status" ref={stamp} />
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
        }[hint]
      }
    </p>
  );
}
