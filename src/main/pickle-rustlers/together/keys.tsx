import type { Action } from '../../../shared/pickle-rustlers/protocol';
import { ControlsDialog } from '../../runtime/screens/controls-dialog';
import { type Closable, Opener } from '../../runtime/screens/opener';
import { SeatKey } from '../../runtime/seats/seat-key';
import { keyboard, type RiderSeat } from './seats';

type Device = Pick<RiderSeat, 'device' | 'slot' | 'pad'>;

export function Key({ seat, action }: { seat: Device; action: Action }) {
  return <SeatKey seat={seat} action={action} keyboard={keyboard} />;
}

export function RidingKeys({ seat }: { seat: Device }) {
  if (seat.device !== 'keys') return <kbd>Stick</kbd>;
  return (
    <span class="cluster">
      {(['faster', 'left', 'slower', 'right'] as const).map((action) => (
        <Key key={action} seat={seat} action={action} />
      ))}
    </span>
  );
}

export function SeatInstructions({ seat }: { seat: Device }) {
  if (seat.device === 'touch') return <p class="instructions">Stick to ride, buttons to lasso and shoot</p>;
  return (
    <p class="instructions">
      <RidingKeys seat={seat} />
      <span>
        <Key seat={seat} action="lasso" /> lasso
      </span>
      <span>
        <Key seat={seat} action="shoot" /> shoot
      </span>
    </p>
  );
}

function KeysDialog({ onClose }: Closable) {
  return <ControlsDialog keys={keyboard.bindings} onClose={onClose} />;
}

export function KeysButton() {
  return <Opener dialog={KeysDialog}>Keys…</Opener>;
}
