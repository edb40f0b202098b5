import { parseArgs } from 'node:util';

const DEFAULT_PORT = 4173;
export const ALL_INTERFACES = '0.0.0.0';

export const HELP = `Usage: pocket-arcade [<file>] [--port <number>] [--host [address]]

Serves the arcade, to this machine alone unless --host is given.
With a game's HTML file, such as a party from the workshop, it serves
just that, to phones on the same network, and prints its QR code.

  --port <number>   The port, ${DEFAULT_PORT} by default. 0 takes any free one
  --host [address]  Let phones on the same network play, and print a QR code.
                    Without an address, it listens on every interface
  --help            Show this text
  --version         Show the version`;

/** Throws an error whose message is meant for the user. */
export function readOptions(args: readonly string[]) {
  const isBareHost = (arg: string, index: number) => arg === '--host' && /^-|\.html?$/i.test(args[index + 1] ?? '-');
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    args: args.map((arg, index) => (isBareHost(arg, index) ? `--host=${ALL_INTERFACES}` : arg)),
    options: {
      port: { type: 'string', short: 'p' },
      host: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  const portText = values.port?.trim() ?? String(DEFAULT_PORT);
  if (!/^\d+$/.test(portText) || Number(portText) > 65_535) {
    throw new Error(`--port takes a whole number from 0 to 65535, not "${values.port}".`);
  }
  const host = values.host?.trim().replace(/^\[(.*)\]$/, '$1');
  // Node would take an empty address for every interface, which nobody asked for.
  if (host === '') throw new Error('--host was given an empty address.');
  if (positionals.length > 1) throw new Error('Give one file. If its name has spaces, put it in quotes.');
  const [file] = positionals;
  return { ...values, file, port: Number(portText), host: host ?? (file ? ALL_INTERFACES : undefined) };
}
