import type { Action } from '../../shared/pickle-rustlers/protocol';
import type { BindingTable } from '../runtime/input/bindings';

export const bindings: BindingTable<Action> = {
  left: { label: 'Turn left', keys: ['KeyA', 'ArrowLeft'], pad: ['Left'] },
  right: { label: 'Turn right', keys: ['KeyD', 'ArrowRight'], pad: ['Right'] },
  faster: { label: 'Gallop', keys: ['KeyW', 'ArrowUp'], pad: ['Up', 'RT'] },
  slower: { label: 'Slow down', keys: ['KeyS', 'ArrowDown'], pad: ['Down', 'LT'] },
  shoot: { label: 'Shoot', keys: ['Space', 'KeyF'], pad: ['A', 'RB'], shellKey: 'f', menu: 'confirm' },
  lasso: { label: 'Lasso', keys: ['KeyE', 'ShiftLeft', 'ShiftRight'], pad: ['X', 'B', 'LB'], shellKey: 'e' },
  pause: { label: 'Pause', keys: ['KeyP', 'Escape'], pad: ['Start'], shellKey: 'p' },
};
