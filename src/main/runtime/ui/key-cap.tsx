import { keyLabel } from '../input/key-labels';
import { useArcade } from './context';

const STANDARD_PAD = { id: '', mapping: 'standard' };

/** The key or pad control for an action, as this player has it bound. */
export function KeyCap({ action }: { action: string }) {
  const { bindings, controls, host, words } = useArcade();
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
