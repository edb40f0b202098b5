import { signal } from '@preact/signals';
import type { InputChange } from '../../../shared/runtime/input';

export type Device = 'keys' | 'touch' | 'pad';
/** `timeStamp` is the event's own, on the page's clock. */
export type ActionListener<Action> = (action: Action, timeStamp: number) => void;

/** Where keys, fingers and pads meet. Each source holds its own action, so that lifting one finger frees no other. */
export class Controls<Action extends string> {
  /** What the player used last, for showing the right hints and touch controls. */
  readonly device = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');
  /** Counts the times that everything was let go, so that touch controls can look released too. */
  readonly clearings = signal(0);
  readonly listeners = new Set<ActionListener<Action>>();
  private readonly held = new Map<string, Action>();
  private readonly sticks = new Map<string, readonly [number, number]>();

  constructor(
    private readonly send: (change: InputChange) => void,
    /** Whether the screen on top wants this action, or the stick. */
    readonly isLive: (action: Action | 'stick') => boolean,
  ) {}

  press(source: string, action: Action, timeStamp = performance.now()): void {
    if (!this.isLive(action) || this.held.get(source) === action) return;
    this.held.set(source, action);
    this.report([action]);
    for (const listener of this.listeners) listener(action, timeStamp);
  }

  release(source: string): void {
    if (this.held.delete(source)) this.report();
  }

  tap(action: Action): void {
    this.press('tap', action);
    this.release('tap');
  }

  moveStick(source: string, x: number, y: number): void {
    const [oldX, oldY] = this.sticks.get(source) ?? [0, 0];
    if ((x === oldX && y === oldY) || !this.isLive('stick')) return;
    if (x || y) this.sticks.set(source, [x, y]);
    else this.sticks.delete(source);
    this.report();
  }

  clear(): void {
    if (this.held.size + this.sticks.size === 0) return;
    this.held.clear();
    this.sticks.clear();
    this.clearings.value = this.clearings.peek() + 1;
    this.report();
  }

  private report(pressed: Action[] = []): void {
    const [[stickX, stickY] = [0, 0]] = this.sticks.values();
    this.send({ held: [...this.held.values()], pressed, stickX, stickY });
  }
}
