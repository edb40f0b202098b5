import { useComputed } from '@preact/signals';
import { ROPES, SPARE_MISSES } from '../../../shared/pickle-rustlers/protocol';
import { arcade } from '../arcade';
import { Pips } from './pips';

const { hud } = arcade;

/** What matters most to the streak just now, and the line that says so. */
function outlook(): { state: string; line: string } {
  const next = `×${hud.price.value + 1}`;
  const ropesLeft = ROPES - hud.towing.value;
  if (hud.threatened.value) return { state: 'threatened', line: 'A tear ends it!' };
  if (hud.misses.value > SPARE_MISSES) return { state: 'spoiled', line: 'Load spoiled' };
  if (hud.misses.value === SPARE_MISSES) return { state: 'shaky', line: 'Don’t miss!' };
  if (ropesLeft === 0) return { state: 'ready', line: `Jar it for ${next}` };
  return { state: 'building', line: `${ropesLeft === ROPES ? `Rope ${ROPES}` : `${ropesLeft} more`} for ${next}` };
}

/** A new key plays the stamping again with each step. */
function Price() {
  const price = hud.price.value;
  return (
    <b key={price} class="brine-price" data-hud="price" data-heat={Math.min(price, 5)}>
      ×{price}
    </b>
  );
}

/** The jar's price, the load that will raise it, and the misses that would spoil that load. */
export function Streak() {
  const now = useComputed(outlook);
  return (
    <div class="badge minor streak" data-state={useComputed(() => now.value.state)}>
      <Price />
      <Pips name="towing" icon="pickle" of={ROPES} label="ropes in use" />
      <Pips name="misses" icon="miss" of={SPARE_MISSES + 1} label="misses" />
      <small>{useComputed(() => now.value.line)}</small>
    </div>
  );
}
