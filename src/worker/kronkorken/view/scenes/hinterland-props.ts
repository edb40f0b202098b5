import type { Box } from '../../../../shared/kronkorken/layout';
import { GOLD, INK, tone, WHITE } from '../pixels/colour';
import { write } from '../pixels/lettering';
import { fraction, noise, times } from '../pixels/noise';
import { boards, bricks, cloth, metal, rough, round, SHADE, shaded, shingles, timber } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { barrel, IRON } from '../props/furniture';
import { confettiTrace } from '../props/items';
import { OAK } from '../props/masonry';
import { boulder, bush, flowers } from '../props/nature';

export function signpost(p: Pixels, [x, y, width, height]: Box, lines: readonly string[], footY: number): void {
  const [middle, tip] = [x + width / 2, x + width];
  p.oval(SHADE, middle + 9, footY, 13, 2);
  p.edged(() => p.rect(timber(OAK, true), middle - 2, y - 3, 4, footY - y + 3));
  p.edged(() =>
    p.poly(rough(0xf0c478, 2, 0.5), [x, y, tip - 6, y, tip, y + height / 2, tip - 6, y + height, x, y + height]),
  );
  lines.forEach((line, index) => {
    write(p, 0x3c2010, line, middle - 2, y + 2 + index * 7);
  });
}

/** The lower left corner of each window, from the hut's door step. */
export const HUT_WINDOWS = [
  [-21, -7],
  [12, -7],
  [-12, -27],
  [5, -27],
] as const;

export function hut(p: Pixels, x: number, y: number): void {
  const logs = shaded(0xa86434, (atX, atY) => (atY % 4 === 0 ? -2 : 0.6 - (atY & 3) * 0.4 + noise(atX / 6, atY) * 0.6));
  p.at(x, y, () => {
    p.poly(SHADE, [-28, 0, 28, -6, 52, 2, 0, 6]);
    p.edged(() => p.rect(bricks(0xb0a0a0, 4, 3), 12, -50, 7, 16));
    p.edged(() => p.poly(logs, [-28, 0, -28, -30, 0, -45, 28, -30, 28, 0]));
    p.rect(rough(0xf8ecd8), -28, -18, 56, 14);
    p.rect(bricks(0xa098a0, 6, 3), -28, -4, 56, 4);
    p.line(SHADE, [-28, -27, 0, -42, 28, -27], 2);
    p.edged(() => p.line(shingles(0x8a6a68), [-34, -28, 0, -46, 34, -28], 5));
    p.edged(() => p.rect(boards(0x7a4424, 3), -4, -15, 9, 15));
    for (const [left, foot] of HUT_WINDOWS) p.edged(() => p.rect(0x2f7a48, left - 3, foot - 7, 13, 7));
    p.edged(() => p.rect(boards(0xc08040, 3), -30, -23, 60, 5));
    times(7, (box) => {
      bush(p, box * 8 - 24, -21, 4, 0x3f8a3a);
      flowers(p, box * 8 - 24, -20, 0xff4058);
    });
  });
}

/** The thief's trace: the hut's visitors' book, under its own little roof. */
export function hutBook(p: Pixels, x: number, y: number): void {
  p.edged(() => {
    p.rect(timber(OAK, true), x - 1, y - 12, 3, 12);
    p.rect(boards(0x7a4424, 4), x - 9, y - 22, 19, 12);
    p.line(shingles(0xb8482e), [x - 11, y - 21, x, y - 26, x + 11, y - 21], 3);
  });
  p.pattern(
    'wwwwww wwwwww|wkkkkwswkkkww|wwwwwwswwwwww|wkkkwwswkkwww|wwwwwwswwwwww|rrrrrrrrrrrrr',
    { w: WHITE, k: 0x6a5a80, s: 0xc8b890, r: 0xc03040 },
    x - 6,
    y - 18,
  );
  confettiTrace(p, x, y - 2);
}

