import * as fc from 'fast-check';
import { strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { awardsOf } from '../../../../src/party/podium/awards';
import { programmeOf } from '../../../../src/party/podium/programme';
import { codesIn, readResult } from '../../../../src/party/podium/read-result';
import { standingsOf, withResult } from '../../../../src/party/podium/standings';
import { FEATS, podiumLink, resultCode } from '../../../../src/shared/kronkorken/party/result-code';
import { pack } from '../../../../src/shared/runtime/packing';

const NO_FEATS = Object.fromEntries(FEATS.map((feat) => [feat, 0]));
const result = (own = {}) => ({
  party: 'gabi123',
  run: 1,
  name: 'Anna',
  greeting: '',
  points: 9000,
  accuracy: 800,
  seconds: 1200,
  feats: NO_FEATS,
  ...own,
});
const anyResult = fc
  .record({
    run: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
    name: fc.constantFrom('Anna', 'Jörg', 'Zoë 🎉', '<b>Bernd</b>', ''),
    greeting: fc.constantFrom('', 'Alles Gute, „Gabi“!'),
    points: fc.constantFrom(0, 9000, 11_750),
    accuracy: fc.constantFrom(0, 500, 1000),
    seconds: fc.constantFrom(0, 900, 1500),
    feats: fc.record(Object.fromEntries(FEATS.map((feat) => [feat, fc.nat(3)]))),
  })
  .map(result);
const someResults = fc.uniqueArray(anyResult, { selector: ({ run }) => run, maxLength: 25 });
const scanned = (results) => results.reduce((entries, next) => withResult(entries, next).entries, []);
const read = (text) => codesIn(text, 'gabi123').map((code) => readResult(code, 'gabi123'));
const linkOf = (...results) => podiumLink('https://party.example/', results.map(resultCode));

describe("a result's code", () => {
  it('arrives whole', () =>
    fc.assert(fc.property(anyResult, (sent) => void expect(read(linkOf(sent))).toEqual([sent]))));

  it('of the first format still reads', () => {
    expect(read('eNqLNtRRSk9MyjQ0MlbSAbId8/ISlXSUAoryi0sUlXQsDQwMdCyA2NAISEQb6RigQMPYWAAPRw8W')).toEqual([
      result({ greeting: 'Prost!', feats: { ...NO_FEATS, falls: 2, encores: 1 } }),
    ]);
  });

  it('is never taken for another result when a letter is changed or the end is lost', async () => {
    const property = fc.property(anyResult, fc.nat(), fc.constantFrom('A', 'z', '7', ''), (sent, at, letter) => {
      const code = resultCode(sent);
      const index = at % code.length;
      expect(['damaged', sent]).toContainEqual(
        readResult(code.slice(0, index) + letter + code.slice(index + 1), 'gabi123'),
      );
      expect(readResult(code.slice(0, index), 'gabi123')).toBe('damaged');
    });
    await fc.assert(property);
  });

  it('is refused with the reason', () => {
    expect(read(linkOf(result({ party: 'sasch40' }), result({ points: 11_751 })))).toEqual(['foreign', 'impossible']);
    expect(read(pack(strToU8('[2]')))).toEqual(['newer']);
    expect(read('https://party.example/#podium=')).toEqual(['damaged']);
  });

  it('is found in what people paste', () => {
    const [anna, bernd] = [result(), result({ run: 2, name: 'Bernd' })];
    const link = linkOf(anna);
    for (const text of [
      `Hier: ${link}. Bis gleich`,
      `„${link}“`,
      `${link.slice(0, 60)}\n ${link.slice(60)} danke`,
      encodeURIComponent(link),
    ]) {
      expect(read(text)).toEqual([anna]);
    }
    expect(read(`[04.01.27, 22:31] Anna: ${link}\n[04.01.27, 22:33] Bernd: ${linkOf(bernd)}`)).toEqual([anna, bernd]);
  });
});

describe('the standings', () => {
  it('break ties by accuracy and then by time, where an unknown time comes last', () => {
    const results = [
      { seconds: 0 },
      {},
      { seconds: 900 },
      { accuracy: 801, seconds: 5000 },
      { points: 9001, accuracy: 0 },
      {},
    ];
    const standings = standingsOf(results.map((own, run) => result({ ...own, run, name: `Gast ${run}` })));
    expect(standings.map(({ run, place }) => [run, place])).toEqual([
      [4, 1],
      [3, 2],
      [2, 3],
      [1, 4],
      [5, 4],
      [0, 6],
    ]);
  });

  it('are the same however often and in whatever order the codes are scanned', async () => {
    const scores = (results) =>
      standingsOf(scanned(results))
        .map(({ name, points, accuracy, seconds, place }) => `${[place, name, points, accuracy, seconds]}`)
        .sort();
    await fc.assert(
      fc.property(
        someResults,
        (results) => void expect(scores([...results].reverse().concat(results))).toEqual(scores(results)),
      ),
    );
  });

  it("keep a guest's best game and last line", () => {
    const first = scanned([result({ greeting: 'Prost!' })]);
    expect(withResult(first, result({ greeting: 'Prost!' })).outcome).toBe('again');
    expect(withResult(first, result({ run: 2, points: 100 })).outcome).toBe('worse');
    const { entries, outcome } = withResult(first, result({ run: 2, name: 'anna ', points: 9500 }));
    expect([outcome, standingsOf(entries)]).toMatchObject(['better', [{ points: 9500, greeting: 'Prost!' }]]);
  });

  it('count one game once under two names, and two namesakes twice when told', () => {
    expect(standingsOf(scanned([result(), result({ name: 'Bernd' })]))).toMatchObject([{ name: 'Bernd' }]);
    expect(standingsOf(scanned([result(), result({ run: 2, apart: true })]))).toHaveLength(2);
  });
});

describe('the ceremony', () => {
  it('calls third, second and first, and leaves nobody without a prize', async () => {
    const property = fc.property(someResults, (results) => {
      const standings = standingsOf(results.map((one) => ({ ...one, name: `Gast ${one.run}` })));
      const programme = programmeOf(standings);
      const places = programme.filter(({ kind }) => kind === 'medal').map(({ winner }) => winner.place);
      expect(places).toEqual([...places].sort().reverse());
      expect(new Set(programme.flatMap(({ winner }) => winner ?? []))).toEqual(new Set(standings));
    });
    await fc.assert(property);
  });

  it('gives an award for what a guest really did', () => {
    const guests = [0, 7, 3].map((falls, run) => result({ run, name: `Gast ${run}`, feats: { ...NO_FEATS, falls } }));
    expect(awardsOf(standingsOf(guests))[0]).toMatchObject({
      winner: { run: 1 },
      reason: expect.stringContaining('7-mal abgestürzt'),
    });
  });
});
