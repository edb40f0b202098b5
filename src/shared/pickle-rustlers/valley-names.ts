import { integer, pick, type Rng } from '../runtime/random';
import { MAX_SEED_LENGTH, tidySeed } from '../runtime/seed-text';
import type { Pace } from './save';

const MOODS = ['dusty', 'salty', 'lonesome', 'crooked', 'golden', 'rusty', 'sour', 'windy', 'sleepy', 'wild'];
const PLACES = ['gulch', 'creek', 'mesa', 'flats', 'canyon', 'ridge', 'springs', 'pass', 'hollow', 'butte'];
/** Room for a whole chat message around a link. */
const MAX_TYPED_LENGTH = 2000;

/** The names that the game makes up, with their hyphens taken out. */
const GIVEN_NAMES = [new RegExp(`^(${MOODS.join('|')})(${PLACES.join('|')})(\\d\\d)$`), /^(daily)(\d{4})(\d\d)(\d\d)$/];
const LINK = /https?:\/\/|www\.|\w\.[a-z]{2,}\/|[?&](valley|pace)=/i;
const PONY_MARK = /\(pony ride\)/i;
/** The score card's line, and the sentence that is shared with it. */
const NAME_IN_TEXT = [/\bvalley\s*:\s*([^\s(][^\n(]*)/i, /\bin the valley\s+(\S+-\S+|\S+!)/i];

/** A link tells the pace, and so does a line that names the pony ride. */
export type ValleyReading = { valley: string; pace?: Pace } | { problem: 'empty' | 'tooLong' | 'noValley' };

/** A name that is easy to read out to a friend. */
export function inventValley(rng: Rng): string {
  return `${pick(rng, MOODS)}-${pick(rng, PLACES)}-${integer(rng, 10, 99)}`;
}

/** By the UTC date, so that friends in different time zones ride the same valley. */
export function dailyValley(now: Date): string {
  return `daily-${now.toISOString().slice(0, 10)}`;
}

export function isDaily(valley: string): boolean {
  return /^daily-\d{4}-\d\d-\d\d$/.test(valley);
}

/** Takes a typed name, the line of a score card, or a pasted link. */
export function readValley(typed: string): ValleyReading {
  if (typed.length > MAX_TYPED_LENGTH) return { problem: 'tooLong' };
  if (LINK.test(typed)) return readLink(typed);
  const named = NAME_IN_TEXT.map((pattern) => pattern.exec(typed)?.[1]).find(Boolean);
  const reading = checked(spelledOut(named ?? typed.replace(PONY_MARK, '')));
  return 'valley' in reading && PONY_MARK.test(typed) ? { ...reading, pace: 'pony' } : reading;
}

function readLink(text: string): ValleyReading {
  const parameter = (name: string) => {
    const value = new RegExp(`[?&](?:amp;)*${name}=([^\\s&#]*)`, 'i').exec(text)?.[1] ?? '';
    return new URLSearchParams(`value=${value}`).get('value') ?? '';
  };
  const name = parameter('valley');
  if (!tidySeed(name)) return { problem: 'noValley' };
  // A link that the game wrote keeps its ß, since the valley was laid out by that spelling.
  const reading = checked(name === tidySeed(name) ? name : spelledOut(name));
  return 'valley' in reading
    ? { ...reading, pace: tidySeed(parameter('pace')) === 'pony' ? 'pony' : 'rodeo' }
    : reading;
}

/** Capitals have no ß, so both spellings must meet in one. */
function spelledOut(name: string): string {
  return tidySeed(name).replaceAll('ß', 'ss');
}

function checked(name: string): ValleyReading {
  if (!name) return { problem: 'empty' };
  const joined = name.replaceAll('-', '');
  const parts = GIVEN_NAMES.map((pattern) => pattern.exec(joined)).find(Boolean);
  const valley = parts ? parts.slice(1).join('-') : name;
  return valley.length > MAX_SEED_LENGTH ? { problem: 'tooLong' } : { valley };
}
