import type { Box } from '../../../shared/city-breaker/desk-commands';
import type { Point } from '../../../shared/city-breaker/places';
import { clamp } from '../../../shared/runtime/math';
import { CONFIG } from '../rules/config';

/** The metre at the screen's top left corner, and CSS pixels to a metre. */
export interface MapView extends Point {
  scale: number;
}

const SCALES = [0.006, 0.42] as const;

export const project = (view: MapView, { x, y }: Point) => ({
  x: (x - view.x) * view.scale,
  y: (y - view.y) * view.scale,
});

/** Keeps chosen places in the part of the screen that no panel covers, until the player takes over. */
export class MapCamera {
  goal: MapView = { x: -9000, y: -6000, scale: 0.05 };
  /** The latest goal that the picture must jump to. It glides to any other. */
  cut: MapView = this.goal;
  box: Box = { left: 0, top: 0, width: 900, height: 600 };
  private framed: { points: Point[]; margin: number } | undefined;

  /** Whether the player, and not the game, has chosen the view. */
  get byHand(): boolean {
    return !this.framed;
  }

  setBox(box: Box): void {
    if (box.width < 1 || box.height < 1) return;
    this.box = box;
    if (!this.framed) return;
    this.frame(this.framed.points, this.framed.margin);
    this.cut = this.goal;
  }

  frame(points: Point[], margin: number): void {
    this.framed = { points, margin };
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [west, east, north, south] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const { width, height } = this.box;
    const scale = Math.min(width / (east - west + margin * 2), height / (south - north + margin * 2));
    this.aim({ x: (west + east) / 2, y: (north + south) / 2 }, this.middle(), scale);
  }

  toWorld({ x, y }: Point): Point {
    return { x: this.goal.x + x / this.goal.scale, y: this.goal.y + y / this.goal.scale };
  }

  pan(byX: number, byY: number): void {
    const middle = this.middle();
    this.steer(this.toWorld({ x: middle.x - byX, y: middle.y - byY }), middle, this.goal.scale);
    this.cut = this.goal;
  }

  zoom(factor: number, about = this.middle()): void {
    this.steer(this.toWorld(about), about, this.goal.scale * factor);
  }

  /** Brings a place into the frame if it is outside. */
  reveal(place: Point): void {
    const { x, y } = project(this.goal, place);
    const { left, top, width, height } = this.box;
    if (x < left || y < top || x > left + width || y > top + height) this.steer(place, this.middle(), this.goal.scale);
  }

  private middle(): Point {
    return { x: this.box.left + this.box.width / 2, y: this.box.top + this.box.height / 2 };
  }

  private steer(place: Point, onScreen: Point, scale: number): void {
    this.framed = undefined;
    const { ring } = CONFIG.land;
    this.aim({ x: clamp(place.x, -ring, ring), y: clamp(place.y, -ring, ring) }, onScreen, scale);
  }

  private aim(place: Point, onScreen: Point, wanted: number): void {
    const scale = clamp(wanted, ...SCALES);
    this.goal = { x: place.x - onScreen.x / scale, y: place.y - onScreen.y / scale, scale };
  }
}
