import { type Box, CORE } from '../../../shared/kronkorken/layout';
import { lerp } from '../../../shared/runtime/math';
import { hash } from '../../../shared/runtime/random';
import { CLIMB, type Climb } from '../rules/climb';
import { FIELD_WIDTH, type Ledge, ledgeX, levelAt, waspX } from '../rules/climb-course';
import { FIGURE_BOX, lookOf, type Pose, paintFigure } from './people/figure';
import { mix, WHITE } from './pixels/colour';
import { glow } from './pixels/light';
import { times } from './pixels/noise';
import { timber } from './pixels/paints';
import { Pixels, sprite } from './pixels/pixels';
import { confetti, twinkle } from './props/effects';
import { bunting } from './props/masonry';
import { bottleCap } from './props/tableware';
import type { Moment } from './scenery';
import { paintClimbScenery, TILE_HEIGHT } from './scenes/climb-scenery';
import { drawBalloons, drawBassRing, drawWasp, LEDGE_BOX, paintLedge } from './scenes/climb-sprites';

/** How fast each layer moves, as a share of the ledges' speed. */
const PARALLAX = { horizon: 0.1, clouds: 0.25, wall: 0.55 };
/** On a tall screen, clouds fill at most this much under the line where a fall ends. */
const MOST_CLOUD_BANK = 60;
const SQUASH_TICKS = 6;

/** One level of the climb at one size. */
export class ClimbPainter {
  private readonly frame: Pixels;
  private readonly scenery: ReturnType<typeof paintClimbScenery>;
  private readonly sprites = new Map<string, Pixels>();

  constructor(
    readonly level: number,
    view: Box,
  ) {
    this.frame = new Pixels(view);
    this.scenery = paintClimbScenery(level, view);
  }

  draw(climb: Climb, moment: Moment): Pixels {
    const p = this.frame;
    const frozen = Boolean(moment.adventure?.progress.activity);
    const lag = frozen ? 0 : 1 - moment.alpha;
    const kingHeight = climb.y - climb.speedY * lag;
    const camera = Math.abs(climb.y - climb.bottom - CLIMB.trail) < 0.01 ? kingHeight - CLIMB.trail : climb.bottom;
    const edgeY = p.bottom - Math.min(MOST_CLOUD_BANK, Math.max(0, p.bottom - CORE.height));
    // Dialogue covers the foot of the screen, so the king is moved up for it.
    const groundY = Math.round(frozen ? climb.y + 150 : edgeY + camera);

    this.drawBackground(p, groundY - edgeY, moment.time);
    for (const ledges of [climb.route, climb.pretzels])
      for (const ledge of ledges) this.drawLedge(p, ledge, climb, groundY, lag);
    const summitY = groundY - (climb.route.at(-1)?.y ?? 0);
    if (summitY > p.top) {
      bunting(p, summitY - 76, [0xff4fa0, 0xffd840, 0x3fe0f0], moment.time);
      p.stamp(
        this.figure(levelAt(this.level).captive, moment.beat % 1 < 0.5 ? 'cheer' : 'raise'),
        climb.arrived ? 116 : 132,
        summitY,
        true,
      );
    }
    const trodden = climb.route[climb.ledge];
    if (trodden && !frozen)
      drawBassRing(
        p,
        trodden.kind === 'floor' ? climb.x : ledgeX(trodden, climb.ticks),
        groundY - trodden.y,
        climb.ticks - climb.bouncedAt,
      );
    for (const cap of climb.caps) {
      glow(p, cap.x, groundY - cap.y, 18, 0xffd060, 0.5);
      bottleCap(p, cap.x, groundY - cap.y, 8, Math.max(0.2, Math.abs(Math.cos(moment.time * 3))));
    }
    for (const wasp of climb.wasps)
      if (groundY - wasp.y > p.top && groundY - wasp.y < p.bottom)
        drawWasp(p, waspX(wasp, climb.ticks), groundY - wasp.y, moment.time);
    this.drawKing(
      p,
      climb,
      climb.arrived ? 80 : climb.x - climb.speedX * lag,
      Math.round(groundY - kingHeight),
      frozen,
      moment.time,
    );
    if (climb.arrived) confetti(p, moment.time, 70);
    this.drawForeground(p, groundY, frozen ? p.bottom : edgeY, moment.time);
    return p;
  }

