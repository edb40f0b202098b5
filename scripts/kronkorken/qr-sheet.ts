import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { isOwnDevice, readAddress } from '../../src/party/cards/address';
import { sheetDocument } from '../../src/party/cards/sheet';
import { quit, readCommandLine } from '../command-line';
import { honoursIn, houseHonours } from './guest-of-honour';

const USAGE = 'npm run qr -- <address> [--party <downloaded game>] [--out <file.html>]';
const { positionals, values } = readCommandLine(USAGE, {
  party: { type: 'string' },
  out: { type: 'string', default: 'out/qr-sheet.html' },
});
if (positionals.length === 0) quit(`Usage: ${USAGE}`);

try {
  const { address, fault } = readAddress(positionals.join(' '));
  if (!address) throw new Error(fault?.en);
  const file = resolve(values.out);
  if (values.party && resolve(values.party) === file) throw new Error('--out would overwrite the game.');
  const honours = values.party ? await honoursIn(await readFile(values.party, 'utf8')) : await houseHonours();
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, sheetDocument({ ...honours, address }));
  console.log(`The codes lead to ${address}\nOpen ${file} in a browser and print it on A4.`);
  if (isOwnDevice(address)) console.log('No guest’s phone can reach that address.');
} catch (error) {
  quit((error as Error).message);
}
