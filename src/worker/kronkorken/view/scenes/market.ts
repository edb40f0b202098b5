import { ROOMS } from '../../../../shared/kronkorken/content/rooms';
import type { Point } from '../../../../shared/kronkorken/layout';
import { hash } from '../../../../shared/runtime/random';
import { has } from '../../rules/facts';
import { shareOfGag } from '../../rules/gag';
import { villager } from '../people/extras';
import { GOLD, INK, rampOf, tone, WHITE } from '../pixels/colour';
import { write } from '../pixels/lettering';
import { fraction, oneOf, times } from '../pixels/noise';
import { boards, bricks, cobbles, fade, metal, rough, round, SHADE, shaded, timber } from '../pixels/paints';
import type { Paint, Pixels } from '../pixels/pixels';
import { birds, steam, twinkle } from '../props/effects';
import { barrel, post, table } from '../props/furniture';
import { confettiTrace, paintItem } from '../props/items';
import { arch, archway, banner, boarEmblem, bunting, door, house, OAK, STONE, tower } from '../props/masonry';
import { chainsaw, pigeon } from '../props/moving';
import { bush, cloud, flowers, hopCone, pine, range } from '../props/nature';
import { pretzel, stein } from '../props/tableware';
import type { Actor, Moment, Prop, Scenery } from '../scenery';

const GROUND_Y = 156;
const PLASTERS = [0xf4e4c0, 0xf0c8a8, 0xd8e4c0, 0xf4dc90, 0xc8dcec];
const BAVARIAN = [0x3a8ae0, WHITE];
const STALLS = [
  [-70, 172],
  [262, 172],
  [50, 326],
] as const;

// biome-ignore format: places
const SHOPPERS: Actor[] = ([[-76, 166], [-124, 226], [256, 166], [318, 230], [344, 196], [44, 320], [140, 306], [166, 318]] as const).map(
  (place, index) => ({ look: villager(index + 30), place, mirrored: place[0] > 150 }),
);

const stripes = (colour: number): Paint => {
  const [dyed, plain] = [rampOf(colour), rampOf(0xf4ecdc)];
  return (x, y, _across, down) => (Math.floor(x / 7) & 1 ? dyed : plain)(0.6 - down * 1.4, x, y);
};

function awning(p: Pixels, x: number, y: number, half: number, colour: number): void {
  p.edged(() => {
    p.poly(stripes(colour), [x - half + 8, y - 14, x + half - 8, y - 14, x + half, y, x - half, y]);
    for (let scallop = -half + 3.5; scallop < half; scallop += 7)
      p.oval(stripes(tone(colour, -1)), x + scallop, y + 1, 3.5, 3);
  });
}

function paintTown(p: Pixels): void {
  p.band(bricks(0x786878, 8, 4), 100, GROUND_Y);
  p.at(140, 44, () => {
    tower(p, 0, 60, 22, 100);
    p.edged(() => p.blob(metal(0x4a9a80), [-11, -42, -18, -54, -3, -66, 0, -84, 3, -66, 18, -54, 11, -42]));
    p.edged(() => p.oval(WHITE, 0, -24, 6), GOLD);
    p.line(INK, [0, -28, 0, -24, 3, -23]);
  });
  p.along(
    58,
    (x, index) =>
      index !== 1 &&
      house(
        p,
        x + 8 + (index > 1 ? -4 : 0),
        GROUND_Y,
        54,
        80 + (hash(index, 4) > 0.5 ? 27 : 0),
        oneOf(PLASTERS, index, 2),
      ),
  );
  p.band(cobbles(0xb0a090, 70), GROUND_Y);
  p.band(SHADE, GROUND_Y, GROUND_Y + 5);
  tower(p, 66, GROUND_Y, 46, 84, 0xb8482e);
  archway(p, fade([0x90d0f8, 0xe0f0e0, 0x70b850, 0xd8c088], 3), 66, GROUND_Y, 26, 42);
  pine(p, 60, 144, 20, 0x3a7a48);
  p.along(58, (x, index) => (index < 1 || index > 3) && door(p, x + (index ? 4 : 16), GROUND_Y, 18, 32));
  p.edged(() => p.oval(round(0x2f6b45), 32, 116, 8));
  stein(p, 31, 121);
}

function paintFestivalStage(p: Pixels): void {
  p.rect(
    shaded(0x2f5a3a, (x) => Math.sin(x / 1.7) * 1.2 - 0.5),
    92,
    84,
    84,
    70,
  );
  for (const x of [92, 176]) post(p, x, 80, 160);
  for (const x of [106, 162]) banner(p, x, 92, 40, 0xe8b840, () => boarEmblem(p));
  awning(p, 134, 84, 49, 0x3a8ae0);
  p.poly(SHADE, [86, 176, 186, 176, 196, 183, 96, 183]);
  p.edged(() => {
    p.poly(timber(0xc89858), [92, 152, 176, 152, 182, 163, 86, 163]);
    p.rect(boards(0x94602f, 8), 86, 163, 96, 14);
  });
  barrel(p, 164, 159, 16, 18);
}

