import type { Direction } from '../input/menu-moves';

const FOCUSABLE = 'button:enabled, a[href], input:enabled, textarea:enabled, summary, [tabindex="0"]';
const PRESSABLE = 'button, a[href], summary, input[type="checkbox"], input[type="radio"]';
const STEPS: Record<Direction, readonly [number, number]> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const SCROLL_PX = 80;

function focusedIn(layer: HTMLElement): HTMLElement | undefined {
  const active = document.activeElement;
  return active instanceof HTMLElement && active !== layer && layer.contains(active) ? active : undefined;
}

export function primaryOf(layer: HTMLElement): HTMLElement | null {
  return layer.querySelector('[data-primary]:enabled, a[data-primary]');
}

/** Presses the focused control, or else the primary button. Returns whether there was one. */
export function pressFocused(layer: HTMLElement, primaryOnly = false): boolean {
  const focused = focusedIn(layer);
  const target = !primaryOnly && focused?.matches(PRESSABLE) ? focused : primaryOf(layer);
  target?.click();
  return target !== null;
}

/** Moves the focus to the nearest control in a direction. A slider slides instead, and long text scrolls. */
export function moveFocus(layer: HTMLElement, direction: Direction): void {
  const [stepX, stepY] = STEPS[direction];
  const focused = focusedIn(layer);
  if (stepX && focused instanceof HTMLInputElement && focused.type === 'range') {
    focused.stepUp(stepX);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  if (stepY && focused?.matches('[tabindex="0"]') && scroll(focused, stepY)) return;

  const controls = [...layer.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) => control.tabIndex >= 0 && control.getClientRects().length > 0,
  );
  const next = focused ? nearest(focused, controls, stepX, stepY) : (primaryOf(layer) ?? controls[0]);
  if (next) {
    next.focus({ focusVisible: true } as FocusOptions);
    return;
  }
  let box = focused?.parentElement;
  while (box && layer.contains(box) && !scroll(box, stepY)) box = box.parentElement;
}

function scroll(box: HTMLElement, stepY: number): boolean {
  const before = box.scrollTop;
  if (/auto|scroll/.test(getComputedStyle(box).overflowY)) box.scrollTop += stepY * SCROLL_PX;
  return box.scrollTop !== before;
}

function nearest(from: HTMLElement, controls: HTMLElement[], stepX: number, stepY: number): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  let best: HTMLElement | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const control of controls) {
    const there = control.getBoundingClientRect();
    const offsetX = (there.left + there.right - here.left - here.right) / 2;
    const offsetY = (there.top + there.bottom - here.top - here.bottom) / 2;
    const gapX = Math.max(0, there.left - here.right, here.left - there.right);
    const gapY = Math.max(0, there.top - here.bottom, here.top - there.bottom);
    const size = stepX ? Math.min(here.width, there.width) : Math.min(here.height, there.height);
    if (offsetX * stepX + offsetY * stepY < size / 2) continue;
    // Straying sideways costs more than going ahead, so rows and columns are followed.
    const cost = stepX ? gapX + gapY * 4 + Math.abs(offsetY) / 20 : gapY + gapX / 2 + Math.abs(offsetX) / 20;
    if (cost < bestCost) [best, bestCost] = [control, cost];
  }
  return best;
}
