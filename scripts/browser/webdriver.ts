import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

const START_TRIES = 100;

/** The WebDriver spelling of the keys that are no letters. */
export const KEY = { enter: '\uE007', left: '\uE012', up: '\uE013', right: '\uE014' };

/** Starts a driver on loopback, and a browser under it. Playwright drives only its own builds of these browsers. */
export async function startWebDriver(command: string, port: number, capabilities: object) {
  const driver = spawn(command, [`--port=${port}`], { stdio: 'ignore' });
  const missing = new Promise<never>((_, reject) => {
    driver.once('error', () => reject(new Error(`${command} is not on the PATH`)));
  });
  const send = async (method: string, path: string, body?: object) => {
    const request = { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  const open = async () => {
    for (let tries = 0; tries < START_TRIES && !(await send('GET', '/status').catch(() => {})); tries++)
      await sleep(100);
    return send('POST', '/session', { capabilities: { alwaysMatch: capabilities } });
  };
  const opened = await Promise.race([missing, open()]).catch((error: unknown) => {
    driver.kill();
    throw error;
  });
  const session = `/session/${opened.sessionId}`;

  return {
    version: String(opened.capabilities.browserVersion),
    goTo: (url: string) => send('POST', `${session}/url`, { url }),
    read: <Value>(expression: string): Promise<Value> =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    /** Holds the keys together for a moment. */
    async hold(keys: string[], duration: number) {
      const each = (type: string) => keys.map((value) => ({ type, value }));
      const actions = [...each('keyDown'), { type: 'pause', duration }, ...each('keyUp')];
      await send('POST', `${session}/actions`, { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(() => driver.kill()),
  };
}

export type WebDriver = Awaited<ReturnType<typeof startWebDriver>>;
