import { calledOf, type Party } from './description';
import { bavarianAge, genitive, numberWord } from './german';

const BRANCH = String.raw`((?:[^{}|]|\{[^{}|]*\})*)`;
const CHOICE = new RegExp(String.raw`\{(\w+)([:~])${BRANCH}\|${BRANCH}\}`);

/** Keeps one branch of each `{king:der|die}` and `{partner~Schatz|Majestät}`, the innermost first. */
export function settleChoices(template: string, { people }: Party): string {
  const choose = (_: string, id: string, kind: string, first: string, second: string) =>
    (kind === ':' ? !people[id]?.female : people[id]?.related) ? first : second;
  let text = template;
  while (CHOICE.test(text)) text = text.replace(CHOICE, choose);
  return text;
}

/** What the three in the towers are to the guest of honour. Each word fits "die drei …" and "deine …". */
function captivesWord({ people }: Party): string {
  const three = [people.captive1, people.captive2, people.captive3];
  const women = three.filter(({ female }) => female).length;
  if (three.every(({ related }) => related)) return ['Brüder', 'Geschwister', 'Geschwister', 'Schwestern'][women] ?? '';
  return women === three.length ? 'Freundinnen' : 'Freunde';
}

const WORDS: Record<string, ((party: Party) => string) | undefined> = {
  König: ({ people }) => (people.king.female ? 'Königin' : 'König'),
  ageWord: ({ age }) => numberWord(age),
  AgeWord: ({ age }) => numberWord(age).replace(/./, (first) => first.toUpperCase()),
  ageBavarian: ({ age }) => bavarianAge(age),
  captives: captivesWord,
};

/** The word for a placeholder that takes grammar, such as `König` or `king's`. */
export function inflected(placeholder: string, party: Party): string | undefined {
  const owner = placeholder.endsWith("'s") && party.people[placeholder.slice(0, -2)];
  return owner ? genitive(calledOf(owner)) : WORDS[placeholder]?.(party);
}
