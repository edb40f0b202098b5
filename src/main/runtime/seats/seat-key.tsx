import { useArcade } from '../ui/context';
import { KeyCap } from '../ui/key-cap';
import type { Seat } from './seats';
import type { SharedKeyboard } from './shared-keyboard';

interface SeatKeyProps<Action extends string> {
  seat: Pick<Seat<Action>, 'device' | 'slot' | 'pad'>;
  action: Action;
  keyboard: SharedKeyboard<Action>;
}

/** The key or pad control that one seat has for an action. A seat on the touch screen has none. */
export function SeatKey<Action extends string>({ seat, action, keyboard }: SeatKeyProps<Action>) {
  const { bindings, words } = useArcade();
  if (seat.pad) return <kbd>{bindings.padControlsFor(action, seat.pad)[0] ?? words.unbound}</kbd>;
  if (seat.device !== 'keys') return null;
  return <KeyCap action={keyboard.nameOf(seat.slot, action)} bindings={keyboard.bindings} />;
}
