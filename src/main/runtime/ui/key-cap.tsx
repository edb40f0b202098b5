import type { Bindings } from '../input/bindings';
import { keyLabel } from '../input/key-labels';
import { useArcade } from './context';

const STANDARD_PAD = { id: '', mapping: 'standard' };

interface KeyCapProps {
  action: string;
  /** Other than the game's own, such as those of a shared keyboard. */
  bindings?: Bindings<string>;
}

/** The key or pad control for an action, as this player has it bound. */
export function KeyCap({ action, bindings: other }: KeyCapProps) {
  const { bindings: own, controls, host, words } = useArcade();
  const bindings = other ?? own;
  if (controls.device.value === 'pad') {
    const pad = host.readPads().pads.find((one) => one?.connected) ?? STANDARD_PAD;
    const [control] = bindings.padControlsFor(action, pad);
    if (control) return <kbd>{control}</kbd>;
  }
  const inShell = bindings.inShell.value;
  const [code] = bindings.keysFor(action);
  const label = inShell.has(action) ? inShell.get(action)?.toUpperCase() : code && keyLabel(code);
  return <kbd>{label === ' ' || label === 'Space' ? words.spaceKey : label || words.unbound}</kbd>;
}
