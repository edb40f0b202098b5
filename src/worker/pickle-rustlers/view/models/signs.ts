import type { Ink, Sculpt, Triple } from '../kit/sculpt';

/** Each capital is a few strokes between nine points, which are numbered as on a calculator's keys. */
// biome-ignore format: a table
const CAPITALS: Record<string, string> = {
  A: '1793 46', B: '1785 4631', C: '9713', D: '178621', E: '9713 45', G: '971365', H: '17 39 46', I: '28', J: '9314',
  K: '17 943', L: '713', M: '17593', N: '1739', O: '17931', P: '17964', R: '179643', S: '974631', T: '79 28', U: '7139',
};
/** In shares of a capital's height. */
const LETTER = { width: 0.55, advance: 0.9, stroke: 0.2 };

function stroke(sculpt: Sculpt, from: number, to: number, ink: Ink): void {
  const across = (key: number) => (((key - 1) % 3) - 1) * (LETTER.width / 2);
  const up = (key: number) => (Math.floor((key - 1) / 3) - 1) / 2;
  const [wide, high] = [across(to) - across(from), up(to) - up(from)];
  const at = [across(from) + wide / 2, up(from) + high / 2, 0] as const;
  sculpt.within({ at, turn: [0, 0, Math.atan2(high, wide)] }, () =>
    sculpt.panel([0, 0, 0], Math.hypot(wide, high) + LETTER.stroke, LETTER.stroke, ink),
  );
}

/** A sign painter's capitals, centred on a point and facing +z. */
export function paintWords(sculpt: Sculpt, words: string, at: Triple, height: number, ink: Ink): void {
  sculpt.within({ at, size: height }, () => {
    for (const [column, letter] of [...words].entries()) {
      sculpt.within({ at: [(column - (words.length - 1) / 2) * LETTER.advance, 0, 0] }, () => {
        for (const keys of CAPITALS[letter]?.split(' ') ?? []) {
          for (let key = 1; key < keys.length; key++) stroke(sculpt, Number(keys[key - 1]), Number(keys[key]), ink);
        }
      });
    }
  });
}
