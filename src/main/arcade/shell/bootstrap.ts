import type { PadReading } from '../../runtime/hosts/host';
import type { Delivery, Injection, Request } from './wire';

// Runs inside the frame before the game, and builds `window.napplet` as a real shell's script does.
declare const injection: Injection;

type Listener = (value: never) => void;

const { port1: port, port2 } = new MessageChannel();
parent.postMessage('napplet.hello', '*', [port2]);

const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
const topics = new Map<string, Set<Listener>>();
let nextId = 1;

function call(method: string, ...args: unknown[]): Promise<unknown> {
  const request: Request = { id: nextId++, method, args };
  port.postMessage(request);
  return new Promise((resolve, reject) => waiting.set(request.id, { resolve, reject }));
}

function tell(method: string, ...args: unknown[]): void {
  call(method, ...args).catch(() => {});
}

function listen(topic: string, listener: Listener) {
  const listeners = topics.get(topic) ?? new Set();
  topics.set(topic, listeners.add(listener));
  return { close: () => listeners.delete(listener) };
}

function announce(topic: string, value?: unknown): void {
  for (const listener of topics.get(topic) ?? []) listener(value as never);
}

port.onmessage = ({ data }: MessageEvent<Delivery>) => {
  if ('topic' in data) announce(data.topic, data.value);
  else if (data.error) waiting.get(data.id)?.reject(new Error(data.error));
  else waiting.get(data.id)?.resolve(data.result);
};

const methods = (domain: string, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, (...args: unknown[]) => call(`${domain}.${name}`, ...args)]));

let pads: PadReading & { available: boolean } = { pads: [], focused: false, available: true };
listen('gamepad', (reading: typeof pads) => {
  pads = reading;
});

let boundKeys: Record<string, string> = {};
listen('keys', (keys: typeof boundKeys) => {
  boundKeys = keys;
});
// As in real shells, this fires again on every auto-repeat, and the game's own listener still hears the key.
const onKeyDown = (event: KeyboardEvent) => {
  if (event.target instanceof Element && event.target.matches('input, textarea')) return;
  for (const [id, key] of Object.entries(boundKeys)) {
    if (event.shiftKey || key.toLowerCase() !== event.key.toLowerCase()) continue;
    event.preventDefault();
    announce(`action ${id}`);
  }
};
addEventListener('keydown', onKeyDown, { capture: true });
addEventListener('securitypolicyviolation', (event) => tell('policy.violation', event.violatedDirective));

const domains = {
  storage: methods('storage', 'getItem', 'setItem', 'removeItem', 'keys'),
  config: {
    ...methods('config', 'registerSchema', 'get'),
    schema: null,
    openSettings: () => tell('config.openSettings'),
    subscribe(listener: Listener) {
      tell('config.subscribe');
      return listen('config', listener);
    },
  },
  keys: {
    ...methods('keys', 'registerAction'),
    onAction: (id: string, listener: Listener) => listen(`action ${id}`, listener),
  },
  gamepad: {
    getGamepads: () => pads.pads,
    get available() {
      return pads.available;
    },
    get focused() {
      return pads.focused;
    },
    onChange: (listener: Listener) => listen('gamepad', listener),
  },
  identity: {
    ...methods('identity', 'getPublicKey', 'getProfile', 'getFollows'),
    onChanged: (listener: Listener) => listen('identity', listener),
  },
  upload: { ...methods('upload', 'upload'), onStatus: (listener: Listener) => listen('upload', listener) },
  outbox: methods('outbox', 'publish', 'query'),
  common: methods('common', 'getProfile'),
  intent: {
    onDelivery(listener: Listener) {
      tell('intent.onDelivery');
      return listen('intent', listener);
    },
  },
};

const offered = [
  ...injection.present.map((name) => [name, domains[name]]),
  ...injection.empty.map((name) => [name, {}]),
];
Object.defineProperty(window, 'napplet', { value: Object.fromEntries(offered) });
