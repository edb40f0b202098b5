import { isSite, nameOf, type Point, type TargetId } from '../../../../shared/city-breaker/places';
import { targetRadius } from '../../rules/city/city';
import { ahead } from '../../rules/geometry';
import { type MapView, project } from '../../session/map-camera';
import type { Scene } from '../../session/scene';
import { brackets, label, type Pen, shape, stroke } from '../pen';
import { areWorksNamed } from './symbols';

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
  // The turn's handle stands close by, so the name goes on the other side.
  const side = (campaign.plan?.route.turn.y ?? Infinity) < briefing.targets[id].y ? 1 : -1;
  label(pen, nameOf(id), { x: spot.x, y: spot.y + side * (half + textPixels * 0.8) }, ink, textPixels);
}
