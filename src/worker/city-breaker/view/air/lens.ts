import type { Point } from '../../../../shared/city-breaker/places';
import { damp, TAU } from '../../../../shared/runtime/math';
import type { Viewport } from '../../../runtime/game';
import { distance } from '../../rules/geometry';
import { bombsight } from '../../rules/raid/bombing';
import type { Pose, Raid } from '../../rules/raid/state';

/** Height lifts a thing up and to the left of its shadow, by this share of the metres. */
const LIFT = { x: -0.055, y: -0.075 };
/** Ground kept in view beyond the bombsight. */
const BEYOND_SIGHT = 1250;

/** The camera of the flown raid. The leader's heading is always up. */
export class Lens {
  /** CSS pixels to a metre. */
  scale = 0;
  /** The turn from the map to the screen. */
  turn = 0;
  /** The last point projected, kept here so that a thousand particles a frame allocate nothing. */
  x = 0;
  y = 0;
  readonly eye: Point = { x: 0, y: 0 };
  readonly anchor: Point = { x: 0, y: 0 };
  shake = 0;
  private cos = 1;
  private sin = 0;

  constructor(readonly viewport: Viewport) {}

  follow(raid: Raid, lead: Pose, seconds: number, place: Point): void {
    const { cssWidth, cssHeight } = this.viewport;
    const room = Math.min(cssHeight * place.y - 30, cssWidth * 1.05);
    const scale = room / (distance(raid.flight, bombsight(raid)) + BEYOND_SIGHT);
    const turn = -lead.heading - TAU / 4;
    this.turn = this.scale ? damp(this.turn, turn, 3.5, seconds) : turn;
    this.scale = this.scale ? damp(this.scale, scale, 1.2, seconds) : scale;
    this.cos = Math.cos(this.turn) * this.scale;
    this.sin = Math.sin(this.turn) * this.scale;
    this.shake = damp(this.shake, 0, 6, seconds);
    this.eye.x = lead.x;
    this.eye.y = lead.y;
    this.anchor.x = cssWidth * place.x + (Math.random() - 0.5) * this.shake;
    this.anchor.y = cssHeight * place.y + (Math.random() - 0.5) * this.shake;
  }

  /** Sets `x` and `y`, and returns whether a disc of this many pixels there can be seen. */
  see(east: number, south: number, altitude: number, radius: number): boolean {
    const [fromX, fromY] = [east - this.eye.x, south - this.eye.y];
    const x = this.anchor.x + fromX * this.cos - fromY * this.sin + altitude * LIFT.x * this.scale;
    const y = this.anchor.y + fromX * this.sin + fromY * this.cos + altitude * LIFT.y * this.scale;
    this.x = x;
    this.y = y;
    return x > -radius && y > -radius && x < this.viewport.cssWidth + radius && y < this.viewport.cssHeight + radius;
  }

  at(point: Point, altitude = 0): Point {
    this.see(point.x, point.y, altitude, 0);
    return { x: this.x, y: this.y };
  }

  /** Gives a pen units of metres on the ground. */
  onGround(pen: OffscreenCanvasRenderingContext2D): void {
    const { pixelRatio: ratio } = this.viewport;
    this.see(0, 0, 0, 0);
    pen.setTransform(
      this.cos * ratio,
      this.sin * ratio,
      -this.sin * ratio,
      this.cos * ratio,
      this.x * ratio,
      this.y * ratio,
    );
  }

  onScreen(pen: OffscreenCanvasRenderingContext2D): void {
    pen.setTransform(this.viewport.pixelRatio, 0, 0, this.viewport.pixelRatio, 0, 0);
  }
}
