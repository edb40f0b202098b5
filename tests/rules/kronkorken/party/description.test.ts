import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { castByLot } from '../../../../src/party/draft/casting';
import { newGuest, withGuest } from '../../../../src/party/draft/draft';
import { partyOf } from '../../../../src/party/draft/party-of';
import { problemsOf } from '../../../../src/party/draft/problems';
import { MARKS } from '../../../../src/party/file/marks';
import { fileNameOf, partyFile, readPartyFile } from '../../../../src/party/file/party-file';
import { shareOutCaps } from '../../../../src/shared/kronkorken/party/caps';
import { ROLES } from '../../../../src/shared/kronkorken/party/description';
import { bavarianAge, genitive, numberWord } from '../../../../src/shared/kronkorken/party/german';
import { HOUSE_PARTY } from '../../../../src/shared/kronkorken/party/house-party';
import { LIMITS } from '../../../../src/shared/kronkorken/party/limits';
import { fillIn } from '../../../../src/shared/kronkorken/party/template';
import { createRng } from '../../../../src/shared/runtime/random';
import { gabisDraft } from './samples';

const named = (name, draft = gabisDraft(3)) => withGuest(draft, 0, { name });
const nasty = fc
  .array(
    fc.constantFrom(
      '</script>',
      '<!--',
      '<img src=x>',
      '{king}',
      '{king:a|b}',
      '$&',
      "'",
      '"',
      '\\',
      '`',
      MARKS.page,
      'ü',
      '🎉',
    ),
    { minLength: 1, maxLength: 5 },
  )
  .map((pieces) => pieces.join(''));

describe('German', () => {
  const line =
    "{king:Der|Die} {König} von {place} wird {ageWord}. {king's} {captives} und {elder~{elder:Papa|Mama}|{elder}} feiern.";

  it('follows the person', () => {
    expect(fillIn(line, HOUSE_PARTY)).toBe(
      'Der König von Haumdaucher wird vierzig. Saschas Schwestern und Papa feiern.',
    );
    const agnes = named('Agnes Huber', gabisDraft(3, { age: ' 67 Jahre' }));
    expect(fillIn(line, partyOf(agnes))).toBe(
      'Die Königin von Oberpfaffing wird siebenundsechzig. Agnes’ Freundinnen und Korbinian feiern.',
    );
    const family = ['captive1', 'captive2', 'captive3'].reduce(
      (draft, role, index) => withGuest(draft, index + 1, { role }),
      agnes,
    );
    expect(fillIn('{captives}', partyOf(family))).toBe('Geschwister');
  });

  it('spells ages and genitives', () => {
    expect([18, 21, 30, 77, 100].map(numberWord)).toEqual([
      'achtzehn',
      'einundzwanzig',
      'dreißig',
      'siebenundsiebzig',
      'hundert',
    ]);
    expect([18, 40, 52, 65].map(bavarianAge)).toEqual(['achtzehne', 'vierzge', 'zwoarafuchzge', 'fünfasechzge']);
    expect(['Gabi', 'Max', 'Fritz', 'Alice'].map(genitive)).toEqual(['Gabis', 'Max’', 'Fritz’', 'Alice’']);
  });

  it("never reads a host's text as a template", async () => {
    await fc.assert(
      fc.property(
        nasty,
        (place) => fillIn('{king:in {place}|in {place}}', partyOf(gabisDraft(0, { place }))) === `in ${place}`,
      ),
    );
  });
});

describe('the Kronkorken for an age', () => {
  const weights = { a: 2, b: 1, c: 1, d: 5, e: 5, f: 10, g: 5 };

  it('are the weights themselves when those add up', () => expect(shareOutCaps(weights, 29)).toEqual(weights));

  it('add up, with at least one each', () => {
    for (let total = 7; total <= 100; total++) {
      const shares = Object.values(shareOutCaps(weights, total));
      expect([shares.reduce((sum, share) => sum + share), Math.min(...shares) >= 1]).toEqual([total, true]);
    }
  });
});

