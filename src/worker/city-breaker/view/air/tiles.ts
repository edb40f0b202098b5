import type { Point } from '../../../../shared/city-breaker/places';
import { length } from '../../../../shared/runtime/math';
import { paintGround } from '../ground/ground';
import type { Look, Scenery } from '../ground/scenery';
import { type Pen, sheet } from '../pen';
import type { Sprites } from '../sprites';
import type { Lens } from './lens';

const TILE_METRES = 800;
const PIXELS_PER_METRE = 0.23;
/** Tiles are painted into patches about this wide, since each turned picture costs more at its edges than inside. */
const PATCH_PIXELS = 740;
/** Patches overlap by this many pixels, or turning them would open seams. */
const BLEED = 2;
const FRAMES_PER_PAINTING = [11, 5, 4] as const;
/** Bombs land in one tile for seconds on end, and their smoke hides the craters meanwhile. */
const FRAMES_BETWEEN_REPAINTS = 100;
const FRAMES_KEPT_UNSEEN = 600;
/** How far a crater or a burnt block reaches beyond its middle. */
const SCAR_METRES = 170;

interface Tile extends Point {
  stale: boolean;
  paintedAt: number;
}

/** A square of tiles on one canvas. Its point is its north-west corner. */
interface Patch extends Point {
  pen: Pen;
  tiles: Map<number, Tile>;
  nearAt: number;
  inViewAt: number;
}

const keyOf = (column: number, row: number) => row * 1000 + column;

/** The ground under the raid, baked a tile at a time as it comes near, and again when bombs change it. */
export class Tiles {
  private readonly patches = new Map<number, Patch>();
  private readonly spare: Pen[] = [];
  private readonly ratio: number;
  /** Pixels to a metre, such that a tile has a whole number of them. */
  private readonly scale: number;
  private readonly across: number;
  private frame = 0;

  constructor(
    private readonly lens: Lens,
    private readonly look: Look,
    private readonly sprites: Sprites,
    private readonly scenery: () => Scenery,
  ) {
    const { pixelRatio, cssHeight } = lens.viewport;
    this.ratio = Math.min(2.2, pixelRatio * Math.max(1, cssHeight / 800));
    const pixels = Math.round(TILE_METRES * PIXELS_PER_METRE * this.ratio);
    this.scale = pixels / TILE_METRES;
    this.across = Math.round(PATCH_PIXELS / pixels);
  }

  /** Marks the tiles around a place for repainting, or all of them. */
  spoil(place?: Point): void {
    const reach = TILE_METRES / 2 + SCAR_METRES;
    for (const { tiles } of this.patches.values()) {
      for (const tile of tiles.values()) {
        tile.stale ||= !place || (Math.abs(place.x - tile.x) < reach && Math.abs(place.y - tile.y) < reach);
      }
    }
  }

  draw(pen: Pen): void {
    this.paintWhatIsDue();
    this.lens.onGround(pen);
    const bleed = BLEED / this.scale;
    const side = this.across * TILE_METRES + bleed * 2;
    for (const [key, patch] of this.patches) {
      if (patch.inViewAt === this.frame) pen.drawImage(patch.pen.canvas, patch.x - bleed, patch.y - bleed, side, side);
      else if (this.frame - patch.nearAt > FRAMES_KEPT_UNSEEN && this.patches.delete(key)) this.spare.push(patch.pen);
    }
  }

  private paintWhatIsDue(): void {
    const { lens } = this;
    const { cssWidth, cssHeight, tier } = lens.viewport;
    const reach = Math.ceil((length(cssWidth, cssHeight) * 0.8) / lens.scale / TILE_METRES);
    const [middleColumn, middleRow] = [Math.floor(lens.eye.x / TILE_METRES), Math.floor(lens.eye.y / TILE_METRES)];
    const corner = TILE_METRES * 0.71 * lens.scale;
    // Only a missing tile that is already in view may be painted out of turn.
    let inCredit = ++this.frame % FRAMES_PER_PAINTING[tier] === 0;
    for (let row = middleRow - reach; row <= middleRow + reach; row++) {
      for (let column = middleColumn - reach; column <= middleColumn + reach; column++) {
        const x = (column + 0.5) * TILE_METRES;
        const y = (row + 0.5) * TILE_METRES;
        if (!lens.see(x, y, 0, corner * 1.7)) continue;
        const inView = lens.see(x, y, 0, corner);
        const patch = this.patchAt(Math.floor(column / this.across), Math.floor(row / this.across));
        patch.nearAt = this.frame;
        if (inView) patch.inViewAt = this.frame;
        const tile = patch.tiles.get(keyOf(column, row));
        const due = tile?.stale && this.frame - tile.paintedAt > FRAMES_BETWEEN_REPAINTS;
        if (tile ? due && inView && inCredit : inView || inCredit) {
          this.paint(patch, x, y);
          patch.tiles.set(keyOf(column, row), { x, y, stale: false, paintedAt: this.frame });
          inCredit = false;
        }
      }
    }
  }

  private patchAt(column: number, row: number): Patch {
    const known = this.patches.get(keyOf(column, row));
    if (known) return known;
    const metres = this.across * TILE_METRES;
    const pen = this.spare.pop() ?? sheet(Math.round(metres * this.scale) + BLEED * 2, undefined, true);
    const patch = { x: column * metres, y: row * metres, pen, tiles: new Map(), nearAt: 0, inViewAt: 0 };
    pen.setTransform(this.scale, 0, 0, this.scale, BLEED - patch.x * this.scale, BLEED - patch.y * this.scale);
    this.patches.set(keyOf(column, row), patch);
    return patch;
  }

  private paint({ pen }: Patch, x: number, y: number): void {
    const half = TILE_METRES / 2 + BLEED / this.scale;
    const bounds = { west: x - half, north: y - half, east: x + half, south: y + half };
    pen.save();
    pen.beginPath();
    pen.rect(bounds.west, bounds.north, half * 2, half * 2);
    pen.clip();
    paintGround(pen, this.scenery(), bounds, this.look, this.ratio / this.scale, this.sprites);
    pen.restore();
  }
}
