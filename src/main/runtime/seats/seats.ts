import { type Signal, signal } from '@preact/signals';
import type { InputChange } from '../../../shared/runtime/input';
import type { Pad } from '../hosts/host';
import { Controls, type Device } from '../input/controls';
import { MENU_KEYS, type MenuMove } from '../input/menu-moves';
import type { Router, Seating } from '../input/router';
import type { Layers } from '../ui/layers';
import type { Pause } from '../ui/pause';
import type { SharedKeyboard } from './shared-keyboard';

/** A second press this soon after joining is a double tap, and must not start the game without the others. */
const AFTER_JOINING_MS = 700;
/** Two halves of a keyboard, and two ends of a tablet. */
const SLOTS = [0, 1];

export interface Seat<Action extends string> {
  readonly device: Device;
  /** Which half of the keyboard, which end of the screen, or the pad's index. */
  slot: number;
  pad: Pick<Pad, 'id' | 'mapping'> | undefined;
  /** While its pad is away. */
  readonly lost: Signal<boolean>;
  readonly controls: Controls<Action>;
  readonly joinedAt: number;
}

export interface SeatOptions<Action extends string> {
  most: number;
  keyboard: SharedKeyboard<Action>;
  /** The name of the screen on which devices join. */
  lobby: string;
  /** A seated player's press there, other than one that confirms or goes back. */
  onLobbyPress(seat: Seat<Action>, action: Action | undefined, move: MenuMove | undefined): void;
  /** `seat` is a place in `taken`. The engine's side is `SeatInputs`. */
  send(seat: number, change: InputChange): void;
}

interface Surroundings<Action extends string> {
  router: Router<Action>;
  layers: Layers;
  pause: Pause;
}

/** Gives each of several players a device of their own. From the lobby until `close`, presses go by seat. */
export class Seats<Action extends string> implements Seating<Action> {
  /** In order of joining, but for the keyboard's halves, which stand as their players sit. */
  readonly taken = signal<readonly Seat<Action>[]>([]);

  constructor(
    private readonly arcade: Surroundings<Action>,
    private readonly options: SeatOptions<Action>,
  ) {
    const eachSeat = (act: (controls: Controls<Action>) => void) => {
      for (const { controls } of this.taken.peek()) act(controls);
    };
    addEventListener('keyup', ({ code }) => eachSeat((controls) => controls.release(code)));
    addEventListener('blur', () => eachSeat((controls) => controls.clear()));
    arcade.layers.top.subscribe(() => {
      eachSeat((controls) => controls.clear());
      if (!this.inLobby) return;
      arcade.router.seating = this;
      this.taken.value = this.taken.peek().filter((seat) => !seat.lost.peek());
    });
    // A pad may also go while a menu is up, which has no pause.
    arcade.layers.screen.subscribe(() => this.taken.peek().some((seat) => seat.lost.peek()) && arcade.pause.open());
  }

  /** Frees every seat, and gives all devices back to the one player. */
  close(): void {
    for (const { controls } of this.taken.peek()) controls.clear();
    this.taken.value = [];
    this.arcade.router.seating = undefined;
  }

  /** The halves of the keyboard, or the ends of the screen, that nobody has. */
  freeSlots(device: 'keys' | 'touch'): number[] {
    return SLOTS.filter((slot) => !this.taken.value.some((seat) => seat.device === device && seat.slot === slot));
  }

  join(device: Device, slot: number, pad?: Pad): void {
    if (this.taken.peek().length >= this.options.most || this.find(device, slot)) return;
    const seat: Seat<Action> = {
      device,
      slot,
      pad: pad && { id: pad.id, mapping: pad.mapping },
      lost: signal(false),
      controls: new Controls<Action>(
        (change) => this.options.send(this.taken.peek().indexOf(seat), change),
        (action) => this.arcade.layers.allows(action),
      ),
      joinedAt: performance.now(),
    };
    const taken = this.taken.peek();
    const rightHalf = device === 'keys' ? taken.findIndex((other) => other.device === 'keys' && other.slot > slot) : -1;
    const place = rightHalf < 0 ? taken.length : rightHalf;
    this.taken.value = [...taken.slice(0, place), seat, ...taken.slice(place)];
  }

