import { faded } from '../../../../shared/city-breaker/palette';
import { SITE_IDS, SITES, type SiteId, type SiteKind } from '../../../../shared/city-breaker/places';
import { TAU } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';
import { fill, line, type Pen, stroke } from '../pen';
import type { Look, Scenery } from './scenery';

/** A building in hundredths of its site's radius: a shed with a width and a depth, or a tank with a radius. */
type Piece = readonly [x: number, y: number, width: number, depth?: number];

const row = (count: number, make: (index: number) => Piece) => Array.from({ length: count }, (_, index) => make(index));

// biome-ignore format: one plan to a row
const PLANS: Record<SiteKind, Piece[]> = {
  docks: [...row(4, (i) => [i * 48 - 72, -95, 17, 130]), ...row(3, (i) => [i * 48 - 48, -115, 13, 70]), ...row(4, (i) => [i * 44 - 66, 5, 15]), ...row(3, (i) => [i * 58 - 58, 52, 50, 28])],
  station: [...row(3, (i) => [i * 52 - 52, -45, 22]), ...row(3, (i) => [i * 42 - 55, 18, 40, 52]), ...row(4, (i) => [i * 28 - 60, 62, 7]), [68, 35, 26, 60]],
  substation: row(9, (i) => [(i % 3) * 52 - 52, Math.floor(i / 3) * 52 - 52, 34, 26]),
  refinery: [...row(4, (i) => [i * 40 - 60, -55, 16]), ...row(6, (i) => [i * 26 - 65, -8, 8]), [0, 14, 160, 5], ...row(3, (i) => [i * 55 - 55, 52, 44, 36])],
  tanks: row(12, (i) => [(i % 4) * 42 - 63, Math.floor(i / 4) * 46 - 46, 17]),
  mill: [...row(3, (i) => [-25, i * 32 - 5, 110, 25]), ...row(4, (i) => [i * 36 - 60, -52, 14]), [62, 10, 34, 50], [62, 58, 12]],
  works: [...row(10, (i) => [(i % 5) * 27 - 64, Math.floor(i / 5) * 62 - 42, 24, 55]), [-20, 68, 100, 16], [72, -30, 16, 70], [70, 50, 10]],
  plant: [...row(6, (i) => [-12, i * 24 - 62, 130, 21]), ...row(3, (i) => [72, i * 48 - 48, 22, 36])],
  yard: [...row(18, (i) => [(i % 2) * 84 - 42 + ((i * 7) % 5) * 4, Math.floor(i / 2) * 14 - 56, 78 - Math.abs(i - 9) * 4, 6]), [70, 62, 15], [-55, 72, 50, 14]],
  bridge: [...row(5, (i) => [i * 56 - 112, 0, 54, 34]), ...row(4, (i) => [i * 56 - 84, 0, 10, 54])],
  airfield: [...row(5, (i) => [i * 44 - 88, -10, 44, 14]), ...row(3, (i) => [25, i * 44 - 54, 11, 44]), ...row(4, (i) => [i * 20 - 75, 28, 14, 17])],
  radar: [[0, -15, 42], [-45, 55, 50, 24], [45, 55, 18]],
  sam: [...row(6, (i) => [Math.cos((i * TAU) / 6) * 62, Math.sin((i * TAU) / 6) * 62, 17]), [0, 0, 26, 26]],
  hospital: [[0, 0, 130, 36], [0, 0, 36, 130], ...row(4, (i) => [(i % 2) * 110 - 55, (i >> 1) * 110 - 55, 32, 32])],
  project: [...row(6, (i) => [(i % 3) * 46 - 58, Math.floor(i / 3) * 50 - 48, 38, 40]), ...row(3, (i) => [i * 52 - 60, 56, 44, 9]), [68, -20, 6, 110], [68, 52, 13]],
  waterworks: [...row(4, (i) => [(i % 2) * 60 - 50, (i >> 1) * 60 - 30, 26]), [65, 0, 30, 90]],
};
const UNFENCED: SiteKind[] = ['bridge', 'airfield', 'sam', 'docks'];

export function paintSite(pen: Pen, scenery: Scenery, id: SiteId, look: Look, pixel: number): void {
  const { kind } = SITES[id];
  const { at, health } = scenery.sites[id];
  const { angle, radius } = scenery.city.plots[id];
  const unit = radius / 100;
  const civil = kind === 'hospital' || kind === 'waterworks';
  const edge = civil && look.lamps > 0 ? look.lines : look.worksEdge;
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(angle);
  pen.scale(unit, unit);
  if (!UNFENCED.includes(kind)) {
    pen.beginPath();
    pen.rect(-92, -84, 184, 168);
    fill(pen, look.street);
    stroke(pen, faded(edge, 0.35), pixel / unit);
  }
  PLANS[kind].forEach(([x, y, width, depth], index) => {
    const outline = (shift: number) => {
      pen.beginPath();
      if (depth) pen.rect(x - width / 2 + shift, y - depth / 2 + shift, width, depth);
      else pen.arc(x + shift, y + shift, width, 0, TAU);
      return pen;
    };
    const standing = (index * 0.618 + hash(SITE_IDS.indexOf(id))) % 1 < health;
    if (!standing) {
      if (kind !== 'bridge') fill(outline(0), look.rubble);
      stroke(outline(0), faded(look.scar, 0.7), pixel / unit, [9, 7]);
      return;
    }
    fill(outline(9 / unit), '#000000a0');
    fill(outline(0), civil ? (look.roofs[2] ?? '') : look.works);
    stroke(pen, faded(edge, 0.5 + 0.45 * scenery.glow(at)), (pixel * 0.9) / unit);
    if (pixel > 7) return;
    const ridge = depth && depth > width ? { x: 0, y: depth / 2 } : { x: width / 2, y: 0 };
    stroke(
      line(pen, { x: x - ridge.x, y: y - ridge.y }, { x: x + ridge.x, y: y + ridge.y }),
      faded(edge, 0.3),
      pixel / unit,
    );
  });
  pen.restore();
}
