import type { Action } from '../../shared/kronkorken/protocol';
import type { BindingTable } from '../runtime/input/bindings';

/** A key may serve two actions, since the climb, the tap and the concert never run at once. */
export const bindings: BindingTable<Action> = {
  left: { label: 'Nach links', keys: ['ArrowLeft', 'KeyA'], pad: ['Left'] },
  right: { label: 'Nach rechts', keys: ['ArrowRight', 'KeyD'], pad: ['Right'] },
  pour: { label: 'Zapfen', keys: ['Space', 'ArrowDown'], pad: ['A'] },
  stringD: { label: 'D-Saite', keys: ['ArrowLeft', 'KeyJ', 'KeyD'], pad: ['X', 'Left'] },
  stringG: { label: 'G-Saite', keys: ['ArrowDown', 'KeyK', 'KeyG'], pad: ['A', 'Down'] },
  stringA: { label: 'A-Saite', keys: ['ArrowRight', 'KeyL', 'KeyA'], pad: ['B', 'Right'] },
  stomp: { label: 'Aufstampfen', keys: ['KeyX'], pad: ['Y'] },
  pause: { label: 'Pause', keys: ['KeyP', 'Escape'], pad: ['Start'], shellKey: 'p' },
};
