import { faded, INK } from '../../../../shared/city-breaker/palette';
import type { Point } from '../../../../shared/city-breaker/places';
import { CONFIG } from '../../rules/config';
import type { Pose, Raid } from '../../rules/raid/state';
import { type MapView, project } from '../../session/map-camera';
import { circle, fill, label, line, type Pen, polygon, stamp, stroke } from '../pen';
import type { Sprites } from '../sprites';
import { dart } from './plot';

const COMPLICATION_MARKS = {
  cloud: { text: 'Cloud', colour: INK.fg, metres: CONFIG.complications.cloud.radius },
  decoy: { text: 'Decoy?', colour: INK.amber, metres: CONFIG.complications.decoy.radius },
  pathfinder: { text: 'Pathfinder', colour: INK.green, metres: CONFIG.complications.pathfinder.orbit },
  scout: { text: 'Scout', colour: INK.red, metres: 0 },
};

function wayOn({ flight, course, plan }: Raid): Point[] {
  const turn = course.leg === 'in' ? [plan.route.turn] : [];
  return course.leg === 'home' ? [flight, course.exit] : [flight, ...turn, course.aim, course.exit];
}

function paintFires(pen: Pen, view: MapView, { ground }: Raid, sprites: Sprites): void {
  pen.globalCompositeOperation = 'lighter';
  for (const block of ground.homes.burning) {
    const { x, y } = project(view, block);
    stamp(pen, sprites.glow, x, y, 4 + 220 * view.scale, 0.8);
  }
  for (const [east, south] of ground.craters) {
    const { x, y } = project(view, { x: east, y: south });
    stamp(pen, sprites.flash, x, y, 2 + 45 * view.scale, 0.5);
  }
  pen.globalAlpha = 1;
  pen.globalCompositeOperation = 'source-over';
}

function paintComplications(pen: Pen, view: MapView, { complications }: Raid, textPixels: number): void {
  for (const complication of complications) {
    if (complication.stage !== 'on' || !(complication.kind in COMPLICATION_MARKS)) continue;
    const { text, colour, metres } = COMPLICATION_MARKS[complication.kind as keyof typeof COMPLICATION_MARKS];
    const spot = project(view, complication);
    const radius = Math.max(5, metres * view.scale);
    fill(circle(pen, spot, radius), faded(colour, 0.16));
    stroke(pen, colour, 1, [3, 3]);
    label(pen, text, { x: spot.x, y: spot.y + radius + textPixels * 0.8 }, colour, textPixels);
  }
}

/** The raid as the bunker's plotters have it. */
export function paintPlot(pen: Pen, view: MapView, raid: Raid, sprites: Sprites, textPixels: number): void {
  const { defence, force } = raid;
  const at = (point: Point) => project(view, point);
  const size = view.scale > 0.04 ? 6 : 3.5;
  const blip = (pose: Pose, colour: string) => fill(dart(pen, at(pose), pose.heading, size), colour);
  stroke(line(pen, ...wayOn(raid).map(at)), faded(INK.cyan, 0.4), 1, [4, 5]);
  stroke(line(pen, ...raid.course.track.map(at), at(raid.flight)), faded(INK.cyan, 0.75), 1.5);
  paintFires(pen, view, raid, sprites);
  paintComplications(pen, view, raid, textPixels);
  for (const light of defence.searchlights) {
    if (light.lit) stroke(line(pen, at(light.base), at(light.spot)), faded(INK.fg, 0.22), 2);
  }
  for (const barrage of defence.barrages) {
    stroke(line(pen, at(barrage.from), at(barrage)), faded(INK.red, 0.4), 1);
    fill(circle(pen, at(barrage), Math.max(5, CONFIG.barrage.radius * view.scale)), faded(INK.red, 0.4));
  }
  for (const shell of defence.shells) stroke(polygon(pen, at(shell), 3, 4), faded(INK.red, 0.8), 1);
  for (const missile of defence.missiles) {
    stroke(line(pen, at(missile.site), at(missile)), faded(INK.red, missile.prey ? 1 : 0.3), 1.5, [2, 3]);
    blip(missile, INK.red);
  }
  for (const fighter of defence.fighters) blip(fighter, INK.red);
  for (const plane of force.planes) if (plane.lostTo) label(pen, '×', at(plane), INK.red, 18);
  for (const plane of force.flying) blip(plane, plane.fire === undefined && plane.lag === 0 ? '#e8fbff' : INK.amber);
  stroke(circle(pen, at(raid.flight), 14), faded(INK.cyan, 0.7), 1);
}
