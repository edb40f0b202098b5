import type { Point } from '../../../../shared/city-breaker/places';
import { length } from '../../../../shared/runtime/math';
import { paintAround } from '../ground/ground';
import type { Look, Scenery } from '../ground/scenery';
import { type Pen, sheet } from '../pen';
import type { Sprites } from '../sprites';
import type { Lens } from './lens';

const TILE_METRES = 800;
/** Tiles overlap by this many pixels, or turning them would open seams. */
const BLEED = 2;
const FRAMES_PER_PAINTING = [11, 5, 4] as const;
const FRAMES_KEPT_UNSEEN = 900;
const PIXELS_PER_METRE = 0.23;

interface Tile extends Point {
  pen: Pen;
  stale: boolean;
  shownAt: number;
}

/** The ground under the raid, baked a square at a time as it comes near, and again when bombs change it. */
export class Tiles {
  private readonly tiles = new Map<number, Tile>();
  private readonly spare: Pen[] = [];
  private readonly ratio: number;
  private readonly pixels: number;
  private frame = 0;

  constructor(
    private readonly lens: Lens,
    private readonly look: Look,
    private readonly sprites: Sprites,
    private readonly scenery: () => Scenery,
  ) {
    const { pixelRatio, cssHeight } = lens.viewport;
    this.ratio = Math.min(2.2, pixelRatio * Math.max(1, cssHeight / 800));
    this.pixels = Math.round(TILE_METRES * PIXELS_PER_METRE * this.ratio);
  }

  /** Marks the tiles around a place for repainting, or all of them. */
  spoil(place?: Point): void {
    const reach = TILE_METRES / 2 + 170;
    for (const tile of this.tiles.values()) {
      tile.stale ||= !place || (Math.abs(place.x - tile.x) < reach && Math.abs(place.y - tile.y) < reach);
    }
  }

  draw(pen: Pen): void {
    const { lens } = this;
    const { cssWidth, cssHeight } = lens.viewport;
    const reach = Math.ceil((length(cssWidth, cssHeight) * 0.8) / lens.scale / TILE_METRES);
    const [middleColumn, middleRow] = [Math.round(lens.eye.x / TILE_METRES), Math.round(lens.eye.y / TILE_METRES)];
    const side = (TILE_METRES * (this.pixels + BLEED * 2)) / this.pixels;
    const corner = TILE_METRES * 0.71 * lens.scale;
    // Only a missing tile that is already in view may be painted out of turn.
    let inCredit = this.frame++ % FRAMES_PER_PAINTING[lens.viewport.tier] === 0;
    lens.onGround(pen);
    for (let row = middleRow - reach; row <= middleRow + reach; row++) {
      for (let column = middleColumn - reach; column <= middleColumn + reach; column++) {
        const [x, y] = [column * TILE_METRES, row * TILE_METRES];
        if (!lens.see(x, y, 0, corner * 1.7)) continue;
        const inView = lens.see(x, y, 0, corner);
        let tile = this.tiles.get(row * 1000 + column);
        if (tile ? tile.stale && inView && inCredit : inView || inCredit) {
          tile = this.paint(x, y, tile?.pen);
          this.tiles.set(row * 1000 + column, tile);
          inCredit = false;
        }
        if (tile) tile.shownAt = this.frame;
        if (tile && inView) pen.drawImage(tile.pen.canvas, x - side / 2, y - side / 2, side, side);
      }
    }
    for (const [key, tile] of this.tiles) {
      if (this.frame - tile.shownAt > FRAMES_KEPT_UNSEEN && this.tiles.delete(key)) this.spare.push(tile.pen);
    }
  }

  private paint(x: number, y: number, pen = this.spare.pop() ?? sheet(this.pixels + BLEED * 2, undefined, true)): Tile {
    paintAround(pen, this.scenery(), { x, y }, this.pixels / TILE_METRES, this.ratio, this.look, this.sprites);
    return { x, y, pen, stale: false, shownAt: this.frame };
  }
}
