import { LIMITS } from '../../shared/kronkorken/party/limits';
import { readAddress } from '../cards/address';
import { type Draft, everyoneIn, type Guest } from './draft';
import { ageOf, lengthOf, linesOf, tidy } from './text';

export interface Problem {
  text: string;
  /** Where the host can put it right: a step of the workshop, or a guest's number. */
  where: 'honoured' | 'guests' | 'words' | number;
}

export function tooLong(what: string, typed: string, most: number): string | undefined {
  const length = lengthOf(typed);
  return length > most ? `${what} hat ${length} Zeichen, ${most} passen.` : undefined;
}

export function ageProblem(typed: string): string | undefined {
  const age = ageOf(typed);
  if (age >= LIMITS.youngest && age <= LIMITS.oldest) return undefined;
  return `Das Alter muss eine ganze Zahl von ${LIMITS.youngest} bis ${LIMITS.oldest} sein.`;
}

export function linesProblem(typed: string): string | undefined {
  const lines = linesOf(typed);
  if (lines.length > LIMITS.lines) return `Es sind ${lines.length} Anekdoten, ${LIMITS.lines} passen.`;
  return lines.map((line, index) => tooLong(`Die ${index + 1}. Anekdote`, line, LIMITS.line)).find(Boolean);
}

function guestProblems(guest: Guest, all: readonly Guest[]): (string | false | undefined)[] {
  const name = tidy(guest.name);
  const whose = `von „${[...name].slice(0, LIMITS.name).join('')}“`;
  const rival = all.find(
    (other) => other !== guest && (other.number === guest.number || (guest.role && other.role === guest.role)),
  );
  return [
    !name && (guest.role === 'king' ? 'Der Ehrengast hat noch keinen Namen.' : 'Ein Gast hat noch keinen Namen.'),
    `${name}${guest.title}${guest.quote}`.includes('\ufffd') &&
      `Im Eintrag ${whose} ist beim Kopieren ein Umlaut zu \ufffd geworden.`,
    tooLong(`Der Name ${whose}`, name, LIMITS.name),
    tooLong(`Der Titel ${whose}`, guest.title, LIMITS.title),
    tooLong(`Der Spruch ${whose}`, guest.quote, LIMITS.quote),
    rival && `Die Rolle ${whose} ist doppelt besetzt.`,
  ];
}

/** All that keeps a draft from becoming a game, in the host's words. */
export function problemsOf(draft: Draft): Problem[] {
  const at = (where: Problem['where'], ...texts: (string | false | undefined)[]) =>
    texts.flatMap((text) => (text ? [{ text, where }] : []));
  const { length: count } = draft.guests;
  const all = everyoneIn(draft);
  return [
    ...all.flatMap((guest) => at(guest.number, ...guestProblems(guest, all))),
    ...at('honoured', ageProblem(draft.age), tooLong('Der Ort', draft.place, LIMITS.place)),
    ...at('guests', count > LIMITS.guests && `Es sind ${count} Gäste, ${LIMITS.guests} passen.`),
    ...at('words', linesProblem(draft.lines), tooLong('Das P.S.', draft.postscript, LIMITS.postscript)),
  ];
}

/** The game can do without an address, so a wrong one holds up only the cards. */
export function addressProblem({ address }: Draft): string | undefined {
  return tidy(address) ? readAddress(address).fault?.de : undefined;
}
