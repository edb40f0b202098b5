import { hash } from '../../../../shared/runtime/random';
import { lookOf, type Pose } from '../people/figure';
import { paintPortrait } from '../people/portrait';
import { GOLD, INK, WHITE } from '../pixels/colour';
import { glow } from '../pixels/light';
import { oneOf, times } from '../pixels/noise';
import { boards, bricks, cloth, fade, metal, round, SHADE, timber, veil } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { beam, confetti, fireworks, flame, PARTY_COLOURS } from '../props/effects';
import { barrel, IRON, NEON_CYAN, NEON_PINK, speakerCone } from '../props/furniture';
import { arch, archway, banner, battlements, crownEmblem, STONE, tower } from '../props/masonry';
import { moon, range, stars } from '../props/nature';
import { neonCable } from '../props/neon';
import { type Actor, type Moment, pulse, type Scenery } from '../scenery';
import { drawCrowd } from './crowd';
import { drawHighway } from './highway';

const STAGE_Y = 100;
const STACKS = [-2, 194, -122, 314];
const TOWERS = [
  [20, 150],
  [172, 150],
  [-70, 126],
  [262, 126],
  [-160, 140],
  [352, 140],
] as const;
/** The big screen over the stage: left, top and side. */
const SCREEN = [62, -24, 68] as const;
/** From this mood on, the pyrotechnics join in. */
const FIRE_FROM = 0.65;

const dancing = (id: string) => ({ ...lookOf(id), holds: undefined, idle: 'dance' as const });
const KING = { ...lookOf('king'), holds: 'lute' as const };
const BAND: Actor[] = [
  { id: 'bard', look: { ...dancing('bard'), holds: 'stein', backpack: false }, place: [160, STAGE_Y], mirrored: true },
  ...['captive1', 'captive2', 'captive3'].map(
    (id, index): Actor => ({ look: dancing(id), place: [70 + index * 26, STAGE_Y - 5] }),
  ),
  { look: dancing('devil'), place: [-48, STAGE_Y] },
  { look: dancing('hunter'), place: [240, STAGE_Y], mirrored: true },
];
let closeUp: Pixels | undefined;

function kingsPose({ adventure, beat }: Moment): Pose {
  const concert = adventure?.concert;
  const strummed = concert?.strings.some(({ seconds }) => concert.seconds - seconds < 0.14);
  return strummed ? 'reach' : beat % 1 < 0.5 ? 'breathe' : 'stand';
}

const moodOf = ({ adventure }: Moment) => adventure?.concert?.crowd ?? 0.8;

function truss(p: Pixels, y: number): void {
  p.along(8, (x) => p.line(0xa8a8c0, [x, y, x + 4, y + 5, x + 8, y]));
  for (const rail of [y, y + 5]) p.band(0xc8c8e0, rail, rail + 1);
}

function paintCastle(p: Pixels): void {
  p.band(bricks(STONE, 12, 6), 10, STAGE_Y);
  p.along(17, (x) => battlements(p, STONE, x, 10, 10, 10));
  p.edged(() => tower(p, 96, STAGE_Y, 62, 136, 0xb04058));
  for (const [x, height] of TOWERS) {
    p.edged(() => tower(p, x, STAGE_Y, 30, height - 22, 0xb04058));
    banner(p, x, 6, 34, 0xa82838, () => crownEmblem(p));
  }
  archway(p, fade([0x401060, NEON_PINK]), 96, STAGE_Y - 8, 84, 42);
  for (const side of [1, -1])
    p.at(96, 0, () => p.edged(() => p.poly(cloth(0xb02848, 3), [30, 46, 54, 46, 54, 92, 46, 92, 47, 70])), side);
  truss(p, 42);
  p.edged(() => p.rect(metal(GOLD), SCREEN[0] - 3, SCREEN[1] - 3, SCREEN[2] + 6, SCREEN[2] + 4));
  p.band(timber(0xc89858), STAGE_Y - 10, STAGE_Y + 4);
  p.band(boards(0x7a4828, 9), STAGE_Y + 4, STAGE_Y + 16);
  p.band(SHADE, STAGE_Y + 4, STAGE_Y + 8);
  for (const x of STACKS) times(2, (level) => barrel(p, x, STAGE_Y - 2 - level * 25, 24, 24));
  p.along(32, (x) => p.edged(() => p.oval(round(IRON), x + 16, 49, 3)));
}

