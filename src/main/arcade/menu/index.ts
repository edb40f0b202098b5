import { readBrowserPads } from '../../runtime/hosts/browser-pads';
import { registerOfflineCache } from '../../runtime/hosts/offline-cache';
import { MENU_CONTROLS, MENU_KEYS, type MenuMove } from '../../runtime/input/menu-moves';
import { controlsDown } from '../../runtime/input/pad-layout';
import { moveFocus, pressFocused } from '../../runtime/ui/menu-focus';
import './menu.css';

// The menu is plain links, written by the build. This adds arrows, pads and the offline cache.
function navigate(move: MenuMove | undefined): boolean {
  if (move === 'confirm') return pressFocused(document.body);
  if (!move || move === 'back') return false;
  moveFocus(document.body, move);
  return true;
}

addEventListener('keydown', (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (navigate(MENU_KEYS[event.code])) event.preventDefault();
});

// Undefined at first: the press that brought the player back from a game may still be down.
let wasDown: string[] | undefined;
setInterval(() => {
  const down = [...readBrowserPads().pads].flatMap((pad) => (pad ? controlsDown(pad, pad.axes) : []));
  for (const control of down) if (wasDown && !wasDown.includes(control)) navigate(MENU_CONTROLS[control]);
  wasDown = down;
}, 40);

registerOfflineCache();
