import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Protocol } from '../../../shared/runtime/protocol';
import type { Arcade } from '../arcade';

export const ArcadeContext = createContext<Arcade<Protocol> | undefined>(undefined);

/** For the runtime's own components. A game imports its `arcade` directly, with its own types. */
export function useArcade(): Arcade<Protocol> {
  const arcade = useContext(ArcadeContext);
  if (!arcade) throw new Error('This component must be rendered by mount()');
  return arcade;
}
