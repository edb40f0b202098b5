import { calledOf, type Party } from './description';
import { inflected, settleChoices } from './grammar';

/*
 * {king}                    the name as it is said: Sascha. Any role or guest id works in all five forms
 * {king.name}               the name on the badge: König Sascha I. Also {king.title} and {king.quote}
 * {king's}                  the genitive: Saschas, Agnes’
 * {king:der König|die Königin}   for a man, for a woman
 * {partner~Schatz|Majestät}      if really related to the guest of honour, if not
 * {König} {age} {ageWord} {AgeWord} {ageBavarian} {place} {captives}
 *
 * Choices may hold placeholders and other choices. A verse rhymes for every party if no line ends in a placeholder.
 */
export const PLACEHOLDER = /\{([\wö']+)(?:\.(name|title|quote))?\}/g;

/** Choices are settled first and names put in last, so that nothing a host has typed is ever read as a template. */
export function fillIn(template: string, party: Party, values: Record<string, string | number> = {}): string {
  const known: typeof values = { age: party.age, place: party.place, ...values };
  return settleChoices(template, party).replace(
    PLACEHOLDER,
    (whole, key: string, field?: 'name' | 'title' | 'quote') => {
      const person = party.people[key];
      if (person && !(key in known)) return field ? person[field] : calledOf(person);
      return String(known[key] ?? inflected(key, party) ?? whole);
    },
  );
}
