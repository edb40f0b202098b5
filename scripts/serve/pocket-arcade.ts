import { readFile } from 'node:fs/promises';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { generate } from 'lean-qr/nano';
import { version } from '../../package.json';
import { ALL_INTERFACES, HELP, readOptions } from './options';
import { explainListenError, serveFolder, servePage } from './static-server';

/** The addresses under which other devices can reach a server that listens on `host`. */
function reachableAddresses(host: string): string[] {
  if (host !== ALL_INTERFACES && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  const interfaces = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return interfaces.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
}

/** Two modules to a character, so that the code fits a terminal of 24 lines. The light ones are the ones drawn. */
function terminalCode(text: string): string {
  const border = 2;
  const code = generate(text);
  const places = Array.from({ length: code.size + border * 2 }, (_, index) => index - border);
  const block = (x: number, y: number) => '█▄▀ '[Number(code.get(x, y)) + Number(code.get(x, y + 1)) * 2];
  const rows = places.filter((y) => y % 2 === 0).map((y) => places.map((x) => block(x, y)).join(''));
  return rows.join('\n');
}

async function readGame(file: string): Promise<Buffer> {
  const html = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(code === 'ENOENT' ? `There is no file "${file}".` : `"${file}" is no file that can be read.`);
  });
  // The whole network will see it, so a slip of the shell's completion must not publish something else.
  if (!html.includes('id="engine"'))
    throw new Error(`"${file}" is no Pocket Arcade game. Give the HTML file from the workshop.`);
  return html;
}

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  if (options.help || options.version) return console.log(options.help ? HELP : version);

  // This file runs as dist/pocket-arcade.js.
  const folder = fileURLToPath(new URL(/* @vite-ignore */ './web', import.meta.url));
  const html = options.file === undefined ? undefined : await readGame(options.file);
  const listening = html
    ? servePage(html, options.port, options.host)
    : serveFolder(folder, options.port, options.host);
  const { port } = await listening.catch(explainListenError);
  const name = html ? 'The game' : 'Pocket Arcade';
  const urls = (options.host ? reachableAddresses(options.host) : []).map((address) => `http://${address}:${port}/`);
  if (urls.length === 0) console.log(`${name} is at http://127.0.0.1:${port}/`);
  if (urls.length === 0 && options.host) console.log('This machine is on no network that a phone could join.');
  for (const url of urls) console.log(`${name} is at ${url}\n\n${terminalCode(url)}\n`);
  console.log('Press Ctrl+C to stop.');
}

main().catch((error: Error) => {
  console.error(`${error.message}\nSee pocket-arcade --help.`);
  process.exitCode = 1;
});