const fountain: Prop = {
  box: [134, 176, 62, 60],
  paint(p) {
    p.edged(() => {
      p.oval(bricks(STONE, 8, 5, 1.4), 165, 226, 27, 8);
      p.rect(bricks(STONE, 8, 5, 1.4), 138, 216, 54, 10);
      p.oval(tone(STONE, 2), 165, 216, 27, 7);
    });
    p.oval(fade([0x2a68b0, 0x68c0e8]), 165, 216, 23, 5);
    p.edged(() => p.rect(round(STONE, 1.4), 161, 201, 8, 15));
    p.edged(() => {
      p.blob(metal(GOLD), [156, 195, 170, 192, 178, 193, 172, 203, 158, 203]);
      p.line(GOLD, [160, 197, 160, 186], 3);
      p.poly(metal(GOLD), [151, 186, 158, 183, 160, 178, 162, 182, 166, 179, 163, 188]);
    });
    p.dot(INK, 159, 184);
  },
};

const stall = (x: number, y: number): Prop => ({
  box: [x - 38, y - 78, 76, 79],
  paint(p) {
    for (const side of [-29, 29]) p.edged(() => p.rect(timber(OAK, true), x + side - 1, y - 62, 3, 50));
    awning(p, x, y - 62, 35, 0xd04038);
    table(p, x, y, 64);
    for (const offset of [-18, 0, 18]) p.edged(() => p.at(x + offset, y - 16, () => pretzel(p, 0, 0), 0.6));
  },
});

const [JUGGLER_X, JUGGLER_Y] = ROOMS.market.people.juggler?.place ?? [0, 0];
export const PIGEONS_AT: Point = [120, 230];

/** After the sneeze the chainsaws stick in the cobbles, and only the hops go round. */
function juggle(p: Pixels, { beat, adventure }: Moment): void {
  const gag = adventure?.gag;
  if (gag?.name === 'sneeze' && shareOfGag(gag) > 0.4) return;
  const freed = adventure && has(adventure.progress, 'jugglerHelped');
  times(4, (index) => {
    const angle = (beat / 4 + index / 4) * Math.PI * 2;
    const x = JUGGLER_X + Math.cos(angle) * 20;
    const y = JUGGLER_Y - 34 - Math.abs(Math.sin(angle)) * (Math.sin(angle) > 0 ? 46 : -16);
    if (index % 2) p.edged(() => hopCone(p, x, y));
    else if (freed) chainsaw(p, JUGGLER_X + (index - 1) * 19, JUGGLER_Y - 8, Math.PI / 2);
    else chainsaw(p, x, y, angle * 3);
  });
}

function drawPigeons(p: Pixels, { time, adventure }: Moment): void {
  const [x, y] = PIGEONS_AT;
  if (adventure?.gag?.name === 'pigeons' && shareOfGag(adventure.gag) > 0.25) return;
  const poseOf = (bird: number) => (Math.sin(time * 4 + bird * 2) > 0.4 ? 'pecking' : 'standing');
  pigeon(p, x - 12, y + 5, poseOf(0));
  pigeon(p, x + 11, y + 7, poseOf(1));
  if (!adventure || !has(adventure.progress, 'feather'))
    p.stamp(paintItem('feather'), x + 9, y - 13 + Math.sin(time * 4));
  pigeon(p, x - 3, y - 5, poseOf(2), 2);
}

/** The thief's trace: dry footprints in spilt flour. */
function spiltFlour(p: Pixels): void {
  p.blob(rough(0xffffff, 2, 0.4), [0, 178, 22, 176, 34, 186, 24, 199, 0, 197]);
  p.edged(() => p.blob(round(0xd8a860), [0, 160, 24, 162, 22, 168, 28, 170, 26, 182, 0, 183]));
  write(p, INK, 'MEHL', 12, 169);
  times(3, (print) => p.pattern('### ##|### ##', { '#': 0x584838 }, 2 + print * 7, 186 + (print % 2) * 5));
  confettiTrace(p, 13, 197);
}

export const market: Scenery = {
  ambient: 0xe4dcdc,
  lamps: [[110, 200, 150, 0x403418]],
  sky(p) {
    p.band(fade([0x3878d8, 0x70b8f4, 0xd8f0fc]), p.top, 110);
    p.along(90, (x, index) => cloud(p, x + 30, -40 + hash(index, 5) * 50, 44 + hash(index) * 30));
    range(p, 110, 110, 0x8098c8, 0xc8e4f8);
  },
  paint(p) {
    paintTown(p);
    paintFestivalStage(p);
    for (const x of [-20, 214, -150, 380]) {
      barrel(p, x, 172, 16, 12);
      bush(p, x, 162, 12, 0x4a9a3c);
      flowers(p, x, 157, 0xff70a0);
    }
    arch(p, INK, 66, 96, 5, 11);
    p.poly(SHADE, [p.left, GROUND_Y, 40, GROUND_Y, 4, 214, p.left, 214]);
    spiltFlour(p);
    times(16, (tuft) => flowers(p, hash(tuft, 3) * 420 - 110, 236 + hash(tuft, 4) * 90, 0x78b048));
  },
  animate(p, { time }) {
    birds(p, -8, time);
    bunting(p, 52, BAVARIAN, time);
    steam(p, 184, 16, 34, time);
  },
  actors: () => SHOPPERS,
  props: [fountain, ...STALLS.map(([x, y]) => stall(x, y))],
  overlay(p, moment) {
    const { time } = moment;
    juggle(p, moment);
    drawPigeons(p, moment);
    times(12, (drop) => {
      const age = fraction(time * 0.9 + drop / 12);
      p.rect(drop % 2 ? WHITE : 0x90d8f8, 151 - age * 5, 186 + age * age * 30, 1, 2);
    });
    twinkle(p, 178, 215, time / 2);
  },
};
