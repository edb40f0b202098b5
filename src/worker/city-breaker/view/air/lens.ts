import type { Point } from '../../../../shared/city-breaker/places';
import { damp, lerp, TAU } from '../../../../shared/runtime/math';
import type { Viewport } from '../../../runtime/game';
import { CENTRE, distance } from '../../rules/geometry';
import { bombsight } from '../../rules/raid/bombing';
import type { Pose, Raid } from '../../rules/raid/state';

/** Height lifts a thing up and to the left of its shadow, by this share of the metres. */
const LIFT = { x: -0.055, y: -0.075 };
/** Ground kept in view beyond the bombsight. */
const BEYOND_SIGHT = 1250;

/** Bombs land behind an aircraft that has turned away, so the camera falls back to hold both. */
const WATCH = { within: 3500, linger: 3.5, margin: 420 };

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
  private watched = { at: CENTRE, until: 0 };
  private readonly focus: Point = { x: 0, y: 0 };
  /** From 0 to 1, how far the camera has turned its attention to our falling bombs. */
  private watch = 0;
  private cos = 1;
  private sin = 0;

  constructor(readonly viewport: Viewport) {}

  /** `place` is the leader's, in shares of the screen. Panels hide the top `covered` pixels. */
  follow(raid: Raid, lead: Pose, seconds: number, place: Point, covered: number): void {
    const { cssWidth, cssHeight } = this.viewport;
    const room = Math.min(cssHeight * place.y - Math.max(30, covered), cssWidth * 1.05);
    const bomb = raid.bay.bombs.find((one) => one.ours);
    if (bomb && distance(bomb.to, lead) < WATCH.within)
      this.watched = { at: bomb.to, until: raid.seconds + WATCH.linger };
    const watching = raid.seconds < this.watched.until;
    this.watch = damp(this.watch, Number(watching), 1.1, seconds);
    const flying = room / (distance(raid.flight, bombsight(raid)) + BEYOND_SIGHT);
    const scale = watching
      ? Math.min(flying * 1.15, (room * 0.55) / (distance(lead, this.focus) / 2 + WATCH.margin))
      : flying;
    const toward = this.watch / 2;
    const turn = -lead.heading - TAU / 4;
    this.turn = this.scale ? damp(this.turn, turn, 3.5, seconds) : turn;
    this.scale = this.scale ? damp(this.scale, scale, 1.2, seconds) : scale;
    this.cos = Math.cos(this.turn) * this.scale;
    this.sin = Math.sin(this.turn) * this.scale;
    this.shake = damp(this.shake, 0, 6, seconds);
    this.focus.x = damp(toward > 0.01 ? this.focus.x : lead.x, this.watched.at.x, 3, seconds);
    this.focus.y = damp(toward > 0.01 ? this.focus.y : lead.y, this.watched.at.y, 3, seconds);
    this.eye.x = lerp(lead.x, this.focus.x, toward);
    this.eye.y = lerp(lead.y, this.focus.y, toward);
    this.anchor.x = cssWidth * place.x + (Math.random() - 0.5) * this.shake;
    this.anchor.y = cssHeight * lerp(place.y, 0.47, this.watch) + (Math.random() - 0.5) * this.shake;
  }

  /** Sets `x` and `y`, and returns whether a disc of this many pixels there can be seen. */
  see(east: number, south: number, altitude: number, radius: number): boolean {
    const fromX = east - this.eye.x;
    const fromY = south - this.eye.y;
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
