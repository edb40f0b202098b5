import type { Pad, PadReading } from '../hosts/host';
import { MENU_CONTROLS } from './menu-moves';
import { controlsDown, stickAxis } from './pad-layout';
import type { Router } from './router';

/** With no pad in sight, looking every frame would keep the page thread awake for nothing. */
const SEARCH_EVERY_MS = 200;

interface Tracked {
  id: string;
  restingAxes: readonly number[];
  down: readonly string[];
}

interface PadWatcher {
  onUse(): void;
  /** The pad that the player was using has gone, as when its battery dies. */
  onLoss(): void;
}

export function listenToPads<Action extends string>(
  router: Router<Action>,
  readPads: () => PadReading,
  watcher: PadWatcher,
): void {
  const { bindings, controls } = router;
  const tracked = new Map<number, Tracked>();
  let wasFocused = true;
  let inUse: number | undefined;

  const press = (pad: Pad, control: string, down: readonly string[]) => {
    controls.device.value = 'pad';
    inUse = pad.index;
    watcher.onUse();
    const capture = router.capture.value;
    if (capture) return capture(control, pad);
    const bound = (name: string) => bindings.actions.filter((one) => bindings.padControlsFor(one, pad).includes(name));
    const chords = down.flatMap((other) => bound(`${other}+${control}`));
    const actions = chords.length > 0 ? chords : bound(control);
    const rebound = pad.mapping === 'standard' ? undefined : actions[0] && bindings.table[actions[0]].menu;
    const stickIsInUse = control.startsWith('LS-') && controls.isLive('stick');
    const source = `pad ${pad.index} ${control}`;
    const move = stickIsInUse ? undefined : (MENU_CONTROLS[control] ?? rebound);
    if (!router.seating?.takePad(pad, source, actions, move)) router.press(source, actions, move);
  };

  const settle = (index: number, state: Tracked, down: readonly string[], x = 0, y = 0) => {
    const own = router.seating?.controlsOfPad(index) ?? controls;
    for (const control of state.down) if (!down.includes(control)) own.release(`pad ${index} ${control}`);
    state.down = down;
    own.moveStick(`pad ${index}`, x, y);
  };

  const read = (pad: Pad) => {
    const known = tracked.get(pad.index);
    const state = known ?? { id: pad.id, restingAxes: [...pad.axes], down: [] };
    tracked.set(pad.index, state);
    const down = controlsDown(pad, state.restingAxes);
    // A button that is already down when the focus returns was meant for something else.
    if (wasFocused) for (const control of down) if (!state.down.includes(control)) press(pad, control, down);
    if (!known) router.seating?.onPadFound(pad);
    const [x, y] = pad.mapping === 'standard' ? pad.axes : [];
    settle(pad.index, state, down, stickAxis(x), stickAxis(y));
  };

  const poll = () => {
    const { pads, focused } = readPads();
    const present = pads.filter((pad): pad is Pad => pad?.connected === true);
    for (const [index, state] of tracked) {
      const stillThere = present.some((pad) => pad.index === index && pad.id === state.id);
      if (!stillThere || !focused) settle(index, state, []);
      if (stillThere) continue;
      tracked.delete(index);
      router.seating?.onPadLost(index);
      if (index === inUse && controls.device.value === 'pad') watcher.onLoss();
    }
    if (focused) for (const pad of present) read(pad);
    wasFocused = focused;
    if (present.length > 0) requestAnimationFrame(poll);
    else setTimeout(poll, SEARCH_EVERY_MS);
  };
  poll();
}
