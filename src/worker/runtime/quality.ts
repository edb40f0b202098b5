import type { Tier } from '../../shared/runtime/protocol';

const GOVERNOR = {
  /** Frames are judged by their mean over a window this long. */
  windowMs: 600,
  slowFrameMs: 20,
  /** Frames a little too slow may be one stall, so they must last this many windows. */
  uneven: { frameMs: 18.2, windows: 2 },
  smoothFrameMs: 17.6,
  /** A drop must shorten frames to this share, or the display sets the pace and not our drawing. */
  helpfulShare: 0.9,
  /** A single longer gap is a stall elsewhere, and counts as only this long. */
  longestFrameMs: 120,
  /** A climb is given up as soon as this many frames have taken this long, since the player feels each. */
  hopeless: { frames: 3, frameMs: 50 },
  firstClimbWindows: 5,
  /** Each failed climb multiplies the wait before the next by this. */
  climbBackoff: 6,
  /** How long a slow pace is put down to the display before the lower tiers are tried again. */
  pacedWindows: 100,
};

/** Picks a quality tier from the time between frames. Phones start on the middle one. */
export class QualityGovernor {
  tier: Tier = 1;
  private windowMs = 0;
  private frames = 0;
  private smoothWindows = 0;
  private unevenWindows = 0;
  private climbAfter = GOVERNOR.firstClimbWindows;
  /** The first window after a change holds its one-off costs, such as new buffers. */
  private settling = true;
  /** Counted only while a climb settles. */
  private hopelessFrames: number | undefined;
  private descent: { tier: Tier; frameMs: number } | undefined;
  private displayPace = { frameMs: 0, windowsLeft: 0 };

  observe(frameMs: number): void {
    this.windowMs += Math.min(frameMs, GOVERNOR.longestFrameMs);
    this.frames++;
    if (this.hopelessFrames !== undefined && frameMs > GOVERNOR.hopeless.frameMs) this.hopelessFrames++;
    const hopeless = this.hopelessFrames === GOVERNOR.hopeless.frames;
    if (this.windowMs < GOVERNOR.windowMs && !hopeless) return;
    const mean = this.windowMs / this.frames;
    this.windowMs = this.frames = 0;
    this.hopelessFrames = undefined;
    if (this.settling && !hopeless) this.settling = false;
    else this.judge(mean);
  }

  private judge(frameMs: number): void {
    const paced = this.displayPace.windowsLeft-- > 0 && frameMs * GOVERNOR.helpfulShare < this.displayPace.frameMs;
    this.unevenWindows = frameMs > GOVERNOR.uneven.frameMs ? this.unevenWindows + 1 : 0;
    if ((frameMs > GOVERNOR.slowFrameMs || this.unevenWindows >= GOVERNOR.uneven.windows) && !paced) {
      this.descend(frameMs);
      return;
    }
    this.descent = undefined;
    this.smoothWindows = frameMs < GOVERNOR.smoothFrameMs ? this.smoothWindows + 1 : 0;
    if (this.smoothWindows >= this.climbAfter && this.tier < 2) this.moveTo((this.tier + 1) as Tier);
  }

  private descend(frameMs: number): void {
    this.smoothWindows = 0;
    if (this.tier > 0) {
      if (!this.descent) this.climbAfter *= GOVERNOR.climbBackoff;
      this.descent ??= { tier: this.tier, frameMs };
      this.moveTo((this.tier - 1) as Tier);
      return;
    }
    const start = this.descent;
    this.descent = undefined;
    if (!start || !isCappedPace(frameMs) || frameMs < start.frameMs * GOVERNOR.helpfulShare) return;
    this.displayPace = { frameMs, windowsLeft: GOVERNOR.pacedWindows };
    this.moveTo(start.tier);
  }

  private moveTo(tier: Tier): void {
    this.hopelessFrames = tier > this.tier ? 0 : undefined;
    this.tier = tier;
    this.settling = true;
    this.smoothWindows = this.unevenWindows = 0;
  }
}

/** Displays and power saving cap frames at 30 to 50 a second. Any other pace is a device that struggles. */
function isCappedPace(frameMs: number): boolean {
  return frameMs > 19.5 && frameMs < 35;
}