export function tent(p: Pixels, x: number, y: number): void {
  p.oval(SHADE, x + 8, y, 26, 4);
  p.edged(() => p.poly(cloth(0xf08030, 2), [x - 20, y, x - 2, y - 26, x + 2, y - 26, x + 20, y]));
  p.poly(0x582818, [x - 7, y, x, y - 20, x + 7, y]);
}

export function cow(p: Pixels, x: number, y: number, beat: number): void {
  const chew = Math.floor(beat * 2) % 2;
  const hide = (atX: number, atY: number, _across: number, down: number) =>
    tone(noise(atX / 5, atY / 5) > 0.1 ? 0xa86434 : 0xf8e4cc, down > 0.7 ? -2 : down < 0.2 ? 1 : 0);
  p.oval(SHADE, x + 6, y, 19, 2.5);
  p.at(x, y, () => {
    p.edged(() => {
      for (const leg of [-8, -4, 7, 11]) p.rect(0xd8c0b0, leg, -8, 3, 8);
      p.line(0x8a5028, [14, -18, 17 + Math.sin(beat) * 2, -8]);
      p.oval(hide, 3, -13, 13, 7);
    });
    p.edged(() => {
      p.line(WHITE, [-16, -25, -14, -22, -8, -22, -6, -25]);
      p.oval(round(0xa86434), -11, -17, 5, 6);
      p.oval(0xf8b0a8, -11 + chew * 0.8, -12, 4.5, 2.6);
    });
    p.pattern('#   #|||| # #', { '#': INK }, -13, -18);
    p.rect(metal(GOLD), -12, -8, 3, 3);
  });
}

/** Looks out of its burrow now and then, and stays up for whoever greets it. */
export function marmot(p: Pixels, x: number, y: number, height: number): void {
  p.oval(0x302018, x, y, 8, 3);
  const rows = ' b   b| bbbbb|bkbbbkb|bbbkbbb|bbcwcbb| bcccb|bbcccbb|dbcccbd|bbcccbb|bbcccbb|bbcccbb'.split('|');
  const shown = rows.slice(0, Math.max(1, Math.round(height * rows.length)));
  p.edged(() =>
    p.pattern(shown.join('|'), { b: 0xb07840, c: 0xf0d0a0, d: 0x6a4020, k: INK, w: WHITE }, x - 3, y - shown.length),
  );
  for (const side of [-8, 7]) boulder(p, x + side, y + 4, 4);
}

/** From the summit down to the right, with beer going up. */
const CABLE = { from: [80, 8], slope: 0.2 } as const;
const cableY = (x: number) => CABLE.from[1] + (x - CABLE.from[0]) * CABLE.slope;

export function cable(p: Pixels): void {
  p.line(0x403050, [...CABLE.from, p.right, cableY(p.right)]);
}

export function gondola(p: Pixels, time: number): void {
  const x = Math.round(158 + Math.sin(time * 0.35) * 20);
  const y = Math.round(cableY(x));
  p.line(IRON, [x, y, x, y + 6, x - 6, y + 10, x, y + 6, x + 6, y + 10]);
  barrel(p, x, y + 21, 12, 13);
  p.edged(() => p.rect(boards(0xd04038, 3), x - 8, y + 17, 16, 6));
}

export function waterfall(p: Pixels, x: number, top: number, foot: number, time: number): void {
  p.rect((atX, atY) => (noise(atX * 1.3, atY / 7 - time * 5) > 0 ? 0xf8f0ff : 0xa8c0f0), x - 2, top, 5, foot - top);
  times(4, (spray) => p.oval(0xf0e8ff, x - 4 + spray * 3, foot, 2 + fraction(time * 2 + spray * 0.3) * 2, 1.5));
}

/** The towers of Münchanien, far off and already lit. */
export function skyline(p: Pixels, x: number, y: number): void {
  const rows =
    '  g   g           #| ggg ggg          #| ### ###         ###| #y# #y#          #| ### ###   ##     #| ####### ######   #| #y###y#####y##  ###|##########y##########y#|#y###y#########y#######';
  p.pattern(rows, { '#': 0x60487c, g: 0x58a890, y: 0xffe080 }, x, y - 9);
}
