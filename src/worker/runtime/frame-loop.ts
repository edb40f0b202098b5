import { type ActionOf, type CanvasSize, type Protocol, QUALITY_TIERS, type Tier } from '../../shared/runtime/protocol';
import type { Easel } from './easel';
import { FixedStep, MAX_CATCH_UP_SECONDS } from './fixed-step';
import type { Frame, Game, Link } from './game';
import type { InputLatch } from './input-latch';
import { endPhase } from './profiler';
import { QualityGovernor } from './quality';
import type { SnapshotSender } from './snapshot-sender';

/** Screens of 120 Hz and more get every second frame, which halves the heat. */
const SHORTEST_FRAME_MS = 10;

/** Each frame: the ticks that are due, one picture, one snapshot. While paused it draws only when asked. */
export class FrameLoop<P extends Protocol> {
  easel: Easel | undefined;
  size: CanvasSize = { cssWidth: 1, cssHeight: 1, devicePixelRatio: 1 };
  private readonly step = new FixedStep();
  private readonly governor = new QualityGovernor();
  private readonly frame: Frame = { alpha: 0, seconds: 0, time: 0 };
  private paused = false;
  private request = 0;
  private previousMs: number | undefined;

  constructor(
    private readonly game: Game<P>,
    private readonly link: Link<P>,
    private readonly latch: InputLatch<ActionOf<P>>,
    private readonly snapshots: SnapshotSender<string>,
    private readonly onError: (error: unknown) => void,
  ) {}

  setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    this.previousMs = undefined;
    if (!paused) {
      this.wake();
      return;
    }
    this.latch.clear();
    this.game.onPause?.();
  }

  wake(): void {
    this.request ||= requestAnimationFrame(this.onFrame);
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    this.easel?.dispose();
    this.easel = undefined;
  }

  drawStill(size = this.size, tier = this.tier()): void {
    this.frame.seconds = 0;
    this.easel?.draw(this.frame, size, tier);
  }

  private tier(): Tier {
    const { quality = 'auto' } = this.link.settings;
    return quality === 'auto' ? this.governor.tier : (QUALITY_TIERS.indexOf(quality) as Tier);
  }

  private readonly onFrame = (nowMs: number): void => {
    this.request = 0;
    try {
      if (this.paused) this.drawStill();
      else this.advance(nowMs);
      this.snapshots.flush();
      if (!this.paused) this.wake();
    } catch (error) {
      this.onError(error);
    }
  };

  private advance(nowMs: number): void {
    const frameMs = nowMs - (this.previousMs ?? nowMs);
    if (this.previousMs !== undefined && frameMs < SHORTEST_FRAME_MS) return;
    if (this.easel?.painter.busy) return;
    this.previousMs = nowMs;
    const { frame, game, latch } = this;
    frame.seconds = Math.min(frameMs / 1000, MAX_CATCH_UP_SECONDS);
    frame.time += frame.seconds;

    const began = performance.now();
    for (let ticks = this.step.ticksDue(frame.seconds, game.ticksPerSecond); ticks > 0; ticks--) {
      game.tick(latch.input);
      latch.afterTick();
    }
    const ruled = endPhase('rules', began);

    frame.alpha = this.step.alpha;
    const tier = this.tier();
    this.easel?.draw(frame, this.size, tier);
    const drawn = endPhase('draw', ruled);

    const { quality = 'auto', profiling } = this.link.settings;
    if (quality === 'auto' && frameMs > 0) this.governor.observe(frameMs);
    if (profiling) {
      const particles = this.easel?.painter.particles ?? 0;
      this.snapshots.report({ frameMs, rulesMs: ruled - began, drawMs: drawn - ruled, tier, particles });
    }
    this.snapshots.flush();
    endPhase('snapshot', drawn);
  }
}
