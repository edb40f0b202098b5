import { launchChromium } from '../../browser/chromium';
import { readCommandLine } from '../../command-line';
import { loudestMoment, loudness, openRecordingRoom, takeOfDay } from './takes';

const { values } = readCommandLine('npx tsx scripts/pickle-rustlers/sound/levels.ts [--valley <name>]', {
  valley: { type: 'string', default: 'loud-gulch' },
});
/** The five places, and an Encore with the King, the sauce and a crowd. */
const DAYS = [1, 2, 3, 4, 5, 45];

const browser = await launchChromium();
const record = await openRecordingRoom(await browser.newPage());
const rows: Record<string, object> = {};
for (const day of DAYS) {
  const { peak, powers } = await record(takeOfDay(values.valley, day));
  rows[`day ${day}`] = {
    seconds: Math.round(powers.length / 10),
    'peak dBFS': Number((20 * Math.log10(peak)).toFixed(1)),
    LUFS: Number(loudness(powers).toFixed(1)),
    'loudest 0.4 s': Number(loudestMoment(powers).toFixed(1)),
  };
}
await browser.close();
console.table(rows);
