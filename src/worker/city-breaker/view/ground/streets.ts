import { faded, INK } from '../../../../shared/city-breaker/palette';
import type { Point } from '../../../../shared/city-breaker/places';
import { lerp } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';
import type { Block } from '../../rules/city/blocks';
import { ahead, bearing, distance, relative } from '../../rules/geometry';
import { fill, type Pen, shape, stamp, stroke, trace } from '../pen';
import type { Sprites } from '../sprites';
import type { Look, Scenery } from './scenery';

/** Metres to a pixel at which blocks break up into houses. */
const HOUSES_BELOW = 9;
const OUTLINES_BELOW = 14;
const HOUSE_FRONT = 44;

const toward = (from: Point, to: Point, share: number) => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});

/** Calls `visit` with the street front of each house around a block, and a number of its own. */
function eachHouse(
  { corners, index }: Block,
  front: number,
  visit: (left: Point, right: Point, id: number) => void,
): void {
  corners.forEach((from, side) => {
    const to = corners[(side + 1) % corners.length] ?? from;
    const count = Math.max(1, Math.round(distance(from, to) / front));
    for (let house = 0; house < count; house++) {
      visit(toward(from, to, house / count), toward(from, to, (house + 1) / count), index * 97 + side * 13 + house);
    }
  });
}

/** Houses stand shoulder to shoulder around a yard. One slope of each roof is in shade. */
function paintHouses(pen: Pen, block: Block, ruin: number, look: Look, pixel: number): void {
  fill(shape(pen, block.corners), '#000000a8');
  eachHouse(block, block.industrial ? HOUSE_FRONT * 1.7 : HOUSE_FRONT, (left, right, id) => {
    const inward = bearing(left, right) + (Math.PI / 2) * Math.sign(relative(left, bearing(left, right), block).across);
    const room = relative(left, inward, block).along;
    const depth = Math.min(room, block.industrial ? 70 : 26 + hash(id, 1) * 22);
    const roof = (deep: number) => shape(pen, [left, right, ahead(right, inward, deep), ahead(left, inward, deep)]);
    if (hash(id, 2) < ruin) {
      fill(roof(depth), look.rubble);
      stroke(pen, faded(look.scar, 0.25 + hash(id, 9) * 0.5), pixel * 0.8);
      return;
    }
    const tone =
      block.industrial && hash(id, 4) < 0.5 ? look.works : look.roofs[Math.floor(hash(id, 3) * look.roofs.length)];
    fill(roof(depth), tone ?? '');
    fill(roof(depth / 2), Math.cos(inward - 0.8) > 0 ? '#ffffff14' : '#00000038');
  });
}

function paintLamps(pen: Pen, block: Block, brightness: number, pixel: number): void {
  const size = Math.max(6, pixel * (pixel < HOUSES_BELOW ? 1.6 : 1.1));
  eachHouse(block, pixel < HOUSES_BELOW ? HOUSE_FRONT : HOUSE_FRONT * 3, (corner, _, id) => {
    if (hash(id, 5) > brightness * 0.55) return;
    const { x, y } = toward(corner, block, hash(id, 6) * 0.5 - 0.12);
    pen.fillStyle = hash(id, 7) < 0.25 ? '#fff3d0' : '#ffb347d0';
    pen.fillRect(x - size / 2, y - size / 2, size, size);
  });
}

export function paintStreets(
  pen: Pen,
  scenery: Scenery,
  blocks: Block[],
  look: Look,
  pixel: number,
  sprites: Sprites,
): void {
  const ruinOf = (block: Block) => (scenery.ruin[block.index] ?? 0) / 100;
  const lit = blocks.map((block) => ({ block, brightness: look.lamps * scenery.glow(block) * (1 - ruinOf(block)) }));
  pen.beginPath();
  for (const { corners } of blocks) trace(pen, [...corners, ...corners.slice(0, 1)]);
  if (pixel < HOUSES_BELOW) stroke(pen, look.street, 36);

  // The glow goes under the roofs, so that it shows in the streets between them.
  pen.globalCompositeOperation = 'lighter';
  for (const { block, brightness } of lit) {
    const strength = brightness * (block.industrial ? 0.28 : 0.03 + hash(block.index, 8) ** 5 * 0.42);
    if (brightness > 0.05) stamp(pen, sprites.lamp, block.x, block.y, 330, strength);
  }
  pen.globalCompositeOperation = 'source-over';
  pen.globalAlpha = 1;

  for (const { block, brightness } of lit) {
    const ruin = ruinOf(block);
    if (pixel < HOUSES_BELOW) paintHouses(pen, block, ruin, look, pixel);
    else {
      fill(shape(pen, block.corners), look.rubble);
      pen.globalAlpha = (1 - ruin) * lerp(0.35, 1, scenery.glow(block));
      fill(pen, block.industrial ? faded(look.works, 0.6) : (look.roofs[block.index % look.roofs.length] ?? ''));
      pen.globalAlpha = 1;
      const outline = block.industrial
        ? faded(look.worksEdge, 0.15 + brightness * 0.6)
        : faded(INK.fg, 0.08 + brightness * 0.25);
      if (ruin > 0.15) stroke(pen, faded(look.scar, 0.25 + ruin * 0.5), pixel * 0.7);
      else if (block.industrial || pixel < OUTLINES_BELOW) stroke(pen, outline, pixel * 0.7);
    }
    if (brightness > 0.05 && pixel < 30) paintLamps(pen, block, brightness, pixel);
  }
}
