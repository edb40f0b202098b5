import type { BackGesture } from './host';

/** Marks the two history entries of an open game. A link's new fragment makes an entry with neither. */
const BELOW = 'arcade';
const ABOVE = 'arcade-inside';

/** Keeps one history entry above the game's own, for the back gesture to take in place of the game. */
export const backGesture: BackGesture = {
  catchNext() {
    if (history.state === ABOVE) return;
    history.replaceState(BELOW, '');
    history.pushState(ABOVE, '');
  },
  listen(goBack) {
    addEventListener('popstate', ({ state }) => {
      if (state !== BELOW) return;
      if (goBack()) history.pushState(ABOVE, '');
      else history.back();
    });
  },
};
