import { length, smoothstep, TAU } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';
import { MOUNTS } from '../../rules/tuning';
import type { Rider, World } from '../../rules/world';
import type { Actor } from '../actor';
import { Prop } from '../kit/props';
import { tumbleweedModel } from '../models/props';
import type { DrawingTools } from '../tools';

const WIND = { x: 0.92, z: 0.39 };
const CALM = { tumbleweeds: 3, speed: 5, streaks: 0 };
const STORM = { tumbleweeds: 7, speed: 15, streaks: 80 };
/** Weather lives in a square of this many metres that travels with the camera, and wraps round at its edges. */
const FIELD = { tumbleweeds: 90, streaks: 44 };
const SPEED_LINES = { count: 12, metres: 22, from: MOUNTS.horse.fastest + 0.3, full: MOUNTS.horse.fastest + 3 };

function wrap(value: number, centre: number, width: number): number {
  return value - width * Math.round((value - centre) / width);
}

/** Tumbleweeds, a storm's flying sand, and the wind of a fast ride. All follow from the clock, with no state. */
export class Weather implements Actor {
  private readonly tumbleweed = new Prop(tumbleweedModel);

  constructor(private readonly tools: DrawingTools) {}

  draw(world: World): void {
    const { plan, phase } = world;
    if (phase === 'title' || phase === 'party' || phase === 'opening') return;
    const { tumbleweeds, speed, streaks } = plan.storm ? STORM : CALM;
    for (let index = 0; index < tumbleweeds; index++) this.tumble(index, speed);
    for (let index = 0; index < streaks; index++) this.streak(index);
    if (phase === 'riding') this.speedLines(this.tools.viewerIn(world));
  }

  private tumble(index: number, speed: number): void {
    const { frame, focus, lens, props } = this.tools;
    const rolled = frame.time * speed * (1 + (index % 3) * 0.2);
    const x = wrap(index * 37 + rolled * WIND.x, focus.x, FIELD.tumbleweeds);
    const z = wrap(index * 59 + rolled * WIND.z, focus.z, FIELD.tumbleweeds);
    const fromEdge = FIELD.tumbleweeds / 2 - Math.max(Math.abs(x - focus.x), Math.abs(z - focus.z));
    const size = Math.min(0.9, fromEdge / 4, (length(x, z) - 5) / 2);
    if (size <= 0 || !lens.sees(x, z, 2, 3)) return;
    const y = size + Math.abs(Math.sin(rolled * 0.45 + index)) * 1.1;
    props.place(this.tumbleweed, x, y, z, Math.atan2(WIND.x, WIND.z), rolled % TAU, index, size);
  }

  private streak(index: number): void {
    const { glow, focus, frame, lens } = this.tools;
    const blown = frame.time * (26 + (index % 7) * 3);
    const x = wrap(index * 13.7 + blown * WIND.x, focus.x, FIELD.streaks);
    const z = wrap(index * index * 3.1 + blown * WIND.z, focus.z, FIELD.streaks);
    if (lens.metresTo(x, z) < 6 || !lens.sees(x, z, 3, 8)) return;
    const y = 0.4 + ((index * 0.618) % 1) ** 2 * 8 + Math.sin(blown * 0.2) * 0.3;
    const long = 1.5 + (index % 4);
    const hex = index % 3 ? 0xe8b888 : 0xa8603a;
    glow.ink(hex, 0).point(x - WIND.x * long, y, z - WIND.z * long);
    glow.ink(hex, 0.75).rib(x, y, z, WIND.x, 0, WIND.z, 0.07);
    glow.point(x + WIND.x * 0.6, y, z + WIND.z * 0.6).strip(4);
  }

  /** Whenever something carries a rider faster than a plain gallop: the street, a furrow, the sauce. */
  private speedLines({ speed, heading }: Rider): void {
    const { glow, focus, frame } = this.tools;
    const strength = smoothstep(SPEED_LINES.from, SPEED_LINES.full, speed);
    const sin = Math.sin(heading);
    const cos = Math.cos(heading);
    for (let line = 0; line < SPEED_LINES.count && strength > 0; line++) {
      const run = frame.time * 2.2 + line / SPEED_LINES.count;
      const ahead = (0.6 - (run % 1)) * SPEED_LINES.metres;
      const aside = (line % 2 ? 1 : -1) * (2.2 + hash(line, run) * 3.5);
      const x = focus.x + sin * ahead + cos * aside;
      const z = focus.z + cos * ahead - sin * aside;
      const y = 0.6 + hash(line, run, 1) * 4;
      glow.ink(0xffffff, 0).point(x + sin * 4, y, z + cos * 4);
      glow
        .ink(0xffffff, strength * 0.8)
        .rib(x, y, z, sin, 0, cos, 0.05)
        .strip(3);
    }
  }
}
