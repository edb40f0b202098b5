import { faded, INK } from '../../../../shared/city-breaker/palette';
import type { Point } from '../../../../shared/city-breaker/places';
import { lerp } from '../../../../shared/runtime/math';
import type { Block } from '../../rules/city/blocks';
import { distance } from '../../rules/geometry';
import { fill, grain, type Pen, shape, stamp, stroke, trace } from '../pen';
import type { Sprites } from '../sprites';
import type { Look, Scenery } from './scenery';

/** Metres to a pixel at which blocks break up into houses. */
const HOUSES_BELOW = 9;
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

function paintHouses(pen: Pen, block: Block, ruin: number, look: Look, pixel: number): void {
  fill(
    shape(
      pen,
      block.corners.map(({ x, y }) => ({ x: x + 7, y: y + 7 })),
    ),
    '#00000088',
  );
  eachHouse(block, block.industrial ? HOUSE_FRONT * 2.5 : HOUSE_FRONT, (left, right, id) => {
    const depth = block.industrial ? 0.9 : 0.42 + grain(id, 1) * 0.24;
    const standing = grain(id, 2) >= ruin;
    const roof =
      block.industrial && grain(id, 4) < 0.6 ? look.works : look.roofs[Math.floor(grain(id, 3) * look.roofs.length)];
    fill(
      shape(pen, [left, right, toward(right, block, depth), toward(left, block, depth)]),
      standing ? (roof ?? '') : look.rubble,
    );
    if (!standing) stroke(pen, faded(look.scar, 0.5), pixel * 0.7);
  });
}

function paintLamps(pen: Pen, block: Block, brightness: number, pixel: number): void {
  const size = Math.max(5, pixel * 1.25);
  eachHouse(block, pixel < HOUSES_BELOW ? HOUSE_FRONT : HOUSE_FRONT * 3, (corner, _, id) => {
    if (grain(id, 5) > brightness * 0.75) return;
    const { x, y } = toward(corner, block, grain(id, 6) * 0.5 - 0.12);
    pen.fillStyle = grain(id, 7) < 0.25 ? '#fff3d0' : '#ffb347d0';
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
    const strength = brightness * (block.industrial ? 0.36 : 0.08 + grain(block.index, 8) ** 3 * 0.3);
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
        : faded(INK.fg, 0.1 + brightness * 0.3);
      stroke(pen, ruin > 0.15 ? faded(look.scar, 0.25 + ruin * 0.5) : outline, pixel * 0.7);
    }
    if (brightness > 0.05 && pixel < 30) paintLamps(pen, block, brightness, pixel);
  }
}
