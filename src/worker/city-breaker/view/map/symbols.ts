import { faded, INK } from '../../../../shared/city-breaker/palette';
import {
  DISTRICT_IDS,
  DISTRICTS,
  type Point,
  SITE_IDS,
  SITES,
  type SiteId,
} from '../../../../shared/city-breaker/places';
import { clamp, TAU } from '../../../../shared/runtime/math';
import { CONFIG } from '../../rules/config';
import { ahead, CENTRE } from '../../rules/geometry';
import { type MapCamera, type MapView, project } from '../../session/map-camera';
import type { Scenery } from '../ground/scenery';
import { circle, fill, label, line, type Pen, polygon, stroke } from '../pen';

const SHORTER = / (Station|Terminal)$|Marshalling |station$/;
const SHORTEST = / (Station|Terminal|Plant|Works|Mill|Docks)$|Marshalling |SAM /;

function paintRangeRings(pen: Pen, view: MapView): void {
  const centre = project(view, CENTRE);
  const { ring } = CONFIG.land;
  for (const range of [3000, 6000, 9000]) {
    stroke(circle(pen, centre, range * view.scale), faded(INK.cyan, 0.15), 1);
    label(pen, `${range / 1000} km`, ahead(centre, -2, range * view.scale), faded(INK.cyan, 0.6), 9);
  }
  stroke(circle(pen, centre, ring * view.scale), faded(INK.cyan, 0.45), 1);
  for (let tick = 0; tick < 72; tick++) {
    const [angle, edge] = [(tick / 72) * TAU, ring * view.scale];
    const inner = tick % 9 ? edge - 5 : 0;
    stroke(line(pen, ahead(centre, angle, inner), ahead(centre, angle, edge)), faded(INK.cyan, inner ? 0.45 : 0.08), 1);
  }
}

function paintSymbol(pen: Pen, id: SiteId, at: Point, health: number, scale: number, stale: boolean): string {
  const { kind } = SITES[id];
  const alive = health > 0.45;
  if (kind === 'sam') {
    if (alive) {
      fill(circle(pen, at, CONFIG.sam.range * scale), faded(INK.red, 0.025));
      stroke(pen, faded(INK.red, 0.5), 1, stale ? [5, 6] : undefined);
    }
    fill(polygon(pen, at, 8, 6), faded(INK.red, alive ? 0.3 : 0));
    stroke(pen, faded(INK.red, alive ? 1 : 0.4), 1.5);
    return INK.red;
  }
  const hostile = kind === 'radar' || kind === 'airfield';
  const colour = hostile ? INK.red : kind === 'hospital' || kind === 'waterworks' ? INK.fg : INK.amber;
  if (hostile) stroke(polygon(pen, at, 8, 3, -TAU / 4), faded(colour, alive ? 1 : 0.4), 1.5);
  else if (scale < 0.035) fill(polygon(pen, at, 3, 4), faded(colour, alive ? 1 : 0.4));
  if (health < 0.95 && scale >= 0.02) {
    const top = at.y - Math.max(11, CONFIG.sites[kind].radius * scale + 3);
    pen.fillStyle = INK.red;
    pen.fillRect(at.x - 12, top, 24, 3);
    pen.fillStyle = INK.fg;
    pen.fillRect(at.x - 12, top - 1, 24 * health, 5);
  }
  return colour;
}

/** Rings, symbols and as many names as fit, in CSS pixels. */
export function paintSymbols(
  pen: Pen,
  { goal: view, box }: MapCamera,
  scenery: Scenery,
  isStale: (id: SiteId) => boolean,
  textScale: number,
): void {
  const taken: (Point & { half: number })[] = [];
  const size = (view.scale > 0.04 ? 10 : 9) * textScale;
  const name = (text: string, colour: string, ...spots: Point[]) => {
    const half = text.length * size * 0.31 + 3;
    const { left, width } = box;
    // A name whose place is on the map is slid in from the edge.
    const inside = spots.map(({ x, y }) => ({
      x: x < left || x > left + width ? -999 : clamp(x, left + half, left + width - half),
      y,
    }));
    const spot = inside.find(({ x, y }) =>
      taken.every((other) => Math.abs(other.x - x) > other.half + half || Math.abs(other.y - y) > size + 3),
    );
    if (!spot) return;
    taken.push({ ...spot, half });
    pen.fillStyle = faded(INK.bg, 0.78);
    pen.fillRect(spot.x - half, spot.y - size * 0.65, half * 2, size * 1.2);
    label(pen, text, spot, colour, size);
  };
  paintRangeRings(pen, view);
  const symbols = SITE_IDS.map((id) => {
    const { at, health } = scenery.sites[id];
    const spot = project(view, at);
    taken.push({ ...spot, half: 4 });
    return { id, spot, colour: paintSymbol(pen, id, spot, health, view.scale, isStale(id)) };
  });
  for (const { id, spot, colour } of symbols) {
    const { kind, link } = SITES[id];
    if (view.scale < (kind === 'sam' ? 0.012 : link ? 0.024 : 0.04)) continue;
    const clear = Math.max(size + 4, CONFIG.sites[kind].radius * view.scale + 8);
    const text = SITES[id].name.replace(view.scale > 0.09 ? '' : view.scale > 0.04 ? SHORTER : SHORTEST, '');
    name(text, colour, { x: spot.x, y: spot.y + clear }, { x: spot.x, y: spot.y - clear });
  }
  for (const id of view.scale > 0.075 ? DISTRICT_IDS : [])
    name(DISTRICTS[id], INK.fg, project(view, scenery.city.districts[id]));
  const { railBridge } = scenery.city.plots;
  name('Front →', INK.amber, project(view, { x: 5100, y: railBridge.y - 500 + 14 / view.scale }));
  if (view.scale > 0.02) name('H a f e n s t a d t', INK.cyan, project(view, { x: -1200, y: -4500 }));
}
