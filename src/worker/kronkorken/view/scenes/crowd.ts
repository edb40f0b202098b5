import { say } from '../../../../shared/kronkorken/party/party';
import { hash } from '../../../../shared/runtime/random';
import { villager } from '../people/extras';
import { FIGURE_BOX, lookOf, paintFigure } from '../people/figure';
import { mix, WHITE } from '../pixels/colour';
import { write } from '../pixels/lettering';
import { fraction, oneOf, times } from '../pixels/noise';
import { metal, round } from '../pixels/paints';
import { type Pixels, sprite } from '../pixels/pixels';
import { PARTY_COLOURS } from '../props/effects';
import { IRON, staves } from '../props/furniture';
import { pretzel, stein } from '../props/tableware';
import type { Moment } from '../scenery';

const CROWD = { sizes: 7, kinds: 10, rowsPerSize: 2.2, shadow: 0x140a2c, signLetters: 10 };
/** Bands of the stage's light wander over the heads. */
const LIGHTS = [0xff58b0, 0x58d8ff, 0xffc060];

/** Fans seen from behind, by size, kind and light, with their arms down and up. */
const fans: Pixels[] = [];

function paintFan(size: number, kind: number, light: number, cheering: boolean): Pixels {
  const look = villager(kind);
  const dim = (colour: number) => mix(mix(colour, light, 0.25), CROWD.shadow, 0.25 + size * 0.085);
  const body = (p: Pixels, lit: boolean) => {
    const paint = (colour: number) => (lit ? mix(light, CROWD.shadow, size * 0.05) : dim(colour));
    p.oval(paint(look.cloth), 0, 7, 7.5, 10);
    if (cheering)
      for (const side of [1, -1])
        p.line(paint(look.skin), [side * 5, 0, side * 8, -7, side * (6 + (kind % 3)), -14], 2.2);
    p.oval(paint(look.hairColour), 0, -6.6, 4.2, 4.8);
    if (kind % 5 === 1) p.oval(paint(look.hairColour), 0, -12, 2.4);
    if (kind % 5 === 3) p.poly(paint(0x3f7d3a), [-7, -8, -3, -10, -2, -15, 3, -14, 3, -10, 7, -8]);
  };
  const scale = 0.32 + size * 0.23;
  return sprite([-22, -44, 44, 76], (p) => {
    // The same shape a pixel higher is the rim that the stage lights.
    p.at(0, -1, () => body(p, true), scale);
    p.at(
      0,
      0,
      () => {
        body(p, false);
        if (cheering && kind === 0) stein(p, 6, -13);
        if (cheering && kind % 4 === 2) p.line(oneOf(PARTY_COLOURS, kind, size), [7, -14, 4, -22], 1.4);
      },
      scale,
    );
  });
}

function fan(size: number, kind: number, light: number, cheering: boolean): Pixels {
  const index = ((size * CROWD.kinds + kind) * LIGHTS.length + light) * 2 + Number(cheering);
  fans[index] ??= paintFan(size, kind, LIGHTS[light] ?? WHITE, cheering);
  return fans[index];
}

function placard(word: string): Pixels {
  const half = word.length * 2.3 + 4;
  return sprite([-40, -26, 80, 30], (p) => {
    p.edged(() => {
      for (const side of [-1, 1]) p.rect(0xb08050, side * (half - 2), -14, 1, 16);
      p.rect(round(WHITE, 0.5), -half, -24, half * 2, 11);
    });
    write(p, 0xc02060, word, 0, -21);
  });
}

/** What the crowd holds up, with the row that holds it and where. Painted when it is first needed. */
let heldUp: (readonly [row: number, x: number, picture: Pixels])[] | undefined;
let surfer: Pixels | undefined;

function paintHeldUp(): NonNullable<typeof heldUp> {
  const named = (template: string) => {
    const name = say(template).toUpperCase();
    return placard(name.length > CROWD.signLetters ? 'HURRA!' : name);
  };
  const balloon = sprite([-24, -56, 48, 60], (p) => {
    p.line(WHITE, [0, 0, 0, -30]);
    p.edged(() => p.at(0, -28, () => pretzel(p, 0, 0), 1.5));
  });
  // biome-ignore format: places
  return [[6, 22, named('{king}')], [8, 172, placard('ZUGABE!')], [9, -70, placard('BLEIB DA!')], [7, 270, named('{bard}')], [11, 330, balloon], [12, -130, balloon], [14, 8, balloon]];
}

/** The rhymer has come in the tub. */
function paintSurfer(): Pixels {
  return sprite(FIGURE_BOX, (p) => {
    paintFigure(p, lookOf('rhymer'), 'cheer');
    p.edged(() => p.poly(staves(0xb07840, 9), [-22, -17, 22, -17, 19, 0, -19, 0]));
    for (const y of [-13, -5]) p.rect(metal(IRON), -20, y, 40, 2);
    times(10, (foam) => p.oval(round(0xe8f4ff), foam * 4.2 - 19, -18 + (foam % 3), 3));
  });
}

const SURFER_ROW = 12;

/** @param mood The share of fans with their arms up. */
export function drawCrowd(p: Pixels, fromY: number, { beat, time }: Moment, mood: number): void {
  heldUp ??= paintHeldUp();
  surfer ??= paintSurfer();
  for (let row = 0, y = fromY; y < p.bottom + 24; y += 2 + Math.min(row++ * 1.3, 24)) {
    const size = Math.min(CROWD.sizes - 1, Math.floor(row / CROWD.rowsPerSize));
    const gap = 5 + size * 3.6;
    for (const [itsRow, x, picture] of heldUp)
      if (itsRow === row) p.stamp(picture, x, y - Math.abs(Math.sin(beat * Math.PI + x)) * 3);
    if (row === SURFER_ROW)
      p.stamp(
        surfer,
        p.left - 30 + fraction(0.3 + (time * 13) / (p.width + 60)) * (p.width + 60),
        y - 18 + Math.sin(time * 4) * 2,
      );
    for (let seat = Math.floor(p.left / gap) - 1; seat * gap < p.right + gap; seat++) {
      const x = (seat + (row % 2) / 2) * gap;
      const wave = Math.sin(x / 44 - time * 2 + row * 0.25);
      const cheering = hash(seat, row) < mood * (0.75 + wave * 0.45);
      const hop = Math.abs(Math.sin((beat + hash(seat, row + 40) * 0.3) * Math.PI)) * (cheering ? 1.5 + size : 1);
      const light = Math.floor(
        fraction((x - 96) / (90 + size * 40) + Math.sin(time * 0.6) * 0.5 + hash(row, seat, 1) * 0.1) * LIGHTS.length,
      );
      p.stamp(
        fan(size, Math.floor(hash(row, seat) * CROWD.kinds), light, cheering),
        x,
        y - hop + hash(seat, row + 9) * (2 + size),
      );
    }
  }
}
