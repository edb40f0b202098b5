import { INK } from '../../../../shared/city-breaker/palette';
import type { Point } from '../../../../shared/city-breaker/places';
import { lerp } from '../../../../shared/runtime/math';
import { CONFIG } from '../../rules/config';
import { ahead, bearing, distance } from '../../rules/geometry';
import type { Raid } from '../../rules/raid/state';
import { line, type Pen, stamp, stroke } from '../pen';
import type { Sprites } from '../sprites';
import type { Lens } from './lens';

/** A shell is drawn as a string of rounds, each fainter than the one before. Lengths are shares of its flight. */
const ROUNDS = { colours: ['#ffb347f0', '#ff9a40c0', '#ff7a3a90', '#ff6a3a58'], gap: 0.07, length: 0.028 };

function paintBombs(pen: Pen, lens: Lens, { bay }: Raid, now: number): void {
  pen.fillStyle = INK.fg;
  for (const { from, to, releasedAt, landsAt } of bay.bombs) {
    const share = (now - releasedAt) / (landsAt - releasedAt);
    const altitude = from.altitude * (1 - share ** 2);
    if (share < 0 || !lens.see(lerp(from.x, to.x, share), lerp(from.y, to.y, share), altitude, 4)) continue;
    pen.globalAlpha = 1 - share * 0.6;
    pen.fillRect(lens.x - 1, lens.y - 3, 2.2 - share, 6 - share * 4);
  }
  pen.globalAlpha = 1;
}

function paintShells(pen: Pen, lens: Lens, { defence }: Raid, now: number): void {
  for (const [round, colour] of ROUNDS.colours.entries()) {
    pen.beginPath();
    for (const { from, x, y, altitude, burstsAt } of defence.shells) {
      const head = 1 - (burstsAt - now) / CONFIG.flak.flightSeconds - round * ROUNDS.gap;
      const see = (share: number) => lens.see(lerp(from.x, x, share), lerp(from.y, y, share), altitude * share, 20);
      if (head < ROUNDS.length || !see(head)) continue;
      pen.moveTo(lens.x, lens.y);
      see(head - ROUNDS.length);
      pen.lineTo(lens.x, lens.y);
    }
    stroke(pen, colour, 1.7);
  }
}

/** Everything in the air that is not an aircraft. `lag` is how many seconds the picture is behind the rules. */
export function paintOrdnance(pen: Pen, lens: Lens, sprites: Sprites, raid: Raid, lag: number, time: number): void {
  const { flight, arms, defence } = raid;
  /** Dashes that run from a gun toward what it is aimed at. */
  function tracer(from: Point, to: Point, colour: string): void {
    pen.lineDashOffset = -time * 420;
    stroke(line(pen, from, to), colour, 1.6, [9, 17]);
    pen.lineDashOffset = 0;
    stamp(pen, sprites.flash, from.x, from.y, 7, 1);
  }

  paintBombs(pen, lens, raid, raid.seconds - lag);
  pen.globalCompositeOperation = 'lighter';
  paintShells(pen, lens, raid, raid.seconds - lag);
  for (const rocket of [...defence.missiles, ...arms.atolls]) {
    const spot = lens.at(ahead(rocket, rocket.heading, -CONFIG.sam.speed * lag), rocket.altitude);
    const tail = ahead(spot, rocket.heading + lens.turn, -12);
    stamp(pen, sprites.flash, tail.x, tail.y, 'site' in rocket ? 26 : 11, 1);
    stroke(line(pen, tail, ahead(spot, rocket.heading + lens.turn, 5)), '#ffffff', 3);
  }
  for (const fighter of defence.fighters) {
    const { firing, prey } = fighter;
    if (firing && prey) tracer(lens.at(fighter, fighter.altitude), lens.at(prey, prey.altitude), INK.red);
  }
  if (arms.shooting) {
    const { shotAt } = arms;
    const aim = shotAt ? bearing(flight, shotAt) : flight.heading + (arms.shooting === 'tail' ? Math.PI : 0);
    const end = ahead(flight, aim + Math.sin(time * 31) * 0.03, shotAt ? distance(flight, shotAt) : CONFIG.guns.range);
    const muzzle = lens.at(ahead(flight, aim, 80), flight.altitude);
    tracer(muzzle, lens.at(end, shotAt?.altitude ?? flight.altitude), '#fff0b8');
  }
  pen.globalCompositeOperation = 'source-over';
}
