import * as fc from 'fast-check';
import { vi } from 'vitest';

export const ACCOUNTS = ['alice', 'bob'];
export const FAULTS = ['none', 'none', 'slow', 'refused', 'landsAnyway', 'landsLate'];
export const tabs = fc.nat({ max: 1 });

/** Steps that every model of storage shares. */
export const worldSteps = [
  fc.record({ do: fc.constant('fault'), tab: tabs, fault: fc.constantFrom(...FAULTS) }),
  fc.record({ do: fc.constant('wait'), ms: fc.constantFrom(1, 300, 1500, 8000) }),
  fc.record({ do: fc.constant('signIn'), tab: tabs, account: fc.constantFrom(...ACCOUNTS) }),
  fc.record({ do: fc.constant('look'), tab: tabs }),
  fc.record({ do: fc.constant('reload'), tab: tabs }),
];

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** One tab's line to a shell that keeps a store for each account. A call belongs to the account that it was made as. */
export function connect(stores, account, onWrite = () => {}) {
  const line = { account, fault: 'none', open: true, restMs: 100 };
  const call = async (work, writes) => {
    const { fault, account: owner } = line;
    if (!line.open) await new Promise(() => {});
    await sleep(fault === 'slow' ? 1000 : 1);
    if (fault === 'refused') throw new Error('denied');
    if (writes && fault === 'landsLate') setTimeout(() => work(stores[owner], owner), 700);
    const result = writes && fault === 'landsLate' ? undefined : work(stores[owner], owner);
    if (writes && fault.startsWith('lands')) throw new Error('timed out');
    return result;
  };
  const put = (key, text) =>
    call((store, owner) => {
      onWrite({ owner, key, text, before: store.get(key) ?? null });
      if (text === null) store.delete(key);
      else store.set(key, text);
    }, true);
  return Object.assign(line, {
    read: (key) => call((store) => store.get(key) ?? null),
    write: put,
    remove: (key) => put(key, null),
  });
}

export const emptyStores = () => Object.fromEntries(ACCOUNTS.map((account) => [account, new Map()]));
