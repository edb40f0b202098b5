import { faded, INK, SUPPLY_INKS } from '../../../../shared/city-breaker/palette';
import { isSite, nameOf, type Point, type TargetId } from '../../../../shared/city-breaker/places';
import { type City, targetRadius } from '../../rules/city/city';
import { ahead } from '../../rules/geometry';
import { routeOf } from '../../rules/planning/check';
import type { Pose, Raid } from '../../rules/raid/state';
import { type MapView, project } from '../../session/map-camera';
import { brackets, circle, fill, label, line, type Pen, polygon, shape, stamp, stroke } from '../pen';
import type { Sprites } from '../sprites';
import { SHOWN_FROM } from './symbols';
import { pathOf } from './traffic';

export function dart(pen: Pen, at: Point, heading: number, size: number): Pen {
  return shape(pen, [
    ahead(at, heading, size),
    ahead(at, heading + 2.5, size),
    ahead(at, heading, -size * 0.35),
    ahead(at, heading - 2.5, size),
  ]);
}

export function paintTarget(
  pen: Pen,
  view: MapView,
  id: TargetId,
  at: Point,
  time: number,
  size: number,
  ink = '#ffffff',
) {
  const spot = project(view, at);
  const half = Math.max(11, targetRadius(id) * view.scale + 5) + Math.sin(time * 4) * 1.2;
  stroke(brackets(pen, spot, half), ink, 2);
  const isUnnamed = view.scale < SHOWN_FROM.works || !isSite(id);
  if (isUnnamed) label(pen, nameOf(id), { x: spot.x, y: spot.y - half - size * 0.8 }, ink, size);
}

/** Lights up the lines that run to and from a site: a diamond on what feeds it, a ring on what it feeds. */
export function paintDependencies(pen: Pen, view: MapView, city: City, id: TargetId, time: number): void {
  pen.lineDashOffset = -time * 22;
  for (const tie of city.network.ties) {
    const { from, to, carries } = tie;
    if (from !== id && to !== id) continue;
    const ink = SUPPLY_INKS[carries];
    stroke(line(pen, ...pathOf(city, tie).map((point) => project(view, point))), INK.bg, 4);
    stroke(pen, ink, 2.5, [8, 5]);
    const other = project(view, city.plots[from === id ? to : from]);
    stroke(from === id ? circle(pen, other, 11) : polygon(pen, other, 14, 4), ink, 1.5);
  }
  pen.lineDashOffset = 0;
}

/** The raid as the bunker's plotters have it. */
export function paintPlot(pen: Pen, view: MapView, raid: Raid, sprites: Sprites): void {
  const at = (point: Point) => project(view, point);
  const size = view.scale > 0.04 ? 6 : 3.5;
  const blip = (pose: Pose, colour: string) => fill(dart(pen, at(pose), pose.heading, size), colour);
  stroke(
    line(pen, ...routeOf({ targets: raid.course.briefed }, { ...raid.plan, target: raid.course.target }).map(at)),
    faded(INK.cyan, 0.4),
    1,
    [4, 5],
  );
  stroke(line(pen, ...raid.course.track.map(at), at(raid.flight)), faded(INK.cyan, 0.75), 1.5);
  pen.globalCompositeOperation = 'lighter';
  for (const block of raid.ground.homes.burning)
    stamp(pen, sprites.glow, at(block).x, at(block).y, 4 + 220 * view.scale, 0.8);
  for (const [x, y] of raid.ground.craters)
    stamp(pen, sprites.flash, at({ x, y }).x, at({ x, y }).y, 2 + 45 * view.scale, 0.5);
  pen.globalAlpha = 1;
  pen.globalCompositeOperation = 'source-over';
  for (const light of raid.defence.searchlights)
    if (light.lit) stroke(line(pen, at(light.base), at(light.spot)), faded(INK.fg, 0.22), 2);
  for (const shell of raid.defence.shells) stroke(polygon(pen, at(shell), 3, 4), faded(INK.red, 0.8), 1);
  for (const missile of raid.defence.missiles) {
    stroke(line(pen, at(missile.site), at(missile)), faded(INK.red, missile.prey ? 1 : 0.3), 1.5, [2, 3]);
    blip(missile, INK.red);
  }
  for (const fighter of raid.defence.fighters) blip(fighter, INK.red);
  for (const plane of raid.force.planes) {
    if (plane.lostTo) label(pen, '×', at(plane), INK.red, 18);
    else blip(plane, plane.fire === undefined ? '#e8fbff' : INK.amber);
  }
  stroke(circle(pen, at(raid.flight), 14), faded(INK.cyan, 0.7), 1);
}
