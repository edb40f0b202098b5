import { useState } from 'preact/hooks';
import type { HqView } from '../../../shared/city-breaker/views';
import type { Closable } from '../../runtime/screens/opener';
import { Button, Dialog, Primary } from '../../runtime/ui/screen';
import { commands } from '../arcade';

/** The week's one choice. The staff's is ticked, so one press signs something sound. */
export function Requisitions({ briefing, staffChoice, onClose }: HqView & Closable) {
  const [chosen, choose] = useState(staffChoice);
  const { offers, standing, ready } = briefing;
  const decide = (id: typeof chosen) => {
    onClose();
    void commands.requisition(id);
  };
  return (
    <Dialog title="This week’s requisition" class="requisitions" onBack={onClose}>
      <p class="note">
        High command grants one. Standing {standing}, {ready.heavy + ready.light} bombers fit.
      </p>
      <div class="scroll" data-repeats>
        {offers.map(({ id, name, gain, price }) => (
          <Button key={id} class="offer" data-offer={id} aria-pressed={id === chosen} onClick={() => choose(id)}>
            <b>{name}</b>
            <span>{gain}</span>
            <em>Price: {price}</em>
          </Button>
        ))}
      </div>
      <div class="buttons">
        <Button onClick={onClose}>Map</Button>
        {chosen && <Button onClick={() => decide(undefined)}>Decline</Button>}
        <Primary onClick={() => decide(chosen)}>{chosen ? 'Sign' : 'Decline'}</Primary>
      </div>
    </Dialog>
  );
}
