import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { version } from '../../package.json';
import { ALL_INTERFACES, HELP, readOptions } from './options';
import { explainListenError, serveFolder } from './static-server';

/** The addresses under which other devices can reach a server that listens on `host`. */
function reachableAddresses(host: string): string[] {
  if (host !== ALL_INTERFACES && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  const interfaces = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return interfaces.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
}

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  if (options.help || options.version) return console.log(options.help ? HELP : version);

  // This file runs as dist/pocket-arcade.js.
  const folder = fileURLToPath(new URL(/* @vite-ignore */ './web', import.meta.url));
  const { port } = await serveFolder(folder, options.port, options.host).catch(explainListenError);
  const urls = (options.host ? reachableAddresses(options.host) : []).map((address) => `http://${address}:${port}/`);
  if (urls.length === 0) console.log(`Pocket Arcade is at http://127.0.0.1:${port}/`);
  if (urls.length === 0 && options.host) console.log('This machine is on no network that a phone could join.');
  for (const url of urls) console.log(`Pocket Arcade is at ${url}\n\n${renderUnicodeCompact(url, { border: 2 })}\n`);
  console.log('Press Ctrl+C to stop.');
}

main().catch((error: Error) => {
  console.error(`${error.message}\nSee pocket-arcade --help.`);
  process.exitCode = 1;
});
