import { type Input, idleInput, STICK_STEPS } from './input';

/**
 * What a player did, tick by tick. With the state that it began from, it gives the same end in every browser.
 * It is plain data, so it can stand in a save.
 */
export interface Recording {
  /** The version of the game's rules. Under any other, the same inputs tell another story. */
  rules: number;
  ticks: number;
  /** One for each action, then the stick's two axes. Each alternates a value and the ticks that it lasted. */
  tracks: number[][];
  /** `checksumOf` the state after the last tick, once the game has set it. */
  checksum: number;
}

const HELD = 1;
const PRESSED = 2;

export function newRecording(rules: number, actions: readonly string[]): Recording {
  return { rules, ticks: 0, tracks: Array.from({ length: actions.length + 2 }, () => []), checksum: 0 };
}

function extend(track: number[], value: number): void {
  const last = track.length - 1;
  if (track[last - 1] === value) track[last] = (track[last] as number) + 1;
  else track.push(value, 1);
}

/** Adds one tick. The stick must already be in whole steps, as the page sends it. */
export function record<Action extends string>(recording: Recording, actions: readonly Action[], input: Input<Action>) {
  const { tracks } = recording;
  let track = 0;
  for (const action of actions) {
    extend(tracks[track++] as number[], (input.held[action] ? HELD : 0) | (input.pressed[action] ? PRESSED : 0));
  }
  extend(tracks[track++] as number[], Math.round(input.stickX * STICK_STEPS) | 0);
  extend(tracks[track] as number[], Math.round(input.stickY * STICK_STEPS) | 0);
  recording.ticks++;
}

/** Gives a recording's inputs back, one tick at a time and always in the same object. */
export class Playback<Action extends string> {
  ticks = 0;
  private readonly input: Input<Action>;
  private readonly cursors: { next: number; value: number; ticksLeft: number }[];

  constructor(
    private readonly recording: Recording,
    private readonly actions: readonly Action[],
  ) {
    this.input = idleInput(actions);
    this.cursors = recording.tracks.map(() => ({ next: 0, value: 0, ticksLeft: 0 }));
  }

  get ended(): boolean {
    return this.ticks >= this.recording.ticks;
  }

  /** Past the end, nothing is held. */
  next(): Input<Action> {
    const { input } = this;
    let track = 0;
    for (const action of this.actions) {
      const value = this.advance(track++);
      input.held[action] = (value & HELD) !== 0;
      input.pressed[action] = (value & PRESSED) !== 0;
    }
    input.stickX = this.advance(track++) / STICK_STEPS;
    input.stickY = this.advance(track) / STICK_STEPS;
    this.ticks++;
    return input;
  }

  private advance(index: number): number {
    const cursor = this.cursors[index];
    const track = this.recording.tracks[index];
    if (!cursor || !track) return 0;
    if (cursor.ticksLeft === 0) {
      cursor.value = track[cursor.next++] ?? 0;
      cursor.ticksLeft = track[cursor.next++] ?? Number.POSITIVE_INFINITY;
    }
    cursor.ticksLeft--;
    return cursor.value;
  }
}
