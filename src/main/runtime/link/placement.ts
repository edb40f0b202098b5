import { type Remote, transfer, wrap } from 'comlink';
import {
  type CanvasSize,
  type EngineApi,
  HANDOVER,
  type Handover,
  SHARED_CODE,
} from '../../../shared/runtime/protocol';

/** A running copy of the engine script. The two kinds differ only in how they start and get a canvas. */
export interface Placement {
  name: 'worker' | 'page';
  engine: Remote<EngineApi>;
  attach(canvas: HTMLCanvasElement, size: CanvasSize): Promise<void>;
  close(): void;
}

function scriptText(id: string): string {
  return document.getElementById(id)?.textContent ?? '';
}

export function placeInWorker(name: string, onError: (reason: string) => void): Placement {
  const url = URL.createObjectURL(
    new Blob([scriptText(SHARED_CODE), scriptText('engine')], { type: 'text/javascript' }),
  );
  // A classic worker: Chromium refuses a module worker in a sandboxed frame.
  const worker = new Worker(url, { name });
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onError(event.message || 'The worker did not start');
  });
  const engine = wrap<EngineApi>(worker);
  return {
    name: 'worker',
    engine,
    attach(canvas, size) {
      const offscreen = canvas.transferControlToOffscreen();
      return engine.attach(size, transfer(offscreen, [offscreen]));
    },
    close() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

export function placeOnPage(): Placement {
  const { port1, port2 } = new MessageChannel();
  const handover: Handover = { port: port2 };
  const script = Object.assign(document.createElement('script'), { textContent: scriptText('engine') });
  Object.assign(globalThis, { [HANDOVER]: handover });
  document.head.append(script);
  script.remove();
  Reflect.deleteProperty(globalThis, HANDOVER);

  const engine = wrap<EngineApi>(port1);
  const hangUp = () => port1.close();
  return {
    name: 'page',
    engine,
    attach(canvas, size) {
      handover.canvas = canvas;
      return engine.attach(size);
    },
    close: () => void engine.stop().then(hangUp, hangUp),
  };
}
