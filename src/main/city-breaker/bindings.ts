import type { Action } from '../../shared/city-breaker/protocol';
import type { BindingTable } from '../runtime/input/bindings';

/** Where two actions share a key, the earlier one flies the aircraft and the later one works the map. */
export const bindings: BindingTable<Action> = {
  left: { label: 'Steer left', keys: ['ArrowLeft', 'KeyA'], pad: ['RS-Left'], menu: 'left' },
  right: { label: 'Steer right', keys: ['ArrowRight', 'KeyD'], pad: ['RS-Right'], menu: 'right' },
  climb: { label: 'Climb', keys: ['ArrowUp', 'KeyW'], pad: ['Up'], menu: 'up' },
  dive: { label: 'Dive', keys: ['ArrowDown', 'KeyS'], pad: ['Down'], menu: 'down' },
  faster: { label: 'Throttle up', keys: ['KeyX', 'ShiftLeft', 'ShiftRight'], pad: ['RS-Up'] },
  slower: { label: 'Throttle down', keys: ['KeyZ', 'ControlLeft', 'ControlRight'], pad: ['RS-Down'] },
  fire: {
    label: 'Release bombs, or nose guns with the doors shut',
    keys: ['Space'],
    pad: ['A', 'RT'],
    menu: 'confirm',
  },
  doors: { label: 'Bomb doors', keys: ['KeyB'], pad: ['Y'] },
  chaff: { label: 'Chaff', keys: ['KeyC'], pad: ['B'] },
  atoll: { label: 'Escort’s Atoll missile', keys: ['KeyF'], pad: ['X'] },
  turret: { label: 'Tail turret (hold)', keys: ['KeyG'], pad: ['LT'] },
  mode: { label: 'Release mode', keys: ['KeyQ'], pad: ['Left'] },
  mark: { label: 'Marker flare', keys: ['KeyV'], pad: ['Right'] },
  extinguish: { label: 'Extinguisher', keys: ['KeyE'], pad: ['LB+A'] },
  hydraulics: { label: 'Backup hydraulics', keys: ['KeyH'], pad: ['LB+X'] },
  isolate: { label: 'Isolate fuel leak', keys: ['KeyK'], pad: ['LB+B'] },
  fix: { label: 'Fix the worst trouble, or answer the crews from the bunker', keys: ['KeyJ'], pad: ['RB'] },
  tight: { label: 'Tight formation', keys: ['Digit1'], pad: ['LB+Left'] },
  normal: { label: 'Normal formation', keys: ['Digit2'], pad: ['LB+Up'] },
  loose: { label: 'Loose formation', keys: ['Digit3'], pad: ['LB+Right'] },
  formation: { label: 'Next formation', keys: ['Digit4'], pad: ['LS'] },
  handOver: { label: 'Hand over to the AI, or take back', keys: ['KeyR'], pad: ['LB+Y'] },
  divert: { label: 'Divert to the alternate', keys: ['KeyU'], pad: ['LB+RB'] },
  abort: { label: 'Abort the raid', keys: ['KeyO'], pad: ['LB+Down'] },
  time: { label: 'Time ×1, ×2, ×4', keys: ['KeyT'], pad: ['RS'] },
  // Some shells keep Back for themselves.
  map: { label: 'Map', keys: ['KeyM'], pad: ['LB+RT', 'Back'] },
  legend: { label: 'Legend', keys: ['KeyL'], pad: ['LB+LT', 'LB+Back'] },
  pause: { label: 'Pause', keys: ['KeyP', 'Escape'], pad: ['Start'] },
  panLeft: { label: 'Map: west', keys: ['KeyA'], pad: ['RS-Left'] },
  panRight: { label: 'Map: east', keys: ['KeyD'], pad: ['RS-Right'] },
  panUp: { label: 'Map: north', keys: ['KeyW'], pad: ['RS-Up'] },
  panDown: { label: 'Map: south', keys: ['KeyS'], pad: ['RS-Down'] },
  zoomIn: { label: 'Map: zoom in', keys: ['Equal', 'NumpadAdd'], pad: ['RT'] },
  zoomOut: { label: 'Map: zoom out', keys: ['Minus', 'NumpadSubtract'], pad: ['LT'] },
};

export const MAP_ACTIONS: Action[] = ['panLeft', 'panRight', 'panUp', 'panDown', 'zoomIn', 'zoomOut'];
