import type { Paint, Path, Pixels } from './pixels';

/** Five rows high. */
// biome-ignore format: a font
const GLYPHS: Record<string, string> = {
  A: ' # |# #|###|# #|# #', B: '## |# #|## |# #|## ', C: ' ##|#|#|#| ##', D: '## |# #|# #|# #|## ',
  E: '###|#|##|#|###', F: '###|#|##|#|#', G: ' ###|#|# ##|#  #| ###', H: '# #|# #|###|# #|# #', I: '#|#|#|#|#',
  J: '  #|  #|  #|# #| #', K: '# #|# #|##|# #|# #', L: '#  |#|#|#|###', M: '#   #|## ##|# # #|#   #|#   #',
  N: '#  #|## #|# ##|#  #|#  #', O: ' ## |#  #|#  #|#  #| ## ', P: '## |# #|##|#|#', Q: ' ## |#  #|#  #|# #| # #',
  R: '## |# #|##|# #|# #', S: ' ##|#| #|  #|##', T: '###| #| #| #| #', U: '# #|# #|# #|# #|###',
  V: '# #|# #|# #|# #| #', W: '#   #|#   #|# # #|## ##|#   #', X: '# #|# #| #|# #|# #', Y: '# #|# #| #| #| #',
  Z: '###|  #| #|#|###', Ä: '# #| #|# #|###|# #', Ö: '#  #| ##|#  #|#  #| ##', Ü: '# #||# #|# #|###',
  0: '###|# #|# #|# #|###', 1: ' #|##| #| #| #', 2: '###|  #|###|#|###', 3: '###|  #| ##|  #|###',
  4: '# #|# #|###|  #|  #', 5: '###|#|###|  #|###', 6: '###|#|###|# #|###', 7: '###|  #| #| #| #',
  8: '###|# #|###|# #|###', 9: '###|# #|###|  #|###', '!': '#|#|#||#', '?': '## |  #| #|| #', '-': '  ||##', ' ': ' ',
};

/** A name may hold any letter: one with an accent loses it, and any other that the font lacks leaves a gap. */
const glyphOf = (letter: string) => GLYPHS[letter] ?? GLYPHS[letter.normalize('NFD').charAt(0)] ?? ' ';
const advanceOf = (letter: string) => (glyphOf(letter).split('|')[0]?.length ?? 0) + 1;

/** Writes capitals centred on x, with their tops at y. */
export function write(p: Pixels, paint: Paint, text: string, x: number, y: number, size = 1): void {
  const width = [...text].reduce((sum, letter) => sum + advanceOf(letter), -1);
  let pen = 0;
  const spell = () => {
    for (const letter of text) {
      p.pattern(glyphOf(letter), { '#': paint }, pen, 0);
      pen += advanceOf(letter);
    }
  };
  p.at(Math.round(x - (width * size) / 2), y, spell, size);
}

/** Strokes on a grid of 13 by 13. 吹牛 is the dice game, 台北 Taipei, and 酒 liquor. */
// biome-ignore format: one character a line
const HANZI = {
  吹: [[0, 3, 3, 3, 3, 9, 0, 9, 0, 3], [7, 0, 5, 5], [7, 3, 12, 3, 11, 5], [8, 5, 8, 8, 4, 12], [8, 8, 12, 12]],
  牛: [[3, 0, 1, 5], [3, 3, 11, 3], [0, 8, 12, 8], [6, 0, 6, 12]],
  台: [[5, 0, 1, 5, 11, 5], [9, 2, 12, 6], [2, 8, 10, 8, 10, 12, 2, 12, 2, 8]],
  北: [[4, 0, 4, 12], [0, 4, 4, 4], [0, 10, 4, 8], [8, 0, 8, 12, 12, 12, 12, 10], [12, 3, 8, 6]],
  酒: [[0, 1, 1, 2], [0, 5, 1, 6], [0, 12, 2, 8], [4, 0, 12, 0], [4, 3, 12, 3, 12, 12, 4, 12, 4, 3], [7, 0, 7, 6, 6, 7], [9, 0, 9, 7, 11, 7], [4, 9, 12, 9]],
} satisfies Record<string, Path[]>;

export type Hanzi = keyof typeof HANZI;

export function brushHanzi(p: Pixels, paint: Paint, character: Hanzi, x: number, y: number): void {
  p.at(x, y, () => {
    for (const stroke of HANZI[character]) p.line(paint, stroke);
  });
}