/** Level meters on the wall, to both sides of the big screen. */
function drawMeters(p: Pixels, moment: Moment): void {
  for (const left of [39, 136])
    times(4, (bar) => {
      const level = 2 + hash(bar + left, Math.floor(moment.beat * 2)) * 9 * (0.6 + pulse(moment) * 0.4);
      times(level, (cell) =>
        p.rect(cell > 7 ? NEON_PINK : cell > 4 ? 0xffd840 : NEON_CYAN, left + bar * 4.5, 37 - cell * 3, 3, 2),
      );
    });
}

export const concertStage: Scenery = {
  ambient: 0x504890,
  lamps: [
    [34, 76, 70, 0xffb090],
    [158, 76, 70, 0x90d0ff],
    [96, 10, 100, 0xc060b0],
    [-90, 50, 110, 0xa060c0],
    [282, 50, 110, 0x5090d0],
  ],
  sky(p) {
    p.band(fade([0x0c0828, 0x38186c, 0xc04890]), p.top, 30);
    stars(p, 0);
    moon(p, 148, -56, 8);
    range(p, 30, 70, 0x302868, 0x803888, 0x9888d0);
    p.band(fade([0x903880, 0x281448, 0x100820]), STAGE_Y + 16);
  },
  paint: paintCastle,
  shine(p) {
    for (const [x, height] of TOWERS) {
      glow(p, x, STAGE_Y + 38 - height, 12, 0xffb050, 0.5);
      arch(p, 0xffe090, x, STAGE_Y + 43 - height, 5, 10);
    }
    glow(p, 96, SCREEN[1] + SCREEN[2] / 2, 70, NEON_PINK, 0.3);
    closeUp ??= paintPortrait(lookOf('king'), true);
    p.stamp(closeUp, SCREEN[0] - closeUp.left, SCREEN[1] - closeUp.top);
    times(SCREEN[2] / 2, (line) => p.rect(veil(INK, 0.16), SCREEN[0], SCREEN[1] + line * 2, SCREEN[2], 1));
    neonCable(p, STAGE_Y + 6, NEON_CYAN, 32);
  },
  animate(p, moment) {
    const { time, beat } = moment;
    const fiery = moodOf(moment) > FIRE_FROM;
    if (fiery) fireworks(p, time, p.top, Math.max(20, -p.top - 20));
    drawMeters(p, moment);
    for (const x of STACKS) times(2, (level) => speakerCone(p, x, STAGE_Y - 14 - level * 25, 8, pulse(moment)));
    for (const [index, x] of [20, 172].entries())
      times(4, (ray) => {
        const angle = Math.sin((beat * Math.PI) / 8 + index * 3) * 0.7 + (ray - 1.5) * 0.2;
        p.line(veil(index ? NEON_CYAN : 0x80ff70, 0.6), [x, -68, x + Math.sin(angle) * 70, -68 - Math.cos(angle) * 70]);
      });
    p.along(64, (x, index) =>
      beam(p, x + 16, 50, Math.sin((beat * Math.PI) / 4 + index * 2) * 0.6, 70, oneOf(PARTY_COLOURS, index, 1), 0.2),
    );
    if (fiery) for (const x of [52, 140, -84, 276]) flame(p, x, STAGE_Y, 9, 10 + pulse(moment) * 30, time);
  },
  actors: (moment) => [{ id: 'king', look: KING, place: [32, STAGE_Y], pose: kingsPose(moment) }, ...BAND],
  overlay(p, moment) {
    drawCrowd(p, STAGE_Y + 16, moment, moodOf(moment));
    times(p.width / 8, (phone) => {
      if (Math.sin(moment.time * 2 + phone) > 0)
        p.dot(WHITE, p.left + hash(phone) * p.width, STAGE_Y + 12 + hash(phone, 1) * 34);
    });
    if (moodOf(moment) > 0.95) confetti(p, moment.time, 60);
    if (moment.adventure?.concert) drawHighway(p, moment.adventure.concert, moment.beat);
  },
};