  leave(seat: Seat<Action>): void {
    this.taken.value = this.taken.peek().filter((other) => other !== seat);
  }

  takeKey(event: KeyboardEvent): boolean {
    const meaning = this.options.keyboard.meaningOf(event.code);
    if (!meaning || event.ctrlKey || event.metaKey || event.altKey) return false;
    const { half, action } = meaning;
    const seat = this.find('keys', half);
    if (this.inLobby) {
      // Enter always presses a button, and so does Space once Tab has led to one.
      const move = MENU_KEYS[event.code];
      const onOtherButton = document.activeElement?.matches('button:not([data-primary])');
      if (move === 'confirm' && (event.code !== 'Space' || onOtherButton)) return false;
      if (event.repeat) return true;
      if (seat) return this.pressInLobby(seat, action, move);
      this.join('keys', half);
      return true;
    }
    if (!this.arcade.layers.allows(action)) return false;
    // Whoever has the keyboard to themselves may use both halves.
    (seat ?? this.find('keys', 1 - half))?.controls.press(event.code, action, event.timeStamp);
    return true;
  }

  takePad(pad: Pad, source: string, actions: readonly Action[], move: MenuMove | undefined): boolean {
    const seat = this.find('pad', pad.index);
    const [action] = actions;
    if (this.inLobby) {
      if (!seat && move === 'back') return false;
      if (!seat) this.join('pad', pad.index, pad);
      else if (move === 'back') this.leave(seat);
      else if (action === 'pause') return this.pressInLobby(seat, action, 'confirm') || this.confirm();
      else return this.pressInLobby(seat, action, move);
      return true;
    }
    if (!seat) return this.reseat(pad, this.lostSeatOf(pad) ?? this.taken.peek().find((one) => one.lost.peek()));
    if (!action || action === 'pause' || !this.arcade.layers.allows(action)) return false;
    seat.controls.press(source, action);
    return true;
  }

  controlsOfPad(index: number): Controls<Action> | undefined {
    return this.find('pad', index)?.controls;
  }

  onPadFound(pad: Pad): void {
    if (!this.find('pad', pad.index)) this.reseat(pad, this.lostSeatOf(pad));
  }

  onPadLost(index: number): void {
    const seat = this.find('pad', index);
    if (!seat) return;
    seat.lost.value = true;
    if (this.inLobby) this.leave(seat);
    this.arcade.pause.open();
  }

  private get inLobby(): boolean {
    return this.arcade.layers.top.peek()?.name === this.options.lobby;
  }

  private find(device: Device, slot: number): Seat<Action> | undefined {
    return this.taken.peek().find((seat) => seat.device === device && seat.slot === slot && !seat.lost.peek());
  }

  private pressInLobby(seat: Seat<Action>, action: Action | undefined, move: MenuMove | undefined): boolean {
    if (move === 'confirm') return performance.now() - seat.joinedAt < AFTER_JOINING_MS;
    this.options.onLobbyPress(seat, action, move);
    return true;
  }

  private confirm(): boolean {
    return this.arcade.router.navigate('confirm');
  }

  /** Pads of one make share an id, and a pad may come back under another index. */
  private lostSeatOf({ id, index }: Pad): Seat<Action> | undefined {
    const sameMake = this.taken.peek().filter((seat) => seat.lost.peek() && seat.pad?.id === id);
    return sameMake.find((seat) => seat.slot === index) ?? sameMake[0];
  }

  private reseat({ id, mapping, index }: Pad, seat: Seat<Action> | undefined): boolean {
    if (!seat) return false;
    seat.slot = index;
    seat.pad = { id, mapping };
    seat.lost.value = false;
    return true;
  }
}
