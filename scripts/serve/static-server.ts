import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { constants } from 'node:zlib';
import compression from 'compression';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';

export interface StaticServer {
  port: number;
  close(): void;
}

/** Smaller than gzip, and still quick enough for a room full of guests. */
const BROTLI_QUALITY = 6;

/** Takes the place of an arcade's worker from an earlier run on this address, which would go on showing the arcade. */
const RETIRING_WORKER = `skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister());`;

/** Serves one folder and nothing outside it. Port 0 takes any free port. */
export function serveFolder(folder: string, port: number, host?: string): Promise<StaticServer> {
  return serve(express.static(folder), port, host);
}

/** Serves one game's text at the root, and nothing that lies beside its file. */
export function servePage(html: Buffer, port: number, host?: string): Promise<StaticServer> {
  const routes = express.Router();
  routes.get(
    ['/', '/index.html'],
    (_, response) => void response.type('html').set('Cache-Control', 'no-cache').send(html),
  );
  // The game asks by HEAD whether there is a worker to register. Only a browser that already has one fetches it.
  routes.head('/sw.js', (_, response) => void response.sendStatus(204));
  routes.get('/sw.js', (_, response) => void response.type('js').send(RETIRING_WORKER));
  return serve(routes, port, host);
}

function serve(content: RequestHandler, port: number, host = '127.0.0.1'): Promise<StaticServer> {
  const compress = compression({
    brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } },
    // A range counts the bytes of the plain file.
    filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
  });
  // Express would print each bad request's stack, and send it too.
  const refuse: ErrorRequestHandler = (error: { status?: number; headers?: object }, _request, response, _next) =>
    void response.set({ ...error.headers }).sendStatus(error.status ?? 500);
  const server = createServer(express().disable('x-powered-by').use(compress, content, refuse));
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
