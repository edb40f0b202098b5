import type { Domain } from '../../../shared/runtime/about';

export const DOMAINS: readonly Domain[] = [
  'storage',
  'config',
  'keys',
  'gamepad',
  'identity',
  'upload',
  'outbox',
  'common',
  'intent',
];

/** From the frame to the shell. `method` is such as `storage.getItem`. */
export interface Request {
  id: number;
  method: string;
  args: unknown[];
}

/** From the shell to the frame. */
export type Delivery = { id: number; result?: unknown; error?: string } | { topic: string; value: unknown };

/** Stands in the frame's document before the bootstrap runs. */
export interface Injection {
  present: Domain[];
  /** Injected as `{}`, as the conformance runner does. */
  empty: Domain[];
}
