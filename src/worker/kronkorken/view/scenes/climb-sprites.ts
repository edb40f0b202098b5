import type { Box } from '../../../../shared/kronkorken/layout';
import type { Ledge } from '../../rules/climb-course';
import { GOLD, INK, WHITE } from '../pixels/colour';
import { oneOf, times } from '../pixels/noise';
import { bricks, metal, round, timber, veil } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { PARTY_COLOURS } from '../props/effects';
import { NEON_CYAN } from '../props/furniture';
import { STONE } from '../props/masonry';
import { bush, hopCone } from '../props/nature';
import { pretzel } from '../props/tableware';

export const LEDGE_BOX: Box = [-28, -14, 56, 34];

/** The origin is the middle of the surface. */
export function paintLedge(p: Pixels, { kind, width }: Ledge, level: number): void {
  const half = width / 2;
  if (kind === 'pretzel') {
    p.edged(() => pretzel(p, 0, 14));
  } else if (kind === 'slider') {
    p.edged(() => p.rect(timber(0x3a8ae0), -half, 0, width, 6));
    times(Math.floor(width / 6), (lozenge) => p.pattern(' #|###|###| #', { '#': WHITE }, 2 - half + lozenge * 6, 1));
    for (const side of [1, -1]) p.edged(() => p.oval(round(WHITE), side * (half - 7), 9, 6, 3));
  } else if (kind === 'spring') {
    p.edged(() => p.line(0xd0e0f0, [-7, 4, 7, 6, -7, 8, 7, 10, -7, 12], 1.5));
    p.edged(() => p.rect(timber(0xa06a38), -12, 13, 24, 4));
    p.edged(() => p.rect(timber(0xff48a0), -half, 0, width, 4));
    p.edged(() => p.pattern('   #|  ###| #####|### ###|##   ##', { '#': 0xffe050 }, -3, -8));
  } else if (level === 2) {
    p.edged(() =>
      p.poly(bricks(STONE, 8, 4), [-half, 0, half, 0, half - 2, 7, half - 8, 10, 8 - half, 10, 2 - half, 7]),
    );
    p.rect(NEON_CYAN, -half, 0, width, 2);
  } else {
    p.edged(() => p.rect(timber(0xc08444), -half, 0, width, 7));
    for (const side of [1, -1]) {
      p.rect(metal(GOLD), side * (half - 9) - 1, 0, 2, 7);
      if (level === 0) p.edged(() => bush(p, side * (half - 3), 7, 5, 0x58b040), 0x204820);
    }
    if (level === 0) p.edged(() => hopCone(p, half - 4, 12), 0x204820);
  }
}

export function drawWasp(p: Pixels, x: number, y: number, time: number): void {
  p.at(x, y + Math.sin(time * 9) * 1.5, () => {
    p.edged(() => p.oval(0xe0f4ff, 1, -6, Math.floor(time * 20) % 2 ? 3 : 6, 3));
    p.edged(() => {
      p.oval((atX) => ((atX - Math.round(x)) & 2 ? INK : 0xffd020), 2, 0, 6, 4);
      p.oval(0xffd020, -5, -1, 3.5);
      p.rect(WHITE, 8, 0, 3, 1);
    });
    p.pattern('k|wk|wk', { k: INK, w: WHITE }, -7, -3);
  });
}

export function drawBalloons(p: Pixels, x: number, y: number): void {
  times(3, (balloon) => {
    const [atX, atY] = [x + (balloon - 1) * 11, y - 66 - (balloon % 2) * 7];
    p.line(WHITE, [x + 10, y - 32, atX, atY]);
    p.edged(() => p.oval(round(oneOf(PARTY_COLOURS, balloon, 4), 1.3), atX, atY, 7, 8.5));
  });
}

const RING_TICKS = 16;

/** The thump of a landing, spreading out from the ledge. */
export function drawBassRing(p: Pixels, x: number, y: number, ageTicks: number): void {
  if (ageTicks >= RING_TICKS) return;
  const paint = veil(WHITE, 1 - ageTicks / RING_TICKS);
  const reach = 14 + ageTicks * 1.6;
  times(28, (dash) =>
    p.rect(paint, x + Math.cos(dash * 0.2244) * reach, y + Math.sin(dash * 0.2244) * reach * 0.25, 3, 1),
  );
}
