import { faded, INK } from '../../../../shared/city-breaker/palette';
import type { Point } from '../../../../shared/city-breaker/places';
import { clamp, TAU } from '../../../../shared/runtime/math';
import { groundHeight } from '../../rules/city/land';
import { CONFIG } from '../../rules/config';
import { ahead, bearing, distance } from '../../rules/geometry';
import { inNotch } from '../../rules/raid/missiles';
import { circle, fill, polygon, stroke } from '../pen';
import { type Display, pointAt } from './display';

/** Crosses mark the ground that is too high to clear. */
function paintHighGround({ pen, lens, raid }: Display): void {
  const { x, y, altitude } = raid.flight;
  if (altitude > 900) return;
  pen.beginPath();
  for (let row = -14; row <= 14; row++) {
    for (let column = -14; column <= 14; column++) {
      const [east, south] = [(Math.round(x / 200) + column) * 200, (Math.round(y / 200) + row) * 200];
      if (groundHeight(raid.city.land, east, south) < altitude - 80 || !lens.see(east, south, 0, 0)) continue;
      pen.rect(lens.x - 4, lens.y - 0.75, 8, 1.5);
      pen.rect(lens.x - 0.75, lens.y - 4, 1.5, 8);
    }
  }
  fill(pen, faded(INK.red, 0.75));
}

function paintMissileWarnings(display: Display): void {
  const { pen, lens, raid, lead, captions } = display;
  const own = lens.at(lead, lead.altitude);
  for (const { id, lock } of raid.defence.batteries) {
    if (!raid.defence.emitters.has(id)) continue;
    const { at } = raid.ground.sites[id];
    if (lens.see(at.x, at.y, 0, 40)) stroke(polygon(pen, lens.at(at), 190 * lens.scale, 6), faded(INK.red, 0.8), 1.5);
    if (lock === 0) continue;
    const angle = bearing(lead, at) + lens.turn;
    pen.beginPath();
    pen.arc(own.x, own.y, 46, angle - lock * 0.6, angle + lock * 0.6);
    stroke(pen, INK.red, 3);
  }
  const missile = raid.defence.missiles.find((one) => one.prey);
  if (missile) {
    const beaming = inNotch(raid, missile.site);
    for (const side of [-1, 1]) {
      const beam = bearing(lead, missile.site) + lens.turn + (side * TAU) / 4;
      pen.beginPath();
      pen.arc(own.x, own.y, 34, beam + CONFIG.sam.notch, beam - CONFIG.sam.notch, true);
      pen.arc(own.x, own.y, 84, beam - CONFIG.sam.notch, beam + CONFIG.sam.notch);
      pen.closePath();
      fill(pen, beaming ? faded(INK.green, 0.4) : '#0a3018a0');
      stroke(pen, INK.green, 1.5);
      captions.push({ ...ahead(own, beam, 62), text: 'Beam', colour: INK.green });
    }
    pointAt(display, missile, INK.red, 0.27, 'SAM');
  }
}

/** A piece of sky to keep out of. Its rim fills up as the `share` of the warning runs out. */
function paintZone(display: Display, at: Point, altitude: number, metres: number, share: number, text: string): void {
  const { pen, lens, captions } = display;
  const radius = metres * lens.scale;
  if (!lens.see(at.x, at.y, altitude, radius)) return;
  const zone = lens.at(at, altitude);
  fill(circle(pen, zone, radius), faded(INK.red, share < 1 ? 0.16 : 0.07));
  stroke(pen, faded(INK.red, 0.8), 1.5, [7, 5]);
  if (share >= 1) return;
  pen.beginPath();
  pen.arc(zone.x, zone.y, radius, -TAU / 4, (clamp(share, 0, 1) - 0.25) * TAU);
  stroke(pen, INK.red, 3.5);
  if (lens.see(at.x, at.y, altitude, 0)) captions.push({ ...zone, text, colour: '#ffffff' });
}

export function paintWarnings(display: Display): void {
  const { pen, lens, raid, lead } = display;
  const { barrage: BARRAGE, wave: WAVE } = CONFIG;
  paintHighGround(display);
  paintMissileWarnings(display);
  for (const fighter of raid.defence.fighters) {
    const hidden = !lens.see(fighter.x, fighter.y, fighter.altitude, 0);
    if (hidden && distance(lead, fighter) < CONFIG.calls.fightersWithin) pointAt(display, fighter, INK.red, 0.24);
  }
  for (const site of raid.defence.heavyFlak) {
    if (!lens.see(site.x, site.y, 0, 40)) continue;
    const spot = lens.at(site);
    stroke(polygon(pen, spot, 170 * lens.scale, 3, lens.turn), faded(INK.red, 0.8), 1.5);
    fill(circle(pen, spot, 35 * lens.scale), INK.red);
  }
  for (const barrage of raid.defence.barrages) {
    const share = (raid.seconds - barrage.laidAt) / (BARRAGE.warning - BARRAGE.early);
    paintZone(display, barrage, barrage.altitude, BARRAGE.radius, share, 'Barrage');
  }
  const { wave } = raid.defence;
  if (!wave) return;
  const share = 1 - (wave.fallsAt - raid.seconds) / WAVE.warning;
  paintZone(display, wave, lead.altitude, WAVE.radius, share, 'Bombs above');
}
