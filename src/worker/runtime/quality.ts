import type { LearnedQuality } from '../../shared/runtime/protocol';
import { RUNG_STEP, type Rung } from './quality-ladder';

const GOVERNOR = {
  /** Frames are judged by their mean over a window this long. */
  windowMs: 600,
  /** This share of a window's frames, the longest, is put down to stalls elsewhere. */
  stallShare: 0.06,
  /** One window slower than this is enough to step down. */
  slowFrameMs: 24,
  /** Frames a little too slow must last this many windows. */
  uneven: { frameMs: 17.4, windows: 2 },
  smoothFrameMs: 17,
  mostRungsDown: 8,
  /** A descent must shorten frames to this share, or the display sets the pace and not our drawing. */
  helpfulShare: 0.9,
  /** Smooth windows before a step up to a rung that has never failed, and to one that has. */
  climbAfter: { fresh: 1, failed: 8, highTier: 5 },
  /** Each further failure of a rung multiplies the wait by this. */
  climbBackoff: 4,
  /** How long a slow pace is put down to the display before the lower rungs are tried again. */
  pacedWindows: 100,
};
/** A first start draws one canvas pixel for each CSS pixel, which even a cheap phone can. */
const FIRST_GUESS: LearnedQuality = { tier: 1, pixelRatio: 1, highTierFailed: false };

/** Picks a rung of the ladder from the time between frames. */
export class QualityGovernor {
  private learned = FIRST_GUESS;
  private index = 0;
  private readonly window: number[] = [];
  private windowMs = 0;
  private smoothWindows = 0;
  private unevenWindows = 0;
  /** The first window after a change holds its one-off costs, such as new buffers. */
  private settling = true;
  /** The lowest rung that was too slow, and the smooth windows that earn it another try. */
  private failed: { index: number; patience: number } | undefined;
  private descent: { index: number; frameMs: number } | undefined;
  private displayPace = { frameMs: 0, windowsLeft: 0 };

  constructor(
    private ladder: readonly Rung[],
    private readonly onLearned: (quality: LearnedQuality) => void,
  ) {
    this.recall(FIRST_GUESS);
  }

  get rung(): Rung {
    return this.ladder[this.index] as Rung;
  }

  recall(learned: LearnedQuality): void {
    this.learned = learned;
    this.failed = this.descent = undefined;
    const fitting = this.ladder.filter(
      ({ tier, pixelRatio }) => tier < learned.tier || (tier === learned.tier && pixelRatio <= learned.pixelRatio),
    );
    this.moveTo(Math.max(0, fitting.length - 1));
  }

  useLadder(ladder: readonly Rung[]): void {
    this.ladder = ladder;
    this.recall(this.learned);
  }

  /** Forgets the frames so far, as when the scene changes. */
  restart(): void {
    this.window.length = this.windowMs = this.smoothWindows = this.unevenWindows = 0;
    this.settling = true;
  }

  observe(frameMs: number, inPlay: boolean): void {
    this.window.push(frameMs);
    this.windowMs += frameMs;
    if (this.windowMs < GOVERNOR.windowMs || this.window.length < 3) return;
    const usual = this.window.sort((one, other) => one - other);
    usual.length -= Math.max(1, Math.floor(usual.length * GOVERNOR.stallShare));
    const mean = usual.reduce((sum, ms) => sum + ms, 0) / usual.length;
    this.window.length = this.windowMs = 0;
    if (this.settling) this.settling = false;
    else this.judge(mean, inPlay);
  }

  private judge(frameMs: number, inPlay: boolean): void {
    const paced = this.displayPace.windowsLeft-- > 0 && frameMs * GOVERNOR.helpfulShare < this.displayPace.frameMs;
    this.unevenWindows = frameMs > GOVERNOR.uneven.frameMs ? this.unevenWindows + 1 : 0;
    this.smoothWindows = frameMs < GOVERNOR.smoothFrameMs ? this.smoothWindows + 1 : 0;
    if (this.unevenWindows === 0) this.descent = undefined;
    const slow = frameMs > GOVERNOR.slowFrameMs || this.unevenWindows >= GOVERNOR.uneven.windows;
    if (slow && !paced) this.descend(frameMs, inPlay);
    else if (this.smoothWindows >= this.windowsBeforeClimb(inPlay)) this.learn(this.index + 1);
  }

  private windowsBeforeClimb(inPlay: boolean): number {
    const next = this.ladder[this.index + 1];
    const { climbAfter } = GOVERNOR;
    // The high tier brings new shaders and buffers, whose hitch would cost a player the ride.
    const entersHighTier = next?.tier === 2 && this.rung.tier < 2;
    if (!next || (entersHighTier && (inPlay || this.learned.highTierFailed))) return Number.POSITIVE_INFINITY;
    if (this.failed && this.index + 1 >= this.failed.index) return this.failed.patience;
    return entersHighTier ? climbAfter.highTier : climbAfter.fresh;
  }

  private descend(frameMs: number, inPlay: boolean): void {
    if (this.index === 0) {
      this.undoUselessDescent(frameMs);
      return;
    }
    const failedBefore = this.failed && this.index >= this.failed.index ? this.failed : undefined;
    const patience = failedBefore ? failedBefore.patience * GOVERNOR.climbBackoff : GOVERNOR.climbAfter.failed;
    this.failed = { index: this.index, patience };
    this.descent ??= { index: this.index, frameMs };

    // A frame's cost goes with its pixels, and so with the square of its width.
    const rungs = Math.log(frameMs / GOVERNOR.smoothFrameMs) / (2 * Math.log(RUNG_STEP));
    const wanted = this.index - Math.min(Math.ceil(rungs), GOVERNOR.mostRungsDown);
    const topOfTierBelow = this.ladder.filter(({ tier }) => tier < this.rung.tier).length - 1;
    const index = Math.max(wanted, topOfTierBelow, 0);
    const leavesHighTier = this.rung.tier === 2 && index === topOfTierBelow;
    this.learn(index, this.learned.highTierFailed || (leavesHighTier && inPlay));
  }

  private undoUselessDescent(frameMs: number): void {
    const start = this.descent;
    this.descent = undefined;
    if (!start || !isCappedPace(frameMs) || frameMs < start.frameMs * GOVERNOR.helpfulShare) return;
    this.displayPace = { frameMs, windowsLeft: GOVERNOR.pacedWindows };
    this.failed = undefined;
    this.learn(start.index, this.learned.highTierFailed && this.ladder[start.index]?.tier !== 2);
  }

  private learn(index: number, highTierFailed = this.learned.highTierFailed): void {
    if (this.failed && index > this.failed.index) this.failed = undefined;
    this.moveTo(index);
    this.learned = { ...this.rung, highTierFailed };
    this.onLearned(this.learned);
  }

  private moveTo(index: number): void {
    this.index = index;
    this.restart();
  }
}

/** Displays and power saving cap frames at 30 to 50 a second. Any other pace is a device that struggles. */
function isCappedPace(frameMs: number): boolean {
  return frameMs > 19.5 && frameMs < 35;
}
