/** After a longer stall the game slows down instead of racing through what the player never saw. */
export const MAX_CATCH_UP_SECONDS = 0.25;

/** Turns frames of any length into whole ticks, and remembers the fraction left over. */
export class FixedStep {
  alpha = 0;

  ticksDue(seconds: number, ticksPerSecond: number): number {
    const owed = this.alpha + Math.min(seconds, MAX_CATCH_UP_SECONDS) * ticksPerSecond;
    // Without the nudge, rounding would give a 60 Hz screen no tick in one frame and two in the next.
    const ticks = Math.floor(owed + 1e-6);
    this.alpha = Math.max(0, owed - ticks);
    return ticks;
  }
}
