import type { CDPSession, Page } from '@playwright/test';

/** Sends a DevTools command to one thread. `onChunk` gets the pieces of a heap snapshot. */
type Ask = (method: string, onChunk?: (chunk: string) => void) => Promise<{ usedSize: number }>;

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** The JavaScript heap of the page and its worker together, in MB, after a collection. */
export function heapMegabytes(page: Page): Promise<number> {
  return sumOverThreads(page, async (ask) => (await ask('Runtime.getHeapUsage')).usedSize);
}

/** All that both threads hold, DOM included, but for compiled code, which grows for minutes as V8 optimises. */
export function dataMegabytes(page: Page): Promise<number> {
  return sumOverThreads(page, async (ask) => {
    const chunks: string[] = [];
    await ask('HeapProfiler.takeHeapSnapshot', (chunk) => chunks.push(chunk));
    const { snapshot, nodes }: Snapshot = JSON.parse(chunks.join(''));
    const { node_fields: fields, node_types: types } = snapshot.meta;
    const [typeAt, sizeAt, code] = [fields.indexOf('type'), fields.indexOf('self_size'), types[0].indexOf('code')];
    let bytes = 0;
    for (let node = 0; node < nodes.length; node += fields.length) {
      if (nodes[node + typeAt] !== code) bytes += nodes[node + sizeAt] ?? 0;
    }
    return bytes;
  });
}

async function sumOverThreads(page: Page, bytesOf: (ask: Ask) => Promise<number>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  const threads = [askPage(session)];
  session.on('Target.attachedToTarget', ({ sessionId }) => threads.push(askWorker(session, sessionId)));
  await session.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false, flatten: false });
  if (threads.length !== page.workers().length + 1) throw new Error('The worker’s heap could not be reached');
  let bytes = 0;
  for (const ask of threads) {
    await ask('HeapProfiler.collectGarbage');
    bytes += await bytesOf(ask);
  }
  await session.detach();
  return bytes / 1e6;
}

function askPage(session: CDPSession): Ask {
  return (method, onChunk) => {
    session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => onChunk?.(chunk));
    return session.send(method as 'Runtime.getHeapUsage');
  };
}

/** Playwright has no DevTools session for a worker, so the message goes through the page's. */
function askWorker(session: CDPSession, sessionId: string): Ask {
  return (method, onChunk) =>
    new Promise((resolve, reject) => {
      // The worker's events come the same way, and have no id.
      session.on('Target.receivedMessageFromTarget', ({ message }) => {
        const { id, result, params } = JSON.parse(message);
        if (id === 1) resolve(result);
        else if (params?.chunk) onChunk?.(params.chunk);
      });
      const message = JSON.stringify({ id: 1, method });
      session.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
}
