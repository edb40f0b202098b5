import { faded, INK } from '../../../../shared/city-breaker/palette';
import { type Point, SITE_IDS, SITES } from '../../../../shared/city-breaker/places';
import { TAU } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';
import type { City } from '../../rules/city/city';
import { inland } from '../../rules/city/land';
import { ahead, bearing, CENTRE } from '../../rules/geometry';
import { circle, fill, line, type Pen, shape, stroke } from '../pen';
import type { Sprites } from '../sprites';
import { paintCountry } from './country';
import { type Bounds, type Look, type Scenery, touches } from './scenery';
import { paintStreets } from './streets';
import { paintSite } from './works';

/** The pontoon crosses just south of the rail bridge. */
export function pontoonPath({ plots, land }: City): Point[] {
  const { x, y } = plots.railBridge;
  const middle = land.riverX(y + 430);
  return [
    { x: x - 420, y },
    { x: middle - 230, y: y + 430 },
    { x: middle + 230, y: y + 430 },
    { x: x + 520, y },
  ];
}

function paintRailways(pen: Pen, scenery: Scenery, look: Look, pixel: number): void {
  for (const { from, path } of scenery.city.lines) {
    if (SITES[from].kind === 'station') continue;
    stroke(line(pen, ...path), look.land, Math.max(34, pixel * 2));
    stroke(pen, faded(look.worksEdge, 0.34), pixel);
    if (pixel < 7) stroke(pen, faded(look.worksEdge, 0.22), 20, [5, 22]);
  }
  if (scenery.pontoon)
    stroke(line(pen, ...pontoonPath(scenery.city)), look.worksEdge, Math.max(16, pixel * 2), [26, 14]);
}

/** Flak ships lie at anchor, and colliers queue for the docks. */
function paintShips(pen: Pen, { city }: Scenery, bounds: Bounds, look: Look, pixel: number): void {
  const colliers = Array.from({ length: 16 }, (_, ship) => ({
    x: city.plots[ship % 2 ? 'docks' : 'ore'].x * (1 + ship * 0.16) + hash(ship) * 900,
    y: -4300 - ship * 560,
  }));
  for (const ship of [...colliers, ...city.flak.filter((gun) => inland(city.land, gun) < -500)]) {
    if (!touches(bounds, ship, 600)) continue;
    const heading = bearing(ship, CENTRE);
    const part = (along: number, across: number) => ahead(ahead(ship, heading, along), heading + Math.PI / 2, across);
    stroke(line(pen, part(-480, -60), part(90, 0), part(-480, 60)), faded(look.shore, 0.16), pixel);
    fill(shape(pen, [part(110, 0), part(60, 20), part(-95, 18), part(-95, -18), part(60, -20)]), look.street);
    stroke(pen, faded(colliers.includes(ship) ? look.worksEdge : INK.red, 0.7), pixel);
  }
}

function paintCraters(pen: Pen, { craters }: Scenery, bounds: Bounds, look: Look, pixel: number): void {
  for (const [x, y, radius] of craters) {
    if (!touches(bounds, { x, y }, 90)) continue;
    const ragged = (core: number, rays: number) =>
      shape(
        pen,
        Array.from({ length: 18 }, (_, ray) =>
          ahead({ x, y }, (ray / 18) * TAU, radius * (core + hash(x, y, ray) ** 2 * rays)),
        ),
      );
    if (pixel < 7) fill(ragged(0.9, 1.4), faded(look.scar, 0.4));
    fill(pixel < 7 ? ragged(0.5, 0.3) : circle(pen, { x, y }, radius * 0.62), '#050303d8');
    stroke(pen, faded(look.scar, 0.6), pixel * 0.8);
  }
}

/** Paints all that stands still into a pen whose units are metres. It is slow, so every caller keeps the result. */
export function paintGround(
  pen: Pen,
  scenery: Scenery,
  bounds: Bounds,
  look: Look,
  pixel: number,
  sprites: Sprites,
): void {
  const { city } = scenery;
  pen.lineJoin = 'round';
  pen.fillStyle = look.land;
  pen.fillRect(bounds.west - 99, bounds.north - 99, bounds.east - bounds.west + 198, bounds.south - bounds.north + 198);
  paintCountry(pen, city.land, bounds, look, pixel);
  paintStreets(
    pen,
    scenery,
    city.blocks.filter((block) => touches(bounds, block, 330)),
    look,
    pixel,
    sprites,
  );
  paintShips(pen, scenery, bounds, look, pixel);
  paintRailways(pen, scenery, look, pixel);
  for (const id of SITE_IDS) if (touches(bounds, scenery.sites[id].at, 600)) paintSite(pen, scenery, id, look, pixel);
  if (pixel < 30) paintCraters(pen, scenery, bounds, look, pixel);
}

/** Fills a whole sheet with the ground around a point, at so many of the sheet's pixels to a metre. */
export function paintAround(
  pen: Pen,
  scenery: Scenery,
  middle: Point,
  scale: number,
  ratio: number,
  look: Look,
  sprites: Sprites,
) {
  const [halfWidth, halfHeight] = [pen.canvas.width / scale / 2, pen.canvas.height / scale / 2];
  const bounds = {
    west: middle.x - halfWidth,
    north: middle.y - halfHeight,
    east: middle.x + halfWidth,
    south: middle.y + halfHeight,
  };
  pen.setTransform(scale, 0, 0, scale, -bounds.west * scale, -bounds.north * scale);
  paintGround(pen, scenery, bounds, look, ratio / scale, sprites);
}