describe('a draft', () => {
  it('gives everyone a place, a title and a quote, and every role a player', async () => {
    const property = fc.property(fc.integer({ min: 0, max: 60 }), fc.nat(), fc.boolean(), (count, seed, lots) => {
      const draft = lots ? castByLot(gabisDraft(count), createRng(seed)) : gabisDraft(count);
      const { people } = partyOf(draft);
      expect(problemsOf(draft)).toEqual([]);
      expect(Object.keys(people)).toEqual(expect.arrayContaining([...ROLES]));
      expect(Object.values(people).filter(({ name }) => name.startsWith('Gast'))).toHaveLength(count);
      const isWhole = ({ title, quote }) =>
        title && quote && !/[{|}]/.test(title + quote) && title.length <= LIMITS.title;
      expect(Object.values(people).filter((person) => !isWhole(person))).toEqual([]);
    });
    await fc.assert(property, { numRuns: 40 });
  });

  it.each([
    [named(' '), /keinen Namen/],
    [gabisDraft(0, { age: 'fünfzig' }), /ganze Zahl von 18 bis 100/],
    [gabisDraft(0, { age: '17' }), /18 bis 100/],
    [gabisDraft(61), /61 Gäste, 60 passen/],
    [withGuest(gabisDraft(1), 1, { quote: 'x'.repeat(161) }), /Spruch von „Gast100“ hat 161 Zeichen, 160 passen/],
    [withGuest(gabisDraft(1), 1, { name: 'J\ufffdrg' }), /Umlaut/],
    [gabisDraft(0, { lines: `kurz\n\n${'x'.repeat(200)}` }), /2\. Anekdote hat 200/],
    [gabisDraft(0, { guests: [newGuest(1, { name: 'A', role: 'king' })] }), /doppelt besetzt/],
  ])('names what is wrong: %#', (draft, problem) => expect(problemsOf(draft)[0].text).toMatch(problem));
});

describe("a party's file", () => {
  const template = `<title>${MARKS.title}</title>${MARKS.page}<script id="engine">${MARKS.engine}</script>`;

  it('keeps all text as text, and opens again as it was', async () => {
    const property = fc.property(nasty, nasty, (name, quote) => {
      const draft = withGuest(named(name), 1, { quote });
      const html = partyFile(template, draft);
      expect(html.match(/<[^>]*>/g)).toHaveLength(8);
      expect(readPartyFile(html)).toEqual({ ok: true, data: draft });
      const scope = {};
      new Function('globalThis', html.split('<script id="engine">')[1].replace('</script>', ''))(scope);
      expect(scope.kronkorkenParty.people.guest1.quote).toBe(quote);
    });
    await fc.assert(property);
  });

  it.each([
    ['<h1>Hallo</h1>', 'foreign'],
    [partyFile(template, gabisDraft()).slice(0, 900), 'damaged'],
    [partyFile(template, withGuest(gabisDraft(1), 1, { look: { outfit: 'dirndl' } })), 'damaged'],
    [partyFile(template, withGuest(gabisDraft(1), 1, { photo: 'https://party.example/x.png' })), 'damaged'],
    [partyFile(template, gabisDraft()).replace('"version":1', '"version":2'), 'newer'],
  ])('is refused if it is not whole: %#', (html, problem) =>
    expect(readPartyFile(html)).toEqual({ ok: false, problem }),
  );

  it('has a save and a name of its own', () => {
    const keys = [partyOf(gabisDraft()), partyOf(gabisDraft(0, { id: 'other12' })), HOUSE_PARTY].map(
      ({ saveKey }) => saveKey,
    );
    expect(new Set([...keys, partyOf(named('Hans')).saveKey]).size).toBe(4);
    expect(partyOf(named(' gabi Huber')).saveKey).toBe(keys[0]);
    expect(fileNameOf(named('Jörg'))).toBe('jorgs-50.html');
  });
});
