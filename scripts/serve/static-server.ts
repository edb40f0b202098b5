import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface StaticServer {
  port: number;
  close(): void;
}

/** Serves one folder and nothing outside it. Port 0 takes any free port. */
export function serveFolder(folder: string, port: number, host = '127.0.0.1'): Promise<StaticServer> {
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, host, () => {
      resolve({
        port: (server.address() as AddressInfo).port,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}
