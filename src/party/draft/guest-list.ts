import Papa from 'papaparse';
import { LIMITS } from '../../shared/kronkorken/party/limits';
import { tidySeed } from '../../shared/runtime/seed-text';
import { soundsFemale } from './first-names';
import { declines, isNameless, isReply, nameAndReply, withoutContacts } from './remarks';
import { tidy } from './text';

export interface ListedGuest {
  name: string;
  female: boolean;
  title: string;
  quote: string;
}

export interface GuestList {
  guests: ListedGuest[];
  /** Lines that name nobody, or somebody who has declined, to be shown to the host. */
  skipped: string[];
}

type Column = 'name' | 'surname' | 'title' | 'quote' | 'gender' | 'reply';

const HEADINGS: Record<Column, RegExp> = {
  name: /^(?:(?:vor|ruf|spitz|gast|first-?)?namen?|gast|gaste|wer|person|guest)$/,
  surname: /^(?:nachname|familienname|surname|last-?name)$/,
  title: /^(?:(?:hof-?)?titel|title|amt)$/,
  quote: /^(?:spruch|zitat|motto|quote)$/,
  gender: /^(?:geschlecht|anrede|pronomen|gender|m-w(?:-d)?)$/,
  reply: /^(?:zusage|zugesagt|kommt|dabei|antwort|status|rsvp)$/,
};
const GENDERS = { female: /^(?:w|f|weiblich|frau|sie|female)$/, male: /^(?:m|mannlich|mann|herr|er|male)$/ };

/** What a chat puts before a message. Without the sender, whose name is no guest's. */
const CHAT_HEADING = /^(?:\[[^\]\n]*\d:\d\d[^\]\n]*\]|\d[\d./]{5,9},? \d\d?:\d\d[^-\n]{0,8} -) ?[^:\n]{1,60}: ?/gm;
const BULLET = /^(?:[-–—•*·>@~☐☑]|\[[ x]?\]|\d{1,3}\s?[.):]|\d{1,3}\s|\p{Extended_Pictographic}|[\ufe0f\u20e3]|\s)+/u;
const TRAILING = /(?:\s|[-–—:.,;!?*✓]|\+\s?\d|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\ufe0f|\u200d)+$/u;
const NOBODY = /^(?:gäste?liste|gaesteliste|zusagen|summe|gesamt|total|stand|sep=)(?![\p{L}])|:$/iu;
const COUPLE = /\s+(?:und|u\.|&|\+|mit)\s+/;

const columnOf = (cell: string) =>
  (Object.keys(HEADINGS) as Column[]).find((key) => HEADINGS[key].test(tidySeed(cell)));
const unquoted = (cell: string) => cell.replace(/^\p{Quotation_Mark}(.*)\p{Quotation_Mark}$/u, '$1');

function genderOf(cell = ''): boolean | undefined {
  const word = tidySeed(cell);
  return GENDERS.female.test(word) ? true : GENDERS.male.test(word) ? false : undefined;
}

function rowsOf(text: string, delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // A stray quotation mark is the host's text, and must not swallow the lines below it.
  const rows = errors.length > 0 ? text.split('\n').map((line) => line.split(delimiter)) : data;
  return rows.map((row) => row.map(tidy)).filter((row) => row.some(Boolean));
}

const isHeading = (row: readonly string[]) =>
  row.filter(columnOf).length > 1 || row.some((cell) => columnOf(cell) === 'name');

function cleanName(cell: string): string {
  // The full stop of an initial, as in "Anna B.", is part of the name.
  const name = unquoted(cell.replace(BULLET, ''));
  return /\s\p{Lu}\.$/u.test(name) ? name : name.replace(TRAILING, '');
}

function guestsIn(cells: Partial<Record<Column, string>>): ListedGuest[] {
  const { surname = '', title = '', quote = '', gender } = cells;
  const [name, reply = cells.reply] = nameAndReply(cells.name ?? '');
  if (NOBODY.test(name) || columnOf(name) === 'name' || declines(reply)) return [];
  const names = name
    .split(COUPLE)
    .map(cleanName)
    .filter((one) => /\p{L}/u.test(one) && !isNameless(one));
  return names.map((first) => {
    const whole = `${first} ${surname}`.trim();
    return {
      name: surname && whole.length > LIMITS.name ? `${first} ${[...surname][0]}.` : whole,
      female: (names.length === 1 ? genderOf(gender) : undefined) ?? soundsFemale(first),
      title,
      quote: unquoted(quote),
    };
  });
}