  private drawBackground(p: Pixels, height: number, time: number): void {
    const { sky, horizon, cloud, wall } = this.scenery;
    p.data.set(sky.data);
    // Spread evenly, since a phone has room for so few that chance could hide them all.
    times(Math.ceil(p.width / 50), (index) => {
      const x = p.left - 50 + ((100 + index * 50 + time * 4) % (p.width + 100));
      const level = (p.height + 40) * (3.15 + index * 0.38);
      p.stamp(cloud, x, p.top + ((level + height * PARALLAX.clouds) % (p.height + 40)));
    });
    p.stamp(horizon, 0, p.bottom - Math.min(130, p.height * 0.3) + height * PARALLAX.horizon);
    this.tile(p, wall, 0, height * PARALLAX.wall);
  }

  private drawForeground(p: Pixels, groundY: number, edgeY: number, time: number): void {
    const { pillar, cloud, haze } = this.scenery;
    this.tile(p, pillar, FIELD_WIDTH, groundY);
    this.tile(p, pillar, 0, groundY, true);
    if (edgeY >= p.bottom) return;
    const bankY = edgeY + Math.max(0, p.bottom - groundY) * 3 + 22;
    p.band(mix(WHITE, haze, this.level === 2 ? 0.8 : 0.4), bankY - 2);
    for (let y = bankY; y < p.bottom + 20; y += 18)
      p.along(52, (x) => p.stamp(cloud, x + Math.sin(time * 0.5 + y) * 8 + (y % 52), y));
  }

  private tile(p: Pixels, tile: Pixels, x: number, scroll: number, mirrored = false): void {
    const first = p.top - TILE_HEIGHT + (((Math.round(scroll) % TILE_HEIGHT) + TILE_HEIGHT) % TILE_HEIGHT);
    for (let y = first; y < p.bottom; y += TILE_HEIGHT) p.stamp(tile, x, y, mirrored);
  }

  private drawLedge(p: Pixels, ledge: Ledge, climb: Climb, groundY: number, lag: number): void {
    const fall = ledge.brokenAt === undefined ? 0 : (climb.ticks - ledge.brokenAt) ** 2 * 0.12;
    const dip =
      ledge === climb.route[climb.ledge] ? Math.max(0, SQUASH_TICKS - (climb.ticks - climb.bouncedAt)) / 2 : 0;
    const y = groundY - ledge.y + fall;
    if (y < p.top - LEDGE_BOX[3] || y > p.bottom + LEDGE_BOX[3]) return;
    if (ledge.kind === 'floor') {
      if (ledge.y === 0) p.stamp(this.scenery.ground, 0, y);
      else p.edged(() => p.rect(timber(0xc08444), 0, y, FIELD_WIDTH, 9));
      return;
    }
    const picture = this.cached(ledge.kind, LEDGE_BOX, (own) => paintLedge(own, ledge, this.level));
    this.wrapped(ledgeX(ledge, climb.ticks - lag), (x) => p.stamp(picture, x, y + dip));
  }

  private drawKing(p: Pixels, climb: Climb, kingX: number, y: number, frozen: boolean, time: number): void {
    const landing = climb.ticks - climb.bouncedAt < SQUASH_TICKS;
    const flying: Pose = climb.floatingTo ? 'raise' : landing ? 'crouch' : climb.speedY > 1 ? 'cheer' : 'step';
    this.wrapped(kingX, (x) => {
      if (climb.floatingTo) drawBalloons(p, x, y);
      if (climb.speedY > CLIMB.bounce)
        times(5, (streak) => p.rect(WHITE, x - 10 + streak * 5, y + 2 + hash(streak) * 8, 1, climb.speedY * 2));
      p.stamp(this.figure('king', frozen ? 'stand' : flying), x, y, !frozen && climb.speedX < -0.3);
      if (climb.ticks - climb.stungAt < CLIMB.sting.ticks)
        times(4, (star) =>
          twinkle(p, x - 12 + star * 8, y - 56 + (star % 2) * 5, lerp(0, 0.25, (time * 4 + star / 4) % 1)),
        );
    });
  }

  /** Whatever hangs over one edge of the field shows at the other too. The pillars hide the rest. */
  private wrapped(x: number, draw: (x: number) => void): void {
    const reach = LEDGE_BOX[2] / 2;
    for (const copy of [x - FIELD_WIDTH, x, x + FIELD_WIDTH])
      if (copy > -reach && copy < FIELD_WIDTH + reach) draw(copy);
  }

  private figure(id: string, pose: Pose): Pixels {
    return this.cached(id + pose, FIGURE_BOX, (p) => paintFigure(p, lookOf(id), pose));
  }

  private cached(key: string, box: Box, paint: (p: Pixels) => void): Pixels {
    const picture = this.sprites.get(key) ?? sprite(box, paint);
    this.sprites.set(key, picture);
    return picture;
  }
}
