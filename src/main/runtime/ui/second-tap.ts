import { length } from '../../../shared/runtime/math';

export const GUARD = {
  /** A press this soon after another is taken for the second half of a double tap. */
  afterPressMs: 450,
  /** Players hammer fire and lean on the stick as a level ends. */
  afterPlayMs: 700,
  /** A double tap's second half lands this near the first, in CSS pixels. */
  sameSpot: 40,
};
/** Touch controls of real-time play are no buttons here: they act on the press, and as fast as they are pressed. */
const CONTROLS = 'button:not(.action-button), a[href], summary';
/** Marks steppers, dialogue and whatever else is meant to be tapped quickly, or their container. */
const REPEATS = '[data-repeats]';

interface Press {
  endsAt: number;
  control: Element | undefined;
  spot: { x: number; y: number } | undefined;
  /** The controls that the player could see at the time, with their appearance. */
  seen: Map<Element, string>;
}

const controlsOnScreen = () => document.querySelectorAll(CONTROLS);
const controlAt = ({ target }: Event) => (target instanceof Element && target.closest(CONTROLS)) || undefined;

/** What a control says and where it stands. Scrolling changes neither, but a neighbour that goes away does. */
function appearanceOf(control: Element): string {
  let place = '';
  for (let box: Element | null = control; box instanceof HTMLElement; box = box.offsetParent) {
    place += ` ${box.offsetLeft},${box.offsetTop}`;
  }
  return control.textContent + place;
}

/** What lies under a dialog, or under the pressed button itself, is as new to the player as the next screen. */
function isInViewBeside(pressed: Element, other: Element): boolean {
  if (other.closest('dialog') !== pressed.closest('dialog')) return false;
  const [above, below] = [pressed.getBoundingClientRect(), other.getBoundingClientRect()];
  const across = Math.min(above.right, below.right) - Math.max(above.left, below.left);
  const down = Math.min(above.bottom, below.bottom) - Math.max(above.top, below.top);
  return across < 1 || down < 1;
}

/**
 * One rule for touch, mouse, keys and pads, which all end in a click: just after a press, only the other controls
 * that were already there take one. Guarded controls are `aria-disabled`, and `<html>` is `data-settling`.
 */
export class SecondTapGuard {
  private last: Press | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly marked = new Set<Element>();
  private readonly observer = new MutationObserver(() => this.mark());

  constructor() {
    addEventListener('click', (event) => this.onClick(event), { capture: true });
    // Whoever has typed or pasted something since is not in the middle of a double tap.
    addEventListener('input', () => this.begin({ endsAt: 0 }), { capture: true });
    // Maps, sticks and fire buttons act before any click.
    addEventListener('pointerdown', (event) => this.isEcho(event) && event.stopPropagation(), { capture: true });
  }

  /** Whether a press or the end of play is only a moment ago. */
  private isSettling(timeStamp = performance.now()): boolean {
    return this.last !== undefined && timeStamp < this.last.endsAt;
  }

  /** For a change of screen that no tap has just made, such as going back, or a press that had to wait. */
  afterChange(): void {
    this.begin({ endsAt: performance.now() + GUARD.afterPressMs });
  }

  afterPlay(): void {
    // A button such as Skip may be what ended it.
    const spot = this.isSettling() ? this.last?.spot : undefined;
    this.begin({ endsAt: performance.now() + GUARD.afterPlayMs, spot });
  }

  private onClick(event: MouseEvent): void {
    const control = controlAt(event);
    if (control ? this.isSettling(event.timeStamp) && this.guards(control) : this.isEcho(event)) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    if (!control) return;
    const inView = [...controlsOnScreen()].filter((other) => other === control || isInViewBeside(control, other));
    const seen = new Map(inView.map((other) => [other, appearanceOf(other)]));
    const spot = event.detail > 0 ? { x: event.clientX, y: event.clientY } : undefined;
    this.begin({ endsAt: event.timeStamp + GUARD.afterPressMs, control, spot, seen });
  }

  /** Whether a pointer has come down where a button was a moment ago, on something that must not take it. */
  private isEcho(event: MouseEvent): boolean {
    const spot = this.last?.spot;
    if (!spot || !this.isSettling(event.timeStamp)) return false;
    if (length(event.clientX - spot.x, event.clientY - spot.y) > GUARD.sameSpot) return false;
    const control = controlAt(event);
    const pressed = this.last?.control;
    return control ? this.guards(control) : !(pressed?.isConnected && pressed.closest(REPEATS));
  }

  private guards(control: Element): boolean {
    if (!this.last?.seen.has(control)) return true;
    if (control === this.last.control) return !control.closest(REPEATS);
    return appearanceOf(control) !== this.last.seen.get(control);
  }

  private begin({ endsAt, control, spot, seen = new Map() }: Partial<Press> & { endsAt: number }): void {
    this.last = { endsAt, control, spot, seen };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.end(), endsAt - performance.now() + 1);
    this.observer.observe(document.body, {
      childList: true,
      subtree: true,
      characterData: true,
      attributeFilter: ['class', 'hidden'],
    });
    document.documentElement.dataset.settling = '';
    this.mark();
  }

  private mark(): void {
    this.unmark();
    for (const control of controlsOnScreen()) if (this.guards(control)) this.marked.add(control);
    for (const control of this.marked) control.setAttribute('aria-disabled', 'true');
  }

  private unmark(): void {
    for (const control of this.marked) control.removeAttribute('aria-disabled');
    this.marked.clear();
  }

  private end(): void {
    this.observer.disconnect();
    this.unmark();
    delete document.documentElement.dataset.settling;
  }
}