/** Without a heading, the cells are name, title and quote, beside which a reply or an m or w may stand anywhere. */
function byPosition(row: readonly string[]): ListedGuest[] {
  const start = row.findIndex((cell) => /\p{L}/u.test(cell) && genderOf(cell) === undefined);
  const [name, ...others] = row.slice(Math.max(0, start)).filter((cell) => genderOf(cell) === undefined);
  const [title, ...quote] = others.filter((cell) => !cell || !isReply(cell));
  const gender = row.find((cell) => genderOf(cell) !== undefined);
  return guestsIn({ name, title, quote: quote.filter(Boolean).join(' '), gender, reply: others.find(declines) });
}

/** "Anna, Bernd und Clara", or "Anna – Tortenfee: Ein Stück geht noch". */
function fromProse(line: string): ListedGuest[] {
  const text = line.replace(BULLET, '').replace(/^(?:gäste|zusagen|dabei|es kommen)[^:]*:\s*(?=\S)/i, '');
  const [, names = '', title, quote] = /^(.*?)(?:\s[-–—]\s(.*?))?(?:(?::|\s[-–—])\s(.+))?$/.exec(text) ?? [];
  const own = (remark = '') => (isReply(remark) ? '' : remark);
  const remarks = { title: own(title), quote: own(quote), reply: [title, quote].find(declines) };
  return names.split(/[,;]/).flatMap((name) => guestsIn({ name: name.trim(), ...remarks }));
}

function collect<Line>(
  lines: readonly Line[],
  read: (line: Line, index: number) => ListedGuest[],
  show: (line: Line) => string,
): GuestList {
  const found = lines.map(read);
  return { guests: found.flat(), skipped: lines.filter((_, index) => !found[index]?.length).map(show) };
}

const showRow = (row: readonly string[]) => row.filter(Boolean).join(' ');

function fromTable(rows: readonly string[][]): GuestList {
  const top = rows.findIndex(isHeading);
  const columns = rows[top]?.map(columnOf) ?? [];
  // Beside "Vorname", a column "Name" holds the surname.
  const first = rows[top]?.findIndex((cell) => /^vorname/i.test(cell)) ?? -1;
  const meanings = columns.map((column, index) =>
    column === 'name' && first >= 0 && index !== first ? 'surname' : column,
  );
  const read = (row: string[], index: number) =>
    index < top || isHeading(row)
      ? []
      : guestsIn(Object.fromEntries(meanings.map((column) => [column, row[meanings.indexOf(column)]])));
  return collect(
    rows.filter((_, index) => index !== top),
    read,
    showRow,
  );
}

/** Reads a guest list as it comes from a chat, a note or a spreadsheet. */
export function readGuestList(pasted: string): GuestList {
  const plain = pasted
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[\ufeff\u200e\u200f]/g, '')
    .replace(CHAT_HEADING, '');
  const text = withoutContacts(plain);
  // A lone "Gäste" heads a list, whose commas part names and not columns.
  const width = (rows: string[][]) =>
    rows.find((row) => row.length > 1 && isHeading(row))?.filter(columnOf).length ?? 0;
  const tables = ['\t', ';', '|', ','].map((delimiter) => rowsOf(text, delimiter));
  const headed = tables.reduce((best, rows) => (width(rows) > width(best) ? rows : best));
  if (width(headed) > 0) return fromTable(headed);

  const lines = text.split('\n').map(tidy).filter(Boolean);
  const [byTabs = [], bySemicolons = [], byBars = []] = tables;
  const splitRows = (rows: string[][]) => rows.filter((row) => row.length > 1).length;
  // Semicolons in a single line part names, and those in a few lines of many belong to somebody's quote.
  const semicolonsPartColumns = splitRows(bySemicolons) >= Math.max(2, lines.length / 2);
  const columned = [byTabs, byBars].find(splitRows) ?? (semicolonsPartColumns ? bySemicolons : undefined);
  return columned ? collect(columned, byPosition, showRow) : collect(lines, fromProse, String);
}
