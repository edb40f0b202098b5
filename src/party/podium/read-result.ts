import { strFromU8 } from 'fflate';
import * as v from 'valibot';
import { tidyName } from '../../main/runtime/share/picture';
import { GREETING_LETTERS, SIGNATURE_LETTERS } from '../../shared/kronkorken/party/limits';
import { FEATS, PODIUM_HASH, RESULT_VERSION, type Result } from '../../shared/kronkorken/party/result-code';
import { unpack } from '../../shared/runtime/packing';
import { tidyPastedCode } from '../../shared/runtime/pasted-text';
import { mostPoints } from '../../worker/kronkorken/rules/certificate';

const MOST_BYTES = 4000;
/** A list that is handed on puts this, which no code holds, before each namesake who is somebody else. */
export const APART_MARK = '_';

export const REFUSALS = {
  damaged: 'Dieser Code ist beschädigt oder abgeschnitten. Scanne die Urkunde noch einmal.',
  foreign: 'Dieses Ergebnis stammt von einer anderen Party und zählt hier nicht.',
  newer: 'Dieses Ergebnis stammt aus einer neueren Fassung des Spiels. Lade diese Seite neu.',
  impossible: 'So viele Punkte gibt es im ganzen Reich nicht. Netter Versuch!',
};
export type Refusal = keyof typeof REFUSALS;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const fields = v.tuple([
  whole,
  v.string(),
  whole,
  v.string(),
  v.string(),
  whole,
  v.pipe(whole, v.maxValue(1000)),
  whole,
  v.array(whole),
]);

function contentOf(code: string): unknown {
  const bytes = unpack(code.replace(APART_MARK, ''), MOST_BYTES);
  try {
    return typeof bytes === 'string' ? undefined : JSON.parse(strFromU8(bytes));
  } catch {
    return undefined;
  }
}

export function readResult(code: string, partyId: string): Result | Refusal {
  const content = contentOf(code);
  if (Array.isArray(content) && content[0] > RESULT_VERSION) return 'newer';
  const parsed = v.safeParse(fields, content);
  if (!parsed.success) return 'damaged';
  const [, party, run, name, greeting, points, accuracy, seconds, counts] = parsed.output;
  if (party !== partyId) return 'foreign';
  if (points > mostPoints()) return 'impossible';
  const feats = Object.fromEntries(FEATS.map((feat, index) => [feat, counts[index] ?? 0])) as Result['feats'];
  return {
    party,
    run,
    name: tidyName(name, SIGNATURE_LETTERS),
    greeting: tidyName(greeting, GREETING_LETTERS),
    points,
    accuracy,
    seconds,
    feats,
  };
}

/** Every code in an address, or in pasted messages with any number of links. */
export function codesIn(text: string, partyId: string): string[] {
  const [before = '', ...links] = text.replace(/%23podium%3D/gi, `${PODIUM_HASH}=`).split(`${PODIUM_HASH}=`);
  return (links.length > 0 ? links : [before]).flatMap((link) => {
    // A chat may have broken a code into lines, or put words after it: it ends where it first reads whole.
    const pieces = link.trim().split(/\s+/, 12);
    const readings = pieces.map(
      (_, index) =>
        /^[\w+/.]*/
          .exec(tidyPastedCode(pieces.slice(0, index + 1).join('')))?.[0]
          .split('.')
          .filter(Boolean) ?? [],
    );
    const codes =
      readings.find((reading) => reading.every((code) => readResult(code, partyId) !== 'damaged')) ?? readings[0] ?? [];
    return codes.length > 0 ? codes : [''];
  });
}
