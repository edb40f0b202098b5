import type { CDPSession, Page } from '@playwright/test';

/** The JavaScript heap of the page and its worker together, in MB, after a collection. */
export async function heapMegabytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  let bytes = (await session.send('Runtime.getHeapUsage')).usedSize;

  const workers: string[] = [];
  session.on('Target.attachedToTarget', ({ sessionId }) => workers.push(sessionId));
  await session.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false, flatten: false });
  if (workers.length !== page.workers().length) throw new Error('The worker’s heap could not be reached');
  for (const sessionId of workers) {
    await askWorker(session, sessionId, 'HeapProfiler.collectGarbage');
    bytes += (await askWorker(session, sessionId, 'Runtime.getHeapUsage')).usedSize;
  }
  await session.detach();
  return bytes / 1e6;
}

/** Playwright has no DevTools session for a worker, so the message goes through the page's. */
function askWorker(session: CDPSession, sessionId: string, method: string): Promise<{ usedSize: number }> {
  return new Promise((resolve, reject) => {
    // The worker's events come the same way, and have no id.
    session.on('Target.receivedMessageFromTarget', ({ message }) => {
      const { id, result } = JSON.parse(message);
      if (id === 1) resolve(result);
    });
    session.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) }).catch(reject);
  });
}
