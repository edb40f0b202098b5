import { proxy } from 'comlink';
import type { PageApi, RuntimeSettings } from '../../../shared/runtime/protocol';
import type { CanvasHolder } from './canvas-holder';
import type { Placement } from './placement';

/** An engine that leaves this many pings unanswered, a second apart, has stalled. */
const MISSED_PINGS = 8;

/** One life of the engine, from its start to its failure. Its failure rejects every call that still waits. */
export class Connection {
  private readonly waiting = new Set<(error: Error) => void>();
  private readonly heartbeat = setInterval(() => this.ping(), 1000);
  private readonly placement: Placement;
  private missedPings = 0;
  private failure: Error | undefined;
  onFailure: ((error: Error) => void) | undefined;
  /** A swapping phone can stall a healthy engine. Until this is set, during the start, a stall is a failure. */
  onStall: ((stalled: boolean) => void) | undefined;

  constructor(place: (onError: (reason: string) => void) => Placement) {
    try {
      this.placement = place((reason) => this.fail(reason));
    } catch (error) {
      clearInterval(this.heartbeat);
      throw error;
    }
  }

  get name(): Placement['name'] {
    return this.placement.name;
  }

  async start(page: Omit<PageApi, 'crashed'>, settings: RuntimeSettings, holder: CanvasHolder): Promise<void> {
    if (this.name === 'worker' && !(await this.call((engine) => engine.canDraw()))) {
      throw this.fail('This browser cannot draw in a worker');
    }
    const api = proxy({ ...page, crashed: (reason: string) => void this.fail(reason) });
    await Promise.all([this.call((engine) => engine.start(api, settings)), this.replaceCanvas(holder)]);
  }

  replaceCanvas(holder: CanvasHolder): Promise<void> {
    return this.call(() => this.placement.attach(holder.newCanvas(), holder.size.peek()));
  }

  /** An engine that throws is in an unknown state, so any rejection ends the connection. */
  call<Result>(ask: (engine: Placement['engine']) => Promise<Result>): Promise<Result> {
    return new Promise<Result>((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.waiting.add(reject);
      new Promise<Result>((answer) => answer(ask(this.placement.engine)))
        .then(resolve, (error: unknown) => this.fail(error instanceof Error ? (error.stack ?? '') : String(error)))
        .finally(() => this.waiting.delete(reject));
    });
  }

  fail(reason: string): Error {
    if (this.failure) return this.failure;
    const failure = new Error(reason);
    this.failure = failure;
    clearInterval(this.heartbeat);
    this.placement.close();
    for (const reject of this.waiting) reject(failure);
    this.onFailure?.(failure);
    return failure;
  }

  private ping(): void {
    // Pings are counted, not timed: a frozen page misses none, and so never blames the engine.
    if (document.hidden) return;
    if (++this.missedPings > MISSED_PINGS) {
      if (this.onStall) this.onStall(true);
      else this.fail('The engine stopped answering');
      return;
    }
    const answered = () => {
      this.missedPings = 0;
      this.onStall?.(false);
    };
    this.call((engine) => engine.ping()).then(answered, () => {});
  }
}
