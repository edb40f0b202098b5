export interface Song {
  /** The audio time of the first step, for a song that a `SongClock` follows. Otherwise it starts at once. */
  startsAt?: number;
  /** Asked before each step, so a song may change its tempo. */
  stepSeconds(): number;
  /** Schedules the sounds of one step for the audio time `at`. */
  playStep(step: number, at: number): void;
}

/** Far enough ahead to ride out a busy page thread. */
export const LOOK_AHEAD_SECONDS = 0.3;
const LEAD_IN_SECONDS = 0.08;

/** Lays a song on a grid of the audio clock. Timers only say when to look; they never time a note. */
export class Sequencer {
  private step = 0;
  private nextAt: number | undefined;

  constructor(readonly song: Song) {}

  schedule(now: number): void {
    this.nextAt ??= this.song.startsAt ?? now + LEAD_IN_SECONDS;
    while (this.nextAt < now + LOOK_AHEAD_SECONDS) {
      // A missed step is skipped, not played late.
      if (this.nextAt >= now) this.song.playStep(this.step, this.nextAt);
      this.nextAt += this.song.stepSeconds();
      this.step++;
    }
  }

  /** For a new audio context, whose clock starts again from zero. */
  forgetClock(): void {
    this.nextAt = undefined;
  }
}
