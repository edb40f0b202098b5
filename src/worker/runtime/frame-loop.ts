import {
  type ActionOf,
  type Activity,
  type CanvasSize,
  type LearnedQuality,
  type Protocol,
  QUALITY_TIERS,
  type SpeedTestResult,
  type Tier,
} from '../../shared/runtime/protocol';
import type { Easel } from './easel';
import { FixedStep, MAX_CATCH_UP_SECONDS } from './fixed-step';
import type { Frame, Session, Simulation } from './game';
import type { InputLatch } from './input-latch';
import { endPhase } from './profiler';
import { QualityGovernor } from './quality';
import { ladderFor, type PixelRatios, type Rung, topRung } from './quality-ladder';
import type { SnapshotSender } from './snapshot-sender';

/** Screens of 120 Hz and more get every second frame, which halves the heat. */
const SHORTEST_FRAME_MS = 10;
/** The sleep between two frames of a menu that is left alone. */
const RESTING_FRAME_MS = 55;

interface LoopParts<P extends Protocol, Scene> {
  session: Session<P, Scene>;
  settings: P['settings'];
  pixelRatios: PixelRatios;
  latch: InputLatch<ActionOf<P>>;
  snapshots: SnapshotSender<string>;
  onLearned(quality: LearnedQuality): void;
  onError(error: unknown): void;
}

/** Each frame: the ticks that are due, one picture, one snapshot. While paused or still it draws only when asked. */
export class FrameLoop<P extends Protocol, Scene> {
  easel: Easel<Scene> | undefined;
  readonly governor: QualityGovernor;
  private size: CanvasSize = { cssWidth: 1, cssHeight: 1, devicePixelRatio: 1 };
  private readonly step = new FixedStep();
  private readonly frame: Frame = { alpha: 0, seconds: 0, time: 0 };
  private wanted: Activity = 'browsing';
  /** Runs in the session's place, which waits untouched. */
  private speedTest: { simulation: Simulation<P, Scene>; frameMs: number[] } | undefined;
  private request = 0;
  private sleep: ReturnType<typeof setTimeout> | undefined;
  private previousMs: number | undefined;

  constructor(private readonly parts: LoopParts<P, Scene>) {
    this.governor = new QualityGovernor(ladderFor(this.size, parts.pixelRatios), parts.onLearned);
  }

  private get activity(): Activity {
    return this.speedTest ? 'playing' : this.wanted;
  }

  private get simulation(): Simulation<P, Scene> {
    return this.speedTest?.simulation ?? this.parts.session;
  }

  setActivity(activity: Activity): void {
    if (activity === this.wanted) return;
    if (this.wanted === 'paused') this.previousMs = undefined;
    this.wanted = activity;
    this.governor.restart();
    if (activity !== 'paused') {
      this.wake();
      return;
    }
    this.parts.latch.clear();
    this.parts.session.onPause?.();
  }

  resize(size: CanvasSize): void {
    this.size = size;
    this.governor.useLadder(ladderFor(size, this.parts.pixelRatios));
    this.wake();
  }

  startSpeedTest(simulation: Simulation<P, Scene>): void {
    this.speedTest = { simulation, frameMs: [] };
    this.previousMs = undefined;
    this.governor.restart();
    this.wake();
  }

  endSpeedTest(): SpeedTestResult {
    const frameMs = this.speedTest?.frameMs ?? [];
    this.speedTest = undefined;
    this.wake();
    const { width = 0, height = 0 } = this.easel?.canvas ?? {};
    return { frameMs, tier: this.rung().tier, width, height };
  }

  readonly wake = (): void => {
    clearTimeout(this.sleep);
    this.request ||= requestAnimationFrame(this.onFrame);
  };

  stop(): void {
    clearTimeout(this.sleep);
    cancelAnimationFrame(this.request);
    this.easel?.dispose();
    this.easel = undefined;
  }

  /** Draws the present moment again, on the high tier if it is for a photograph. */
  drawStill(photograph?: { size: CanvasSize | undefined }): void {
    const size = photograph?.size ?? this.size;
    const rung = photograph ? topRung(size, 2, this.parts.pixelRatios) : this.rung();
    this.frame.seconds = 0;
    this.easel?.draw(this.simulation.scene, this.frame, size, rung);
  }

  private rung(): Rung {
    const { quality = 'auto' } = this.parts.settings;
    if (quality === 'auto') return this.governor.rung;
    return topRung(this.size, QUALITY_TIERS.indexOf(quality) as Tier, this.parts.pixelRatios);
  }

  private readonly onFrame = (nowMs: number): void => {
    this.request = 0;
    try {
      if (this.activity === 'paused') {
        this.drawStill();
        this.parts.snapshots.flush();
      } else if (this.isDue(nowMs)) {
        this.awaitNextFrame(this.advance(nowMs) > 0);
      } else {
        this.wake();
      }
    } catch (error) {
      this.parts.onError(error);
    }
  };

  private isDue(nowMs: number): boolean {
    const tooSoon = this.previousMs !== undefined && nowMs - this.previousMs < SHORTEST_FRAME_MS;
    return !tooSoon && !this.easel?.painter.busy;
  }

  private awaitNextFrame(ticked: boolean): void {
    // What woke a still scene needs one tick to be seen, and the first frame after a sleep has none.
    if (this.simulation.still && ticked) this.previousMs = undefined;
    else if (this.activity === 'resting') this.sleep = setTimeout(this.wake, RESTING_FRAME_MS);
    else this.wake();
  }

  /** Returns how many ticks it ran. */
  private advance(nowMs: number): number {
    const { frame, simulation, activity } = this;
    const { latch, snapshots, settings } = this.parts;
    const painter = this.easel?.painter;
    const woke = this.previousMs === undefined;
    const frameMs = nowMs - (this.previousMs ?? nowMs);
    this.previousMs = nowMs;
    frame.seconds = Math.min(frameMs / 1000, MAX_CATCH_UP_SECONDS);
    frame.time += frame.seconds;

    const began = performance.now();
    const ticks = this.step.ticksDue(frame.seconds, simulation.ticksPerSecond);
    for (let left = ticks; left > 0; left--) {
      simulation.tick(latch.input);
      latch.afterTick();
      painter?.react?.(simulation.scene);
    }
    const ruled = endPhase('rules', began);

    frame.alpha = this.step.alpha;
    const rung = this.rung();
    this.easel?.draw(simulation.scene, frame, this.size, rung);
    const drawn = endPhase('draw', ruled);

    if (!woke) {
      const automatic = (settings.quality ?? 'auto') === 'auto';
      if (automatic && activity !== 'resting') this.governor.observe(frameMs, activity === 'playing');
      this.speedTest?.frameMs.push(frameMs);
    }
    if (settings.profiling) {
      const particles = painter?.particles ?? 0;
      snapshots.report({ frameMs, rulesMs: ruled - began, drawMs: drawn - ruled, tier: rung.tier, particles });
    }
    snapshots.flush();
    endPhase('snapshot', drawn);
    return ticks;
  }
}
