import { faded, INK } from '../../../../shared/city-breaker/palette';
import { isSite, keysOf, nameOf, type Point, type TargetId } from '../../../../shared/city-breaker/places';
import { type Plan, WAYPOINTS, type Waypoint } from '../../../../shared/city-breaker/plan';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { targetRadius } from '../../rules/city/city';
import { CONFIG } from '../../rules/config';
import { ahead, bearing } from '../../rules/geometry';
import { routeOf } from '../../rules/planning/check';
import type { Pose, Raid } from '../../rules/raid/state';
import { type MapView, project } from '../../session/map-camera';
import { brackets, circle, fill, label, line, type Pen, polygon, shape, stamp, stroke } from '../pen';
import type { Sprites } from '../sprites';

export function dart(pen: Pen, at: Point, heading: number, size: number): Pen {
  return shape(pen, [
    ahead(at, heading, size),
    ahead(at, heading + 2.5, size),
    ahead(at, heading, -size * 0.35),
    ahead(at, heading - 2.5, size),
  ]);
}

export function paintTarget(pen: Pen, view: MapView, id: TargetId, at: Point, time: number): void {
  const spot = project(view, at);
  const half = Math.max(11, targetRadius(id) * view.scale + 5) + Math.sin(time * 4) * 1.2;
  stroke(brackets(pen, spot, half), '#ffffff', 2);
  if (view.scale < 0.024 || !isSite(id)) label(pen, nameOf(id), { x: spot.x, y: spot.y - half - 9 }, '#ffffff', 11);
}

/** Amber runs on to what a site feeds, and cyan runs in from what feeds it. */
export function paintDependencies(pen: Pen, view: MapView, briefing: Briefing, id: TargetId, time: number): void {
  if (!isSite(id)) return;
  const at = (site: TargetId) => project(view, briefing.targets[site]);
  pen.lineDashOffset = -time * 22;
  for (const other of briefing.sites[id].feeds) {
    stroke(line(pen, at(id), at(other)), INK.amber, 2, [8, 5]);
    stroke(circle(pen, at(other), 13), INK.amber, 1.5);
  }
  for (const other of briefing.sites[id].fedBy) {
    stroke(line(pen, at(other), at(id)), INK.cyan, 2, [3, 5]);
    stroke(polygon(pen, at(other), 16, 4), INK.cyan, 1.5);
  }
  pen.lineDashOffset = 0;
}

export function paintRoute(
  pen: Pen,
  view: MapView,
  briefing: Briefing,
  plan: Plan,
  held: Waypoint | undefined,
  time: number,
): void {
  const path = routeOf(briefing, plan).map((point) => project(view, point));
  line(pen, ...path);
  if (plan.mission === 'recon') stroke(pen, faded(INK.green, 0.14), CONFIG.intel.reconStrip * 2 * view.scale);
  stroke(pen, faded(INK.cyan, 0.18), 6);
  pen.lineDashOffset = -time * 18;
  stroke(pen, INK.cyan, 1.5, [9, 5]);
  pen.lineDashOffset = 0;
  path.slice(1).forEach((to, leg) => {
    const from = path[leg] ?? to;
    fill(dart(pen, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, bearing(from, to), 7), INK.cyan);
  });
  for (const waypoint of keysOf(WAYPOINTS)) {
    const spot = project(view, plan.route[waypoint]);
    fill(circle(pen, spot, 16), waypoint === held ? '#17495c' : INK.bg);
    stroke(pen, waypoint === held ? '#ffffff' : INK.cyan, 2);
    label(pen, WAYPOINTS[waypoint], spot, INK.fg, 9);
  }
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
