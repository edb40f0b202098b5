import type { Party, Person } from './description';
import { bavarianAge, genitive, numberWord } from './german';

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
const BRANCH = String.raw`((?:[^{}|]|\{[^{}|]*\})*)`;
const CHOICE = new RegExp(String.raw`\{(\w+)([:~])${BRANCH}\|${BRANCH}\}`);
const PLACEHOLDER = /\{([\wö]+)(?:\.(name|title|quote)|('s))?\}/g;

export const calledOf = ({ called, name }: Person) => called ?? name;

/** What the three in the towers are to the guest of honour. Each word fits "die drei …" and "deine …". */
function captivesWord({ people }: Party): string {
  const three = [people.captive1, people.captive2, people.captive3];
  const women = three.filter(({ female }) => female).length;
  if (three.every(({ related }) => related)) return ['Brüder', 'Geschwister', 'Geschwister', 'Schwestern'][women] ?? '';
  return women === three.length ? 'Freundinnen' : 'Freunde';
}

const WORDS: Record<string, ((party: Party) => string | number) | undefined> = {
  König: ({ people }) => (people.king.female ? 'Königin' : 'König'),
  age: ({ age }) => age,
  ageWord: ({ age }) => numberWord(age),
  AgeWord: ({ age }) => numberWord(age).replace(/./, (first) => first.toUpperCase()),
  ageBavarian: ({ age }) => bavarianAge(age),
  place: ({ place }) => place,
  captives: captivesWord,
};

/** Choices are settled first and names put in last, so that nothing a host has typed is ever read as a template. */
export function fillIn(template: string, party: Party, values: Record<string, string | number> = {}): string {
  const choose = (_: string, id: string, kind: string, first: string, second: string) => {
    const person = party.people[id];
    return (kind === ':' ? !person?.female : person?.related) ? first : second;
  };
  let text = template;
  while (CHOICE.test(text)) text = text.replace(CHOICE, choose);
  return text.replace(PLACEHOLDER, (whole, key: string, field?: 'name' | 'title' | 'quote', owns?: string) => {
    const person = party.people[key];
    if (key in values || !person) return String(values[key] ?? WORDS[key]?.(party) ?? whole);
    if (field) return person[field];
    return owns ? genitive(calledOf(person)) : calledOf(person);
  });
}
