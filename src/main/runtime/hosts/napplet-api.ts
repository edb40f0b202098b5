import type { Pad } from './host';

/** The methods of `window.napplet` that we call. Replies are `unknown` until a schema has checked them. */
interface Domains {
  storage: {
    getItem(key: string): Promise<unknown>;
    setItem(key: string, value: string): Promise<void>;
    removeItem(key: string): Promise<void>;
  };
  config: {
    schema?: object | null;
    registerSchema(schema: object): Promise<void>;
    subscribe(listener: (values: unknown) => void): unknown;
    openSettings?(): void;
  };
  keys: {
    registerAction(action: { id: string; label: string; defaultKey: string }): Promise<unknown>;
    onAction(id: string, listener: () => void): unknown;
  };
  gamepad: { getGamepads(): (Pad | null)[]; available?: boolean; focused?: boolean };
  identity: {
    getPublicKey(): Promise<unknown>;
    getProfile?(): Promise<unknown>;
    getFollows?(): Promise<unknown>;
    onChanged?(listener: (pubkey: unknown) => void): unknown;
  };
  upload: {
    upload(file: { data: Blob; mimeType: string; filename: string; caption: string }): Promise<unknown>;
    onStatus?(listener: (upload: unknown) => void): { close(): void };
  };
  outbox: {
    publish(note: object, options?: { relays: readonly string[]; toOutbox: false }): Promise<unknown>;
    query(filters: object[], options: { relays: readonly string[]; timeoutMs: number }): Promise<unknown>;
  };
  common: { getProfile(pubkey: string): Promise<unknown> };
  intent: { onDelivery(listener: (delivery: unknown) => void): unknown };
}

/** A domain, if the shell injected it with all the methods named. Some runners inject empty objects. */
export function domain<Name extends keyof Domains>(name: Name, ...methods: (keyof Domains[Name])[]) {
  const found = (globalThis as { napplet?: Partial<Domains> }).napplet?.[name] as Domains[Name] | undefined;
  return found && methods.every((method) => typeof found[method] === 'function') ? found : undefined;
}
