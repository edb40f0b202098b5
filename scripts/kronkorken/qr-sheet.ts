import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { quit, readCommandLine } from '../command-line';
import { partyAddress } from './party-address';
import { qrSheet } from './qr-cards';

const USAGE = 'npm run qr -- <address> [--out <file.html>]';
const { positionals, values } = readCommandLine(USAGE, { out: { type: 'string', default: 'out/qr-sheet.html' } });
if (positionals.length === 0) quit(`Usage: ${USAGE}`);

try {
  const address = partyAddress(positionals.join(' '));
  const file = resolve(values.out);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, await qrSheet(address));
  console.log(`The codes lead to ${address}\nOpen ${file} in a browser and print it on A4.`);
  if (/^(localhost|127\.|\[::1\])/.test(new URL(address).hostname))
    console.log('No guest’s phone can reach that address.');
} catch (error) {
  quit((error as Error).message);
}
