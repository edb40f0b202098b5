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

/** Rethrows a failure to listen in words that say what to do. */
export function explainListenError(
  error: NodeJS.ErrnoException & { port?: number; address?: string; hostname?: string },
): never {
  const unknownHost = `This machine does not have the address ${error.address ?? error.hostname}. Try --host on its own.`;
  const messages: Record<string, string> = {
    EADDRINUSE: `Port ${error.port} is already in use. Stop what runs there, or choose another with --port.`,
    EACCES: `Port ${error.port} needs administrator rights. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: unknownHost,
    ENOTFOUND: unknownHost,
    EAI_AGAIN: unknownHost,
  };
  throw new Error(messages[error.code ?? ''] ?? error.message);
}
