// Both functions run in the page.

/** With the page's clock held, no machine is slow enough to turn a double tap into two taps. */
export function holdClock() {
  globalThis.heldAt = 1000;
  performance.now = () => globalThis.heldAt;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => globalThis.heldAt });
}

/** Notes each press that gets past the guard, and finds the next button to try. */
export function installWalker() {
  const walker = { presses: [], first: undefined };
  Object.assign(globalThis, { walker, print() {} });

  const note = ({ type, target }) => {
    const button = target.closest('button:not(.action-button), a, summary');
    // A button acts on the click, and everything else as the finger comes down.
    if ((type === 'click') !== Boolean(button)) return;
    // A screen may move on by itself before the first tap, so what counts is the button that it really met.
    const { first } = walker;
    walker.first ??= button ?? undefined;
    const wanted = first?.isConnected && first.closest('[data-repeats]') !== null && (!button || button === first);
    walker.presses.push({ isButton: Boolean(button), label: (button ?? target).outerHTML.slice(0, 100), wanted });
  };
  for (const type of ['click', 'pointerdown']) document.addEventListener(type, note, true);

  /** Lets the engine answer and the screen change, and moves the held clock on. */
  walker.quiet = async (ms) => {
    const count = () => document.querySelectorAll('*').length;
    for (let before = -1, looks = 0; before !== count() && looks < 5; looks++) {
      before = count();
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    globalThis.heldAt += ms;
  };

  walker.next = async (tried, skipped) => {
    while (document.querySelector('[data-status="loading"]')) await walker.quiet(0);
    await walker.quiet(1000);
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
    const { screen } = document.documentElement.dataset;
    const place = layer.matches('dialog') ? layer.querySelector('h2').textContent : screen;
    const nameOf = (button) =>
      `${place}: ${button.dataset.rebind ?? button.ariaLabel ?? button.textContent}`.replace(/[\d,.]+/g, '#');
    const buttons = [
      ...layer.querySelectorAll('button:enabled:not(.action-button, [data-action="fullscreen"])'),
    ].filter((button) => button.checkVisibility({ visibilityProperty: true }));
    // Ways out come last, so that a screen's other buttons are all tried first.
    const isBack = (button) => /^(Back|Cancel|Zurück|Abbrechen)$/.test(button.textContent);
    const rank = (button) => Number(button.matches('[data-primary]')) + 2 * Number(isBack(button));
    const fresh = buttons.filter((button) => !tried.includes(nameOf(button)) && !skipped.test(nameOf(button)));
    const button = fresh.sort((one, other) => rank(one) - rank(other))[0] ?? buttons.find(isBack) ?? buttons.find(rank);
    if (!button) return { screen };
    button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { x, y, width, height } = button.getBoundingClientRect();
    Object.assign(walker, { presses: [], first: undefined });
    return { screen, name: nameOf(button), x: x + width / 2, y: y + height / 2 };
  };
}
