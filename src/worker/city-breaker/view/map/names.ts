import type { Box } from '../../../../shared/city-breaker/desk-commands';
import { faded, INK, MONO } from '../../../../shared/city-breaker/palette';
import type { Point, SiteId } from '../../../../shared/city-breaker/places';
import { clamp } from '../../../../shared/runtime/math';
import type { Pen } from '../pen';

/** Short enough for a phone to name every works at once, and in the order in which they get room. */
// biome-ignore format: a list of words
export const SHORT_NAMES = {
  bypass: 'Bypass', dispersal: 'Dispersal', decoy: 'Decoy', belt: 'Belt', docks: 'Coal', ore: 'Ore', steel: 'Steel',
  bearings: 'Bearings', yard: 'Yard', railBridge: 'Rail br.', roadBridge: 'Road br.', refinery: 'Refinery',
  powerWest: 'Power W', powerEast: 'Power E', plantA: 'Adler', plantB: 'Borsen', plantC: 'Castor', tanks: 'Tanks',
  subNorth: 'Sub N', subSouth: 'Sub S', subEast: 'Sub E', hospital: 'Hospital', waterworks: 'Water',
  airfield: 'Airfield', sam1: 'Anton', sam2: 'Berta', sam3: 'Dora', sam4: 'Emil', sam5: 'Fritz', sam6: 'Gustav',
  radarCoast: 'Radar', radarHill: 'Radar',
} satisfies Record<SiteId, string>;

export interface Taken extends Point {
  halfWidth: number;
  halfHeight: number;
}

/** Writes names where they cover neither each other nor a symbol, and leaves out those for which there is no room. */
export class NameSetter {
  /** Where the names stand. Nothing that moves is drawn there. */
  readonly written: Taken[] = [];
  private readonly taken: Taken[] = [];

  constructor(
    private readonly pen: Pen,
    private readonly box: Box,
    private readonly size: number,
  ) {}

  keepClear({ x, y }: Point, half: number): void {
    this.taken.push({ x, y, halfWidth: half, halfHeight: half });
  }

  /** Tries below, above and then beside a place, so many pixels clear of it. */
  write(text: string, colour: string, { x, y }: Point, clear = 0): void {
    const { pen, size } = this;
    const { left, top, width, height } = this.box;
    if (x < left || x > left + width || y < top || y > top + height) return;
    pen.font = `${size}px ${MONO}`;
    const halfWidth = pen.measureText(text).width / 2 + 2;
    const halfHeight = size * 0.55;
    const across = clear + halfWidth;
    const down = clear ? clear + halfHeight : 0;
    const shifts = [
      [0, down],
      [0, -down],
      [across, 0],
      [-across, 0],
      [halfWidth, down],
      [-halfWidth, down],
      [halfWidth, -down],
      [-halfWidth, -down],
    ] as const;
    const spot = shifts
      .map(([east, south]) => ({
        x: clamp(x + east, left + halfWidth, left + width - halfWidth),
        y: clamp(y + south, top + halfHeight, top + height - halfHeight),
        halfWidth,
        halfHeight,
      }))
      .find((one) => this.taken.every((other) => isApart(one, other)));
    if (!spot) return;
    this.taken.push(spot);
    this.written.push(spot);
    pen.fillStyle = faded(INK.bg, 0.72);
    pen.fillRect(spot.x - halfWidth, spot.y - halfHeight, halfWidth * 2, halfHeight * 2);
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.fillStyle = colour;
    pen.fillText(text, spot.x, spot.y + 1);
  }
}

const isApart = (one: Taken, other: Taken) =>
  Math.abs(one.x - other.x) >= one.halfWidth + other.halfWidth - 0.01 ||
  Math.abs(one.y - other.y) >= one.halfHeight + other.halfHeight - 0.01;
