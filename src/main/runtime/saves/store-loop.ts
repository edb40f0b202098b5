const RETRY_MS = 5000;

/** Runs one job against a store whenever it is asked for: never twice at once, and again after a failure. */
export class StoreLoop {
  private running: Promise<boolean> | undefined;
  private wanted = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** @param job Resolves with the milliseconds that the store must rest before the next run. */
  constructor(
    private readonly job: () => Promise<number>,
    private readonly onFailure: () => void = () => {},
  ) {}

  /** Resolves once a run that began after this call has ended, with whether it succeeded. */
  run(): Promise<boolean> {
    this.wanted = true;
    this.running ??= this.work();
    return this.running;
  }

  private async work(): Promise<boolean> {
    clearTimeout(this.retry);
    try {
      while (this.wanted) {
        this.wanted = false;
        const restMs = await this.job();
        if (restMs > 0) await new Promise((resolve) => setTimeout(resolve, restMs));
      }
      return true;
    } catch {
      this.onFailure();
      this.retry = setTimeout(() => this.run(), RETRY_MS);
      return false;
    } finally {
      this.running = undefined;
    }
  }
}
