import { expose, type Remote, releaseProxy, transfer } from 'comlink';
import {
  type EngineApi,
  HANDOVER,
  type Handover,
  type HudOf,
  type PageApi,
  type Protocol,
} from '../../shared/runtime/protocol';
import { canDraw } from './can-draw';
import { Easel } from './easel';
import { FrameLoop } from './frame-loop';
import type { EngineSpec, Link } from './game';
import { InputLatch } from './input-latch';
import { setProfiling } from './profiler';
import { SnapshotSender } from './snapshot-sender';

/** The entry point of every game's engine script, in a worker and on the page alike. */
export function runEngine<P extends Protocol, Scene>(spec: EngineSpec<P, Scene>): void {
  const handover = (globalThis as { [HANDOVER]?: Handover })[HANDOVER];
  const api = {
    canDraw: () => canDraw(spec.context),
    // Pings begin before `start`, on a device that is slow to make its first context.
    ping() {},
    start(page: Remote<PageApi>, settings: P['settings']) {
      Object.assign(api, startGame(spec, page, settings, handover));
    },
  };
  expose(api, handover?.port ?? self);
}

function startGame<P extends Protocol, Scene>(
  spec: EngineSpec<P, Scene>,
  page: Remote<PageApi>,
  settings: P['settings'],
  handover: Handover | undefined,
): Omit<EngineApi, 'canDraw' | 'ping' | 'start'> {
  const crash = (error: unknown) => void page.crashed(error instanceof Error ? (error.stack ?? '') : String(error));
  if (!handover) self.addEventListener('unhandledrejection', (event) => crash(event.reason));
  setProfiling(settings.profiling ?? false);

  const { actions, hud, cues } = spec.channels;
  const snapshots = new SnapshotSender<HudOf<P>>(hud, (buffer) => page.snapshot(transfer(buffer, [buffer])));
  /** Views and saves travel on another port than the answers to commands, which must not overtake them. */
  let delivered: Promise<unknown> = Promise.resolve();
  const link: Link<P> = {
    hud: snapshots.hud,
    settings,
    cue: (name, value = 0, pan = 0, metres = 0) => snapshots.cue(cues.indexOf(name), value, pan, metres),
    show(view) {
      delivered = page.show(view);
    },
    save(data) {
      delivered = page.save(data);
    },
  };
  const session = spec.createSession(link);
  const latch = new InputLatch(actions);
  const loop = new FrameLoop({
    session,
    settings,
    pixelRatios: spec.pixelRatios,
    latch,
    snapshots,
    onLearned: (quality) => void page.learned(quality),
    onError: crash,
  });

  return {
    attach(size, transferred) {
      // An ordinary canvas has every member of OffscreenCanvas that a painter uses.
      const canvas = transferred ?? (handover?.canvas as OffscreenCanvas);
      loop.easel?.dispose();
      loop.easel = new Easel(canvas, spec.createPainter(canvas, settings), () => void page.contextLost());
      loop.resize(size);
    },
    resize: (size) => loop.resize(size),
    configure(changed) {
      Object.assign(settings, changed);
      setProfiling(settings.profiling ?? false);
      loop.wake();
    },
    setActivity: (activity) => loop.setActivity(activity),
    recall: (quality) => loop.governor.recall(quality),
    input(change) {
      latch.apply(change);
      if (session.still) loop.wake();
    },
    async command(name, args) {
      loop.wake();
      const answer = (session.commands as unknown as Record<string, (...args: unknown[]) => unknown>)[name]?.(...args);
      await delivered;
      return answer;
    },
    startSpeedTest() {
      const unheard: Link<P> = { hud: { ...link.hud }, settings, cue() {}, show() {}, save() {} };
      loop.startSpeedTest(spec.createSpeedTest(unheard));
    },
    endSpeedTest: () => loop.endSpeedTest(),
    async photograph(size) {
      if (!loop.easel) throw new Error('There is no canvas to photograph');
      // A WebGL canvas keeps its picture only until the end of the task that drew it.
      loop.drawStill({ size });
      const taken = createImageBitmap(loop.easel.canvas);
      loop.drawStill();
      const picture = await taken;
      return transfer(picture, [picture]);
    },
    stop() {
      loop.stop();
      page[releaseProxy]();
    },
  };
}
