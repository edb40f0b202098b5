interface Numerals {
  ones: readonly string[];
  teens: readonly string[];
  tens: readonly string[];
  and: string;
}

const words = (list: string) => list.split(' ');

const HIGH_GERMAN: Numerals = {
  ones: words(' ein zwei drei vier fünf sechs sieben acht neun'),
  teens: words('zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn'),
  tens: words('  zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig hundert'),
  and: 'und',
};

const BAVARIAN: Numerals = {
  ones: words(' oan zwoa drei vier fünf sechs siem acht nein'),
  teens: words('zehne elfe zwölfe dreizehne vierzehne fuchzehne sechzehne siebzehne achtzehne neinzehne'),
  tens: words('  zwanzge dreißge vierzge fuchzge sechzge siebzge achtzge neinzge hundert'),
  and: 'a',
};

function spell(number: number, { ones, teens, tens, and }: Numerals): string {
  const [ten, one] = [Math.floor(number / 10), number % 10];
  return (ten === 1 ? teens[one] : `${one ? `${ones[one]}${and}` : ''}${tens[ten]}`) ?? '';
}

/** From 10 to 100: "zweiundfünfzig". */
export const numberWord = (number: number) => spell(number, HIGH_GERMAN);

/** As in "Wer vierzge werd", from 10 to 100: "zwoaafuchzge" is written "zwoarafuchzge". */
export const bavarianAge = (age: number) => spell(age, BAVARIAN).replace('zwoaa', 'zwoara');

/** A name that ends in an s sound takes an apostrophe instead of another s. */
export function genitive(name: string): string {
  return /(?:[sßxz]|ce)$/i.test(name) ? `${name}’` : `${name}s`;
}
