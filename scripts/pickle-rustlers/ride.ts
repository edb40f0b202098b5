import { checkCode } from '../../src/shared/pickle-rustlers/rides/known-ride';
import { REFUSALS } from '../../src/shared/pickle-rustlers/rides/refusals';
import { packRide } from '../../src/shared/pickle-rustlers/rides/ride-code';
import { RIDE_DAYS } from '../../src/shared/pickle-rustlers/rides/trail';
import { PACES } from '../../src/shared/pickle-rustlers/save';
import { readValley } from '../../src/shared/pickle-rustlers/valley-names';
import { MAX_SEED_LENGTH } from '../../src/shared/runtime/seed-text';
import { BOTS, type BotName } from '../../src/worker/pickle-rustlers/rules/bots/roster';
import { quit, readCommandLine, wholeNumber } from '../command-line';
import { botRide, replayAtOnce } from './bot-rides';

const USAGE = `npm run -s ride -- --bot <bot> --valley <name> [--days 1-${RIDE_DAYS}] [--pace ${PACES.join('|')}]
       npm run -s ride -- --verify <code>`;

const { values } = readCommandLine(USAGE, {
  bot: { type: 'string' },
  valley: { type: 'string' },
  days: { type: 'string', default: `${RIDE_DAYS}` },
  pace: { type: 'string' },
  verify: { type: 'string' },
});

async function verify(pasted: string): Promise<string> {
  const checked = await checkCode(pasted, replayAtOnce);
  if ('course' in checked) quit(`${REFUSALS[checked.problem]} Its valley is ${checked.course.valley}.`);
  if ('problem' in checked) quit(REFUSALS[checked.problem]);
  const { ride, bounty, days } = checked;
  return JSON.stringify({ valley: ride.valley, pace: ride.pace, days: days.length, bounty, byDay: days });
}

function ride(botName: string, typedValley: string): string {
  const bots = Object.keys(BOTS) as BotName[];
  const bot = bots.find((name) => name === botName);
  if (!bot) quit(`There is no bot "${botName}". Choose from ${bots.join(', ')}.`);
  const reading = readValley(typedValley);
  if ('problem' in reading) quit(`--valley takes a name of 1 to ${MAX_SEED_LENGTH} letters, or a link that holds one.`);
  const pace = PACES.find((name) => name === (values.pace ?? reading.pace ?? 'rodeo'));
  if (!pace) quit(`--pace takes ${PACES.join(' or ')}, not "${values.pace}".`);
  return packRide(botRide(bot, { valley: reading.valley, pace }, wholeNumber('days', values.days, 1, RIDE_DAYS)));
}

if (values.verify !== undefined) console.log(await verify(values.verify));
else if (values.bot !== undefined && values.valley !== undefined) console.log(ride(values.bot, values.valley));
else quit(`Usage: ${USAGE}`);
