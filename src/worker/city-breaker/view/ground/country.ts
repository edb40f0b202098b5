import { faded, INK } from '../../../../shared/city-breaker/palette';
import type { Point } from '../../../../shared/city-breaker/places';
import { length, lerp } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';
import { groundHeight, inland, type Land } from '../../rules/city/land';
import { CONFIG } from '../../rules/config';
import { fill, line, type Pen, shape, stroke, trace } from '../pen';
import type { Bounds, Look } from './scenery';

const CONTOUR_STEP = 75;
const FIELD = 520;

function eachCell({ west, north, east, south }: Bounds, size: number, visit: (x: number, y: number) => void): void {
  for (let y = (Math.floor(north / size) - 1) * size; y < south + size; y += size) {
    for (let x = (Math.floor(west / size) - 1) * size; x < east + size; x += size) visit(x, y);
  }
}

function sample(from: number, to: number, step: number, at: (along: number) => Point): Point[] {
  const first = Math.floor(from / step) - 2;
  return Array.from({ length: Math.max(0, Math.ceil(to / step) + 3 - first) }, (_, index) =>
    at((first + index) * step),
  );
}

/** Marching squares. Higher lines are brighter, so that a hill reads as a hill. */
function paintContours(pen: Pen, land: Land, bounds: Bounds, look: Look, pixel: number): void {
  const size = pixel > 20 ? CONFIG.land.cell : CONFIG.land.cell / 2;
  const levels = Array.from({ length: 8 }, () => new Path2D());
  eachCell(bounds, size, (west, north) => {
    if (groundHeight(land, west, north) < 8) return;
    const corners = [0, 1, 3, 2].map((corner) => {
      const [x, y] = [west + (corner & 1) * size, north + (corner >> 1) * size];
      return { x, y, height: groundHeight(land, x, y) };
    });
    const heights = corners.map(({ height }) => height / CONTOUR_STEP);
    for (let level = Math.max(1, Math.ceil(Math.min(...heights))); level < Math.max(...heights); level++) {
      const crossings = corners.flatMap((from, index) => {
        const to = corners[(index + 1) % 4] ?? from;
        const share = (level * CONTOUR_STEP - from.height) / (to.height - from.height);
        return share >= 0 && share < 1 ? { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) } : [];
      });
      const path = levels[level - 1];
      if (path) trace(path, crossings);
    }
  });
  pen.lineWidth = pixel;
  levels.forEach((path, level) => {
    pen.strokeStyle = faded(look.lines, 0.24 + level * 0.07);
    pen.stroke(path);
  });
}

/** Strip fields, woods and lit farms, on a warped grid so that no two are alike. */
function paintFields(pen: Pen, land: Land, bounds: Bounds, look: Look, pixel: number): void {
  const post = (x: number, y: number) => ({ x: x + (hash(x, y, 1) - 0.5) * 260, y: y + (hash(x, y, 2) - 0.5) * 260 });
  eachCell(bounds, FIELD, (x, y) => {
    const corners = [post(x, y), post(x + FIELD, y), post(x + FIELD, y + FIELD), post(x, y + FIELD)] as const;
    const middle = { x: x + FIELD / 2, y: y + FIELD / 2 };
    const inTown = length(middle.x / CONFIG.city.radiusX, middle.y / CONFIG.city.radiusY) < 1;
    if (inTown || corners.some((corner) => inland(land, corner) < 30)) return;
    const crop = hash(x, y, 3);
    if (groundHeight(land, middle.x, middle.y) > 90 || crop < 0.12) {
      pen.fillStyle = faded(INK.green, 0.16);
      for (let tree = 0; tree < 14 && pixel < 12; tree++) {
        pen.fillRect(x + hash(x, y, tree + 9) * FIELD, y + hash(y, x, tree) * FIELD, 11, 11);
      }
      return;
    }
    fill(shape(pen, corners), faded(look.lines, 0.008 + crop ** 2 * 0.06));
    const [one, two, three, four] = crop > 0.55 ? corners : [corners[1], corners[2], corners[3], corners[0]];
    for (let share = 0.2; share < 0.9 && pixel < 12; share += 0.12 + crop * 0.2) {
      pen.moveTo(lerp(one.x, two.x, share), lerp(one.y, two.y, share));
      pen.lineTo(lerp(four.x, three.x, share), lerp(four.y, three.y, share));
    }
    stroke(pen, faded(look.lines, pixel < 12 ? 0.1 : 0.04), pixel);
    for (let house = 0; house < (hash(x, y, 4) - 0.8) * 45; house++) {
      pen.fillStyle = house % 2 && look.lamps > 0 ? faded('#ffb347', look.lamps * 0.8) : (look.roofs[2] ?? '');
      pen.fillRect(one.x + hash(x, house, y) * 170 - 85, one.y + hash(y, house, x) * 170 - 85, 20, 14);
    }
  });
}

function paintWater(pen: Pen, land: Land, bounds: Bounds, look: Look, pixel: number): void {
  const step = Math.max(50, pixel * 3);
  const coast = (out: number) => sample(bounds.west, bounds.east, step, (x) => ({ x, y: land.coastY(x) - out }));
  const mouth = land.coastY(land.riverX(-3200)) - 400;
  const bank = (side: number) =>
    sample(Math.max(bounds.north, mouth), bounds.south, step, (y) => ({
      x: land.riverX(y) + side * land.riverHalfWidth(y),
      y,
    }));
  const offshore = Math.min(bounds.north, -6000) - 900;
  const sea = [...coast(0), { x: bounds.east + 900, y: offshore }, { x: bounds.west - 900, y: offshore }];
  const river = [...bank(-1), ...bank(1).reverse()];
  // Shores first and water over them, so that no line crosses the river's mouth.
  for (const [width, opacity] of [
    [14, 0.05],
    [7, 0.12],
    [2.6, 0.85],
  ] as const) {
    for (const water of [sea, river]) stroke(shape(pen, water), faded(look.shore, opacity), pixel * width);
  }
  for (const water of [sea, river]) fill(shape(pen, water), look.water);
  [450, 800, 1400, 2400, 4000, 6200, 8800].forEach((out, index) => {
    stroke(line(pen, ...coast(out)), faded(look.shore, 0.17 - index * 0.015), pixel);
  });
  if (pixel > 12) return;
  pen.beginPath();
  eachCell(bounds, 210, (west, north) => {
    const [x, y] = [west + hash(west, north) * 200, north + hash(north, west) * 200];
    if (inland(land, { x, y }) < -70) pen.rect(x, y, 20 + hash(x, y) * 50, pixel);
  });
  fill(pen, faded(look.shore, 0.16));
}

/** `pixel` is the size of one pixel in metres, which decides how much detail is worth drawing. */
export function paintCountry(pen: Pen, land: Land, bounds: Bounds, look: Look, pixel: number): void {
  if (pixel < 30) paintFields(pen, land, bounds, look, pixel);
  paintContours(pen, land, bounds, look, pixel);
  paintWater(pen, land, bounds, look, pixel);
}
