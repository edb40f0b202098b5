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
export function runEngine<P extends Protocol>(spec: EngineSpec<P>): void {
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

function startGame<P extends Protocol>(
  spec: EngineSpec<P>,
  page: Remote<PageApi>,
  settings: P['settings'],
  handover: Handover | undefined,
): Omit<EngineApi, 'canDraw' | 'ping' | 'start'> {
  const crash = (error: unknown) => void page.crashed(error instanceof Error ? (error.stack ?? '') : String(error));
  if (!handover) self.addEventListener('unhandledrejection', (event) => crash(event.reason));
  setProfiling(settings.profiling ?? false);

  const { actions, hud, cues } = spec.channels;
  const snapshots = new SnapshotSender<HudOf<P>>(hud, (buffer) => page.snapshot(transfer(buffer, [buffer])));
  const link: Link<P> = {
    hud: snapshots.hud,
    settings,
    cue: (name, value = 0, pan = 0) => snapshots.cue(cues.indexOf(name), value, pan),
    show: (view) => void page.show(view),
    save: (data) => void page.save(data),
  };
  const game = spec.createGame(link);
  const latch = new InputLatch(actions);
  const loop = new FrameLoop(game, link, latch, snapshots, crash);

  return {
    attach(size, transferred) {
      // An ordinary canvas has every member of OffscreenCanvas that a painter uses.
      const canvas = transferred ?? (handover?.canvas as OffscreenCanvas);
      loop.easel?.dispose();
      loop.easel = new Easel(canvas, game.createPainter(canvas), spec.pixelRatios, () => void page.contextLost());
      loop.size = size;
      loop.wake();
    },
    resize(size) {
      loop.size = size;
      loop.wake();
    },
    configure(changed) {
      Object.assign(settings, changed);
      setProfiling(settings.profiling ?? false);
      loop.wake();
    },
    setPaused: (paused) => loop.setPaused(paused),
    input: (change) => latch.apply(change),
    command(name, args) {
      loop.wake();
      return (game.commands as unknown as Record<string, (...args: unknown[]) => unknown>)[name]?.(...args);
    },
    async photograph(size) {
      if (!loop.easel) throw new Error('There is no canvas to photograph');
      // A WebGL canvas keeps its picture only until the end of the task that drew it.
      loop.drawStill(size, 2);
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
