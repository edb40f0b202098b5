import * as v from 'valibot';
import { readBrowserPads } from './browser-pads';
import type { Host, OpenListener, PadReading, ShellConfig, ShellKeys, TextStore } from './host';
import { domain } from './napplet-api';
import { callShell } from './shell-calls';

export { createPublisher } from './napplet-publisher';
export { createRelayReader } from './napplet-reader';

/** A person may have to answer a prompt first, and shells give up after 30 s. */
const PROMPT_DEADLINE_MS = 35_000;

export function createHost(gameId: string): Host {
  const accountListeners: (() => void)[] = [];
  let account = 0;
  const identity = domain('identity', 'onChanged');
  const onChanged = () => {
    account++;
    for (const listener of accountListeners) listener();
  };
  if (identity) callShell(() => identity.onChanged?.(onChanged)).catch(() => {});
  return {
    kind: 'napplet',
    storage: shellStore(() => account),
    config: shellConfig(),
    keys: shellKeys(gameId),
    readPads,
    onAccountChange: (listener) => accountListeners.push(listener),
    onStorageChange() {},
  };
}

/** A shell keeps early deliveries until someone listens. */
export function onOpen(listener: OpenListener): void {
  const intent = domain('intent', 'onDelivery');
  const opening = v.object({ action: v.optional(v.literal('open')), payload: v.record(v.string(), v.unknown()) });
  const hear = (delivery: unknown) => v.is(opening, delivery) && listener(delivery.payload);
  if (intent) callShell(() => intent.onDelivery(hear)).catch(() => {});
}

function shellStore(currentAccount: () => number): TextStore | undefined {
  const storage = domain('storage', 'getItem', 'setItem', 'removeItem');
  if (!storage) return undefined;
  /** A change that waited for the message budget must not land in the next account's store. */
  const change = (call: () => Promise<void>) => {
    const account = currentAccount();
    return callShell(() => (account === currentAccount() ? call() : Promise.reject(new Error('Account changed'))));
  };
  return {
    read: async (key) => v.parse(v.nullish(v.string(), null), await callShell(() => storage.getItem(key))),
    write: (key, text) => change(() => storage.setItem(key, text)),
    remove: (key) => change(() => storage.removeItem(key)),
    restMs: 1000,
    wipedByUpdates: true,
  };
}

function shellConfig(): ShellConfig | undefined {
  const config = domain('config', 'registerSchema', 'subscribe');
  if (!config) return undefined;
  const follow = async (schema: object, listener: (values: unknown) => void) => {
    // Subscribing before the schema is accepted yields nothing.
    if (!config.schema) await callShell(() => config.registerSchema(schema), PROMPT_DEADLINE_MS);
    await callShell(() => config.subscribe(listener));
  };
  return {
    follow: (schema, listener) => void follow(schema, listener).catch(() => {}),
    open: () => void callShell(() => config.openSettings?.()).catch(() => {}),
  };
}

const registration = v.object({ binding: v.nullish(v.string()) });

function shellKeys(gameId: string): ShellKeys | undefined {
  const keys = domain('keys', 'registerAction', 'onAction');
  if (!keys) return undefined;
  return {
    async register(action, run) {
      // Some shells share one set of ids among all napplets.
      const id = `${gameId}.${action.id}`;
      const reply = await callShell(() => keys.registerAction({ ...action, id }), PROMPT_DEADLINE_MS);
      const { binding } = v.parse(registration, reply);
      keys.onAction(id, run);
      return binding ?? undefined;
    },
  };
}

function readPads(): PadReading {
  const gamepad = domain('gamepad', 'getGamepads');
  if (!gamepad || gamepad.available === false) return readBrowserPads();
  try {
    return { pads: gamepad.getGamepads(), focused: gamepad.focused !== false };
  } catch {
    return readBrowserPads();
  }
}
