import { pack, unpack } from './packing';
import { tidyPastedCode } from './pasted-text';

/**
 * A save code is `PA1-<game id>(<base64 of the deflated save>)`. The closing bracket shows that nothing was cut
 * off, and deflate's checksum shows that nothing was changed.
 */
export const MAX_CODE_BYTES = 1_000_000;
/** A pasted chat may hold several codes. Only the first so many of this game's are tried. */
const MOST_CODES = 20;

export type CodeProblem = 'empty' | 'tooLarge' | 'notACode' | 'cutOff' | 'otherGame' | 'altered';
export type CodeReading = { ok: true; text: string } | { ok: false; problem: CodeProblem };

const refuse = (problem: CodeProblem): CodeReading => ({ ok: false, problem });

export function packCode(gameId: string, text: string): string {
  return `PA1-${gameId}(${pack(new TextEncoder().encode(text))})`;
}

/** Takes the first intact code of this game, whatever stands around it. */
export function unpackCode(gameId: string, pasted: string): CodeReading {
  if (new Blob([pasted]).size > MAX_CODE_BYTES) return refuse('tooLarge');
  const text = tidyPastedCode(pasted);
  if (!text) return refuse('empty');

  const [, ...codes] = text.split(/PA1-/i);
  if (codes.length === 0) return refuse(/[A-Za-z0-9+/]{16}\)/.test(text) ? 'cutOff' : 'notACode');
  const opening = `${gameId}(`;
  const readings = codes
    .filter((code) => opening.startsWith(code.slice(0, opening.length).toLowerCase()))
    .slice(0, MOST_CODES)
    .map((code) => readBody(code.slice(opening.length)));
  return readings.find((reading) => reading.ok) ?? readings[0] ?? refuse('otherGame');
}

function readBody(rest: string): CodeReading {
  const end = rest.indexOf(')');
  if (end < 1) return refuse('cutOff');
  const bytes = unpack(rest.slice(0, end), MAX_CODE_BYTES);
  return typeof bytes === 'string' ? refuse(bytes) : { ok: true, text: new TextDecoder().decode(bytes) };
}
