import type { ShellKeys } from '../hosts/host';
import { learnKeyLabel } from './key-labels';
import { MENU_KEYS } from './menu-moves';
import type { Router } from './router';
import { ShellActions } from './shell-keys';

export function listenToKeyboard<Action extends string>(router: Router<Action>, shell: ShellKeys | undefined): void {
  const { bindings, controls } = router;
  const shellActions = new ShellActions(router, shell);

  const onKeyDown = (event: KeyboardEvent) => {
    learnKeyLabel(event);
    const [fromShell] = shellActions.take(event);
    if (isTyping(event)) return;
    controls.device.value = 'keys';
    if (router.seating?.takeKey(event)) event.preventDefault();
    else if (fromShell && !router.capture.value) {
      const move = MENU_KEYS[event.code] ?? bindings.table[fromShell].menu;
      if (!event.repeat) router.press(event.code, [fromShell], move, event.timeStamp);
    } else if (handle(event)) event.preventDefault();
  };

  const handle = (event: KeyboardEvent): boolean => {
    const { code } = event;
    const move = MENU_KEYS[code];
    const actions = bindings.actionsForKey(code);
    const live = actions.some((action) => controls.isLive(action));
    // Ctrl and Shift may be held as game keys; otherwise a modifier means a browser shortcut.
    const ctrlIsAction = bindings.actionsForKey('ControlLeft').some((action) => controls.isLive(action));
    if (event.metaKey || event.altKey || (event.ctrlKey && !ctrlIsAction)) return false;
    if (event.repeat) {
      // A key that was down before this screen came must do nothing on it, except go on moving the focus.
      if (!live && move && move !== 'confirm' && move !== 'back') return router.navigate(move);
      return live || move !== undefined;
    }
    const capture = router.capture.value;
    if (!capture) return router.press(code, actions, move, event.timeStamp);
    capture(code);
    return true;
  };

  // A shell's script sends each repeat of a held key as a message, and the strictest closes a game for too many.
  const dropRepeat = (event: KeyboardEvent) => {
    if (!event.repeat || !router.inPlay) return;
    shellActions.take(event);
    event.preventDefault();
    event.stopPropagation();
  };

  if (shell) addEventListener('keydown', dropRepeat, { capture: true });
  addEventListener('keydown', onKeyDown);
  addEventListener('keyup', (event) => {
    controls.release(event.code);
    // Buttons were pressed on key-down already; the browser would press them again now.
    if (event.code === 'Space' && !isTyping(event)) event.preventDefault();
  });
}

/** A text field keeps its keys, except those that leave it. */
function isTyping({ target, code, isComposing }: KeyboardEvent): boolean {
  if (isComposing) return true;
  if (target instanceof HTMLTextAreaElement) return !target.readOnly && code !== 'Escape';
  if (!(target instanceof HTMLInputElement) || ['range', 'checkbox', 'radio'].includes(target.type)) return false;
  return !['Escape', 'Enter', 'NumpadEnter', 'ArrowUp', 'ArrowDown'].includes(code);
}
