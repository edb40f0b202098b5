import { INK, SUPPLY_INKS } from '../../../../shared/city-breaker/palette';
import { isSite, nameOf, type Point, type TargetId } from '../../../../shared/city-breaker/places';
import { type City, targetRadius } from '../../rules/city/city';
import { ahead } from '../../rules/geometry';
import { type MapView, project } from '../../session/map-camera';
import type { Scene } from '../../session/scene';
import { brackets, circle, label, line, type Pen, polygon, shape, stroke } from '../pen';
import { areWorksNamed } from './symbols';
import { pathOf } from './traffic';

export function dart(pen: Pen, at: Point, heading: number, size: number): Pen {
  return shape(pen, [
    ahead(at, heading, size),
    ahead(at, heading + 2.5, size),
    ahead(at, heading, -size * 0.35),
    ahead(at, heading - 2.5, size),
  ]);
}

/** Brackets round a target, and its name unless the map shows that already. */
export function paintTarget(pen: Pen, view: MapView, scene: Scene, id: TargetId, time: number, ink = '#ffffff'): void {
  const { briefing, campaign, textPixels } = scene;
  const spot = project(view, briefing.targets[id]);
  const half = Math.max(11, targetRadius(id) * view.scale + 5) + Math.sin(time * 4) * 1.2;
  stroke(brackets(pen, spot, half), ink, 2);
  if (areWorksNamed(view, campaign) && isSite(id)) return;
  label(pen, nameOf(id), { x: spot.x, y: spot.y - half - textPixels * 0.8 }, ink, textPixels);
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
