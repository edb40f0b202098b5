import { HINTS, type Hint } from '../../../shared/pickle-rustlers/protocol';
import { KeyCap } from '../../runtime/ui/key-cap';
import { arcade } from '../arcade';
import { RideKeys } from '../screens/instructions';

const LINES: Record<Exclude<Hint, 'none'>, string> = {
  ride: 'Gallop and steer!',
  lasso: 'Lasso the pickle!',
  shoot: 'Shoot the onion!',
  deliver: 'Drag it to the jar!',
  fillRopes: 'Three in one load pay double!',
  cashIn: 'A full load! To the jar!',
  aim: 'Misses spoil a load. Wait for the ring!',
  board: 'Ride into the tank!',
};

/** One line at a time for a new player. On a touch screen the control in question lights up too. */
export function Coach() {
  const hint = HINTS[arcade.hud.hint.value] ?? 'none';
  const touch = arcade.controls.device.value === 'touch';
  if (hint === 'none') return null;
  return (
    <p class="badge coach" data-hint={hint}>
      {hint === 'ride' && !touch && <RideKeys />}
      {(hint === 'lasso' || hint === 'shoot') && !touch && <KeyCap action={hint} />}
      {LINES[hint]}
    </p>
  );
}
