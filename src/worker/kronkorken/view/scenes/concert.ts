import { hash } from '../../../../shared/runtime/random';
import { villager } from '../people/extras';
import { lookOf, type Pose } from '../people/figure';
import { GOLD, mix, tone } from '../pixels/colour';
import { oneOf, times } from '../pixels/noise';
import { boards, bricks, fade, round, SHADE, timber } from '../pixels/paints';
import { type Pixels, sprite } from '../pixels/pixels';
import { beam, confetti, fireworks, flame, PARTY_COLOURS } from '../props/effects';
import { barrel, beamAcross, NEON_PINK, post, speakerCone } from '../props/furniture';
import { archway, banner, battlements, crownEmblem, STONE, tower } from '../props/masonry';
import { stars } from '../props/nature';
import { stein } from '../props/tableware';
import { type Moment, pulse, type Scenery } from '../scenery';
import { drawHighway } from './highway';

const STAGE_Y = 96;
const STACKS = [-14, 206, -48, 240];
const KING = { ...lookOf('king'), holds: 'lute' as const };
const HANSI = { ...lookOf('bard'), holds: 'stein' as const, backpack: false, idle: 'dance' as const };
const CROWD = { sizes: 5, kinds: 8, fireFrom: 0.75 };

/** Fans seen from behind, by size and kind, with their arms down and up. */
const fans: Pixels[] = [];

function paintFan(index: number): Pixels {
  const [cheering, kind, size] = [index % 2, (index >> 1) % CROWD.kinds, Math.floor(index / 2 / CROWD.kinds)];
  const look = villager(kind);
  const dim = (colour: number) => mix(colour, 0x241448, 0.35 + size * 0.07);
  return sprite([-14, -34, 28, 50], (p) =>
    p.at(
      0,
      0,
      () => {
        p.edged(() => p.oval(round(dim(look.cloth)), 0, 5, 7, 9), 0x1c1038);
        if (cheering)
          for (const side of [1, -1]) p.line(dim(look.skin), [side * 5, -1, side * 8, -8, side * 7, -14], 2);
        if (cheering && kind === 0) stein(p, 6, -13);
        p.oval(mix(oneOf(PARTY_COLOURS, kind), 0x241448, 0.3), 0, -7.6, 4);
        p.oval(round(dim(look.hairColour)), 0, -6.6, 4.3);
      },
      0.45 + size * 0.22,
    ),
  );
}

function drawCrowd(p: Pixels, beat: number, mood: number): void {
  for (let row = 0, y = STAGE_Y + 22; y < p.bottom + 16; y += 5 + Math.min(row++, 14)) {
    const size = Math.min(CROWD.sizes - 1, Math.floor(row / 2.6));
    p.along(6 + size * 3, (x, seat) => {
      const cheering = hash(seat, row) < mood;
      const hop = Math.abs(Math.sin((beat + hash(seat, row + 40) * 0.3) * Math.PI)) * (cheering ? 2 + size : 1);
      const index = (size * CROWD.kinds + Math.floor(hash(row, seat) * CROWD.kinds)) * 2 + Number(cheering);
      fans[index] ??= paintFan(index);
      p.stamp(fans[index], x + (row % 2) * 4, y - hop + hash(seat, row + 9) * 3);
    });
  }
}

function kingsPose({ adventure, beat }: Moment): Pose {
  const concert = adventure?.concert;
  const strummed = concert?.strings.some(({ seconds }) => concert.seconds - seconds < 0.14);
  return strummed ? 'reach' : beat % 1 < 0.5 ? 'breathe' : 'stand';
}

const moodOf = ({ adventure }: Moment) => adventure?.concert?.crowd ?? 0.7;

export const concertStage: Scenery = {
  ambient: 0x605498,
  lamps: [
    [40, 66, 80, 0xff90a0],
    [152, 66, 80, 0x80c0ff],
    [96, 10, 90, 0xd09050],
    [-110, 60, 100, 0x8050c0],
    [302, 60, 100, 0x4080c0],
  ],
  sky(p) {
    p.band(fade([0x0c0828, 0x38186c, 0xa03888]), p.top, 60);
    stars(p, 30);
  },
  paint(p) {
    p.band(bricks(STONE, 12, 6), 20, STAGE_Y);
    p.along(17, (x) => battlements(p, STONE, x, 20, 10, 10));
    for (const x of [-110, 302]) p.edged(() => tower(p, x, STAGE_Y, 44, 104, 0xb04058));
    p.edged(() => tower(p, 96, STAGE_Y, 56, 112, 0xb04058));
    archway(p, tone(NEON_PINK, -3), 96, STAGE_Y - 8, 34, 54);
    for (const x of [-80, 272, -150, 342]) banner(p, x, 28, 46, 0xa82838, () => crownEmblem(p));
    for (const x of [4, 188]) post(p, x, -6, STAGE_Y);
    beamAcross(p, -8, 5);
    p.along(40, (x) => p.edged(() => p.oval(round(GOLD), x + 16, -1, 4)));
    p.band(timber(0xc89858), STAGE_Y - 10, STAGE_Y + 4);
    p.band(boards(0x7a4828, 9), STAGE_Y + 4, STAGE_Y + 20);
    p.band(SHADE, STAGE_Y + 4, STAGE_Y + 8);
    p.band(0x301c50, STAGE_Y + 20);
    for (const x of STACKS) times(2, (level) => barrel(p, x, STAGE_Y - 2 - level * 29, 28, 28));
  },
  animate(p, moment) {
    const { time, beat } = moment;
    const mood = moodOf(moment);
    if (mood > CROWD.fireFrom) fireworks(p, time, p.top, -p.top);
    for (const x of STACKS) times(2, (level) => speakerCone(p, x, STAGE_Y - 16 - level * 29, 9, pulse(moment)));
    p.along(80, (x, index) =>
      beam(p, x + 16, 0, Math.sin((beat * Math.PI) / 4 + index * 2) * 0.5, 130, oneOf(PARTY_COLOURS, index, 1)),
    );
    if (mood > CROWD.fireFrom)
      for (const x of [5, 187, -80, 272]) flame(p, x, STAGE_Y, 11, 14 + pulse(moment) * 34, time);
  },
  actors: (moment) => [
    { id: 'king', look: KING, place: [30, STAGE_Y], pose: kingsPose(moment) },
    { id: 'bard', look: HANSI, place: [164, STAGE_Y], mirrored: true },
  ],
  overlay(p, moment) {
    drawCrowd(p, moment.beat, moodOf(moment));
    if (moodOf(moment) > 0.95) confetti(p, moment.time, 60);
    if (moment.adventure?.concert) drawHighway(p, moment.adventure.concert, moment.beat);
  },
};
