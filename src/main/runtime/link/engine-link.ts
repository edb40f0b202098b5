import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { transfer } from 'comlink';
import type { InputChange } from '../../../shared/runtime/input';
import type { Activity, CanvasSize, LearnedQuality, Protocol, SpeedTestResult } from '../../../shared/runtime/protocol';
import { CanvasHolder } from './canvas-holder';
import { Connection } from './connection';
import { type Placement, placeInWorker, placeOnPage } from './placement';
import { SnapshotReader } from './snapshot-reader';
import { documentAllowsWorker } from './worker-policy';

/** Time for the system to free the memory whose lack took the context. */
const NEW_CANVAS_AFTER_MS = 1000;

export type RemoteCommands<Commands> = {
  [Name in keyof Commands]: Commands[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

interface EngineLinkOptions<P extends Protocol> {
  name: string;
  channels: P['channels'];
  settings: ReadonlySignal<P['settings']>;
  activity: ReadonlySignal<Activity>;
  /** What an earlier start learned, once it has been read. */
  recalled: ReadonlySignal<LearnedQuality | undefined>;
  onLearned(quality: LearnedQuality): void;
  onSave(data: P['save']): void;
  onContextLost(): void;
}

function abandon(connection: Connection): void {
  connection.onFailure = connection.onStall = undefined;
  connection.fail('The engine was restarted');
}

/** The page's end of the link. It outlives any one engine: after a crash, `start` gives it a new one. */
export class EngineLink<P extends Protocol> {
  /** Undefined until the engine has shown something; games show their title meanwhile. */
  readonly view = signal<P['view'] | undefined>(undefined);
  readonly placement = signal<Placement['name'] | undefined>(undefined);
  readonly failure = signal<'cannotStart' | 'crashed' | 'stalled' | undefined>(undefined);
  readonly canvas = new CanvasHolder();
  /** Commands that have not been answered. One of them may be starting a game. */
  readonly commandsUnderWay = signal(0);
  readonly snapshots: SnapshotReader<P>;
  /** Commands sent before the engine is ready wait for it, in order. */
  readonly commands = new Proxy({} as RemoteCommands<P['commands']>, {
    get:
      (_, name: string) =>
      (...args: unknown[]) =>
        this.command(name, args),
  });
  private connection: Promise<Connection>;

  constructor(private readonly options: EngineLinkOptions<P>) {
    this.snapshots = new SnapshotReader(options.channels);
    this.connection = this.connect();
    this.keepInStep(this.canvas.size, (engine, size) => engine.resize(size));
    this.keepInStep(options.settings, (engine, settings) => engine.configure(settings));
    this.keepInStep(options.activity, (engine, activity) => engine.setActivity(activity));
    this.keepInStep(options.recalled, async (engine, quality) => quality && engine.recall(quality));
  }

  restart(): void {
    if (!this.failure.value) return;
    this.view.value = this.failure.value = this.placement.value = undefined;
    this.connection = this.connection.then(abandon, () => {}).then(() => this.connect());
  }

  input(change: InputChange): void {
    void this.send((engine) => engine.input(change));
  }

  /** The current picture on the highest tier, at the canvas's size or at the one given. */
  photograph(size?: CanvasSize): Promise<ImageBitmap> {
    return this.send((engine) => engine.photograph(size));
  }

  startSpeedTest(): void {
    void this.send((engine) => engine.startSpeedTest());
  }

  endSpeedTest(): Promise<SpeedTestResult> {
    return this.send((engine) => engine.endSpeedTest());
  }

  private command(name: string, args: unknown[]): Promise<unknown> {
    const count = (change: number) => {
      this.commandsUnderWay.value = this.commandsUnderWay.peek() + change;
    };
    count(1);
    const answer = this.send((engine) => engine.command(name, args));
    answer.finally(() => count(-1)).catch(() => {});
    return answer;
  }

  private keepInStep<Value>(
    source: ReadonlySignal<Value>,
    tell: (engine: Placement['engine'], value: Value) => Promise<void>,
  ): void {
    effect(() => {
      const { value } = source;
      if (this.placement.value) void this.send((engine) => tell(engine, value));
    });
  }

  private send<Result>(ask: (engine: Placement['engine']) => Promise<Result>): Promise<Result> {
    const answer = this.connection.then((connection) => connection.call(ask));
    // The restart screen reports a failure once; callers that do not wait need not each catch it.
    answer.catch(() => {});
    return answer;
  }

  private connect(): Promise<Connection> {
    const onPage = () => this.open(placeOnPage);
    const opened = documentAllowsWorker()
      ? this.open((onError) => placeInWorker(`${this.options.name} engine`, onError)).catch(onPage)
      : onPage();
    opened.catch((error: unknown) => this.report('cannotStart', error));
    return opened;
  }

  private async open(place: ConstructorParameters<typeof Connection>[0]): Promise<Connection> {
    const connection = new Connection(place);
    const page = {
      snapshot: (buffer: ArrayBuffer) => {
        this.snapshots.read(buffer);
        return transfer(buffer, [buffer]);
      },
      show: (view: P['view']) => {
        this.view.value = view;
      },
      save: this.options.onSave,
      learned: this.options.onLearned,
      contextLost: () => {
        this.options.onContextLost();
        setTimeout(() => connection.replaceCanvas(this.canvas).catch(() => {}), NEW_CANVAS_AFTER_MS);
      },
    };
    await connection.start(page, this.options.settings.peek(), this.canvas);
    connection.onFailure = (error) => this.report('crashed', error);
    connection.onStall = (stalled) => {
      this.failure.value = stalled ? 'stalled' : undefined;
    };
    this.placement.value = connection.name;
    return connection;
  }

  private report(failure: 'cannotStart' | 'crashed', error: unknown): void {
    console.error(error);
    this.placement.value = undefined;
    this.failure.value = failure;
  }
}
