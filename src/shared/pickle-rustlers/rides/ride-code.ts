import { pack, unpack } from '../../runtime/packing';
import { tidyPastedCode } from '../../runtime/pasted-text';
import { codeCount, readRecording, TooLongError, writeRecording } from '../../runtime/recording-bytes';
import { Decoder, Encoder } from '../../runtime/recording-coder';
import { MAX_SEED_LENGTH, tidySeed } from '../../runtime/seed-text';
import { about } from '../about';
import { PACES, type Ride } from '../save';
import { RECORDED_ACTIONS, type RecordedRide } from './recorded-ride';
import { MOST_TICKS_A_DAY, RIDE_DAYS, RULES_VERSION } from './trail';

/**
 * A ride code is `PR1-<base64 of the packed ride>-yeehaw`. The last word shows that nothing was cut off, and
 * chat apps keep it in a link, as they would not a bracket. The bytes begin with the valley, the pace and the rules
 * version. That must never change, so that any release can offer the valley of any code.
 */
const OPENING = 'PR1-';
const CLOSING = '-yeehaw';

export const MOST_PASTED_LETTERS = 100_000;
export const MOST_RIDE_BYTES = 15_000;
/** A pasted chat may hold several codes. Only the first so many are tried. */
const MOST_CODES = 20;

export type RideRefusal =
  | { problem: 'notACode' | 'saveCode' | 'otherGame' | 'cutOff' | 'altered' | 'tooLarge' | 'endless' | 'doesNotReplay' }
  | { problem: 'olderRules' | 'newerRules'; course: Ride };
export type RideReading = { ride: RecordedRide } | RideRefusal;

export function packRide({ valley, pace, days }: RecordedRide): string {
  const encoder = new Encoder();
  const letters = Array.from(valley, (letter) => letter.codePointAt(0) ?? 0);
  const rules = days[0]?.rules ?? RULES_VERSION;
  for (const value of [letters.length, ...letters, PACES.indexOf(pace), rules, days.length]) codeCount(encoder, value);
  for (const day of days) writeRecording(encoder, day);
  return `${OPENING}${pack(encoder.bytes)}${CLOSING}`;
}

/** Whether a text was meant as a code, whole or not, rather than as a valley's name. */
export function looksLikeCode(pasted: string): boolean {
  const text = tidyPastedCode(pasted.slice(0, MOST_PASTED_LETTERS));
  return /#ride=|PR1-[\w+/]{8}|[\w+/]{40}-yeehaw|PA1-[a-z-]+\(/i.test(text);
}

/** Takes the first intact ride, whatever stands around it. */
export function readRideCode(pasted: string): RideReading {
  if (pasted.length > MOST_PASTED_LETTERS) return { problem: 'tooLarge' };
  const text = tidyPastedCode(pasted);
  const [, ...codes] = text.split(new RegExp(OPENING, 'i'));
  const readings = codes.slice(0, MOST_CODES).map(readBody);
  return readings.find((reading) => 'ride' in reading) ?? readings[0] ?? { problem: whatElseIs(text) };
}

function whatElseIs(text: string): 'saveCode' | 'otherGame' | 'cutOff' | 'notACode' {
  const savedGame = /PA1-([a-z-]+)\(/i.exec(text)?.[1]?.toLowerCase();
  if (savedGame) return savedGame === about.id ? 'saveCode' : 'otherGame';
  return text.includes(CLOSING) ? 'cutOff' : 'notACode';
}

function readBody(rest: string): RideReading {
  const end = rest.search(new RegExp(CLOSING, 'i'));
  if (end < 1) return { problem: 'cutOff' };
  const bytes = unpack(rest.slice(0, end), MOST_RIDE_BYTES);
  if (typeof bytes === 'string') return { problem: bytes };
  try {
    return readBytes(new Decoder(bytes));
  } catch (error) {
    return { problem: error instanceof TooLongError ? 'endless' : 'altered' };
  }
}

function readBytes(decoder: Decoder): RideReading {
  const letters = Math.min(codeCount(decoder), MAX_SEED_LENGTH + 1);
  const valley = String.fromCodePoint(...Array.from({ length: letters }, () => codeCount(decoder)));
  const pace = PACES[codeCount(decoder)];
  // The name goes on screen and into a save, so it must be one that a player could have typed.
  if (!pace || !valley || valley !== tidySeed(valley) || valley.length > MAX_SEED_LENGTH) return { problem: 'altered' };

  const rules = codeCount(decoder);
  if (rules !== RULES_VERSION) {
    return { problem: rules < RULES_VERSION ? 'olderRules' : 'newerRules', course: { valley, pace } };
  }
  const length = codeCount(decoder);
  if (length > RIDE_DAYS) return { problem: 'endless' };
  const days = Array.from({ length }, () => readRecording(decoder, RECORDED_ACTIONS, MOST_TICKS_A_DAY));
  return length > 0 && decoder.ended ? { ride: { valley, pace, days } } : { problem: 'altered' };
}
