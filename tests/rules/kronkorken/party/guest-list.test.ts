import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withListed } from '../../../../src/party/draft/casting';
import { soundsFemale } from '../../../../src/party/draft/first-names';
import { readGuestList } from '../../../../src/party/draft/guest-list';
import { gabisDraft } from './samples';

const namesIn = (text) => readGuestList(text).guests.map(({ name }) => name);
const THREE = ['Anna', 'Jörg Müller', 'Zoë'];

describe('a guest list', () => {
  it.each([
    ['lines', 'Anna\nJörg Müller\nZoë'],
    ['a sentence', 'Anna, Jörg Müller und Zoë.'],
    ['semicolons in one line', 'Anna; Jörg Müller; Zoë'],
    ['numbers and a heading', 'Gästeliste:\n\n1. Anna\n2) Jörg Müller\n3 Zoë'],
    ['bullets and emoji', '- Anna 🎉\n• Jörg Müller +1\n✅ Zoë 👍🏽'],
    ['an iPhone chat', '[04.01.27, 22:31:05] Gabi: Anna & Jörg Müller\n[04.01.27, 22:32:00] Tom: Zoë'],
    ['an Android chat', '04.01.27, 22:31 - Gabi: Anna\nJörg Müller\n04.01.27, 22:32 - Tom: Zoë'],
    ['a message', 'Zusagen bisher: Anna, Jörg Müller, Zoë'],
    ['a heading over a sentence', 'Gäste\nAnna, Jörg Müller und Zoë'],
    ['a column', 'Name\r\nAnna\r\nJörg Müller\r\nZoë\r\n'],
    ['numbered rows', '1\tAnna\n2\tJörg Müller\n3\tZoë'],
    ['first and last names', 'Name;Vorname;Tisch\n;Anna;1\nMüller;Jörg;2\n;Zoë;2'],
    [
      'a title above and a sum below',
      'Gabis 50.,,\n,,\nNr,Name,Essen\n1,Anna,ja\n2,"Jörg Müller",ja\n3,Zoë,\n,Summe,2',
    ],
    ['loose accents', 'Anna\nJo\u0308rg\u00a0Mu\u0308ller\nZoe\u0308'],
  ])('reads %s', (_, text) => expect(namesIn(text)).toEqual(THREE));

  it.each([
    'Kim – Grillfee: Heiß, oder? „Ja“',
    'Kim\tGrillfee\tHeiß, oder? „Ja“\tw',
    'Kim | Grillfee | Heiß, oder? „Ja“',
    'Spruch,Geschlecht,Name,Titel\n"Heiß, oder?\n„Ja“",w,Kim,Grillfee',
  ])('takes a title and a quote from %j', (text) => {
    expect(readGuestList(text).guests).toEqual([
      { name: 'Kim', female: true, title: 'Grillfee', quote: 'Heiß, oder? „Ja“' },
    ]);
  });

  it.each([
    ['phone numbers', 'Anna 0171 2345678\nJörg Müller - 089/998877\nZoë, +49 (171) 23 45 678, Du'],
    ['a mail’s recipients', 'Anna <anna@party.example>, "Müller, Jörg" <j.m@party.example>; Zoë; x@party.example'],
    ['columns of contacts', 'Anna\tanna@party.example\t0171 2345678\nJörg Müller\t\t089/123456\nZoë\t\t'],
    ['company', 'Anna (+1)\nJörg Müller mit Begleitung\nZoë (vielleicht)'],
    ['replies', 'Anna: ja\nBernd – kommt leider nicht\nJörg Müller - kommt\nDora ❌\nZoë\nEmil (abgesagt)'],
    ['columns of replies', 'Anna\tja\t2\nBernd\tnein\t0\nJörg Müller\tx\t1\nZoë\toffen\t'],
    ['a headed column of replies', 'Name;Zusage;Vegan\nAnna;ja;nein\nBernd;nein;\nJörg Müller;;\nZoë;ja;ja'],
  ])('keeps %s out of the game', (_, text) => {
    expect(readGuestList(text).guests.map(({ name, title, quote }) => name + title + quote)).toEqual(THREE);
  });

  it('keeps a nickname, and the numbers in a quote', () => {
    const quote = 'Seit 01.02.1977 um 08:15 dabei, 1000000 Prozent';
    expect(readGuestList(`Josef (Sepp): ${quote}`).guests).toMatchObject([{ name: 'Josef (Sepp)', quote }]);
  });

  it('believes a stated gender over its guess', () => {
    expect(readGuestList('Name;Anrede\nAndrea;Herr\nSascha;Frau').guests.map(({ female }) => female)).toEqual([
      false,
      true,
    ]);
    const women = ['Gabi', 'Dr. Karin Berg', 'Oma', 'Natascha', 'Miriam'];
    expect([...women, 'Uwe', 'Luca', 'Onkel Willi', 'Sascha'].filter(soundsFemale)).toEqual(women);
  });

  it('loses nobody to a stray quotation mark, and shows what it skipped', () => {
    expect(namesIn('Name;Spruch\nAnna;"Prost\nJörg Müller;Servus\nZoë;Hi')).toEqual(THREE);
    expect(readGuestList('Titel,Spruch\nFee,Prost')).toEqual({ guests: [], skipped: ['Fee Prost'] });
    expect(readGuestList('Gäste:\nAnna\n???').skipped).toEqual(['Gäste:', '???']);
  });

  it('reads the same through any stray space and line ending', async () => {
    const litter = fc.constantFrom('', ' ', '  ', '\u00a0', '\u200b', '\u200e');
    const property = fc.property(
      litter,
      litter,
      fc.constantFrom('\n', '\r\n', '\r', '\n\n', ', ', ',\n'),
      (before, after, between) => {
        expect(namesIn(`\ufeff${THREE.map((name) => before + name + after).join(between)}`)).toEqual(THREE);
      },
    );
    await fc.assert(property);
  });

  it('gives only names with a letter, whatever is pasted', async () => {
    const piece = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('\n', '\t', ';', ',', '"', 'Name', ' – ', ': '),
    );
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) =>
        namesIn(pieces.join('')).every((name) => /\p{L}/u.test(name)),
      ),
    );
  });
});

describe('inviting a list', () => {
  const listed = (text) => readGuestList(text).guests;

  it('adds nobody twice, but keeps two of one name', () => {
    const once = withListed(gabisDraft(0), listed('gabi, Anna, Anna')).draft;
    expect(once.guests.map(({ name }) => name)).toEqual(['Anna', 'Anna']);
    expect(withListed(once, listed('Anna, Anna, Bernd')).fresh.map(({ name }) => name)).toEqual(['Bernd']);
  });

  it('adds nobody if they would be more than 60', () => {
    const draft = gabisDraft(59);
    expect(withListed(draft, listed('Anna')).draft.guests).toHaveLength(60);
    expect(withListed(draft, listed('Anna, Bernd'))).toMatchObject({ fits: false, draft });
  });
});
