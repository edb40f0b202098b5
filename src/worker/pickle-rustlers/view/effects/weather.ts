import type { World } from '../../rules/world';
import { Herd } from '../kit/herd';
import { tumbleweedModel } from '../models/props';
import type { Actor, Stage } from '../stage';

const WIND = { x: 0.92, z: 0.39 };
const CALM = { tumbleweeds: 3, speed: 5, streaks: 0 };
const STORM = { tumbleweeds: 9, speed: 15, streaks: 110 };
/** Weather lives in a square of this many metres that travels with the camera, and wraps round at its edges. */
const FIELD = { tumbleweeds: 90, streaks: 44 };
const DEVILS = { count: 3, ring: 38, puffs: 22 };

function wrap(value: number, centre: number, width: number): number {
  return value - width * Math.round((value - centre) / width);
}

/** Tumbleweeds, and in a storm the flying sand and the dust devils. All follow from the clock, with no state. */
export class Weather implements Actor {
  private readonly tumbleweeds: Herd;

  constructor(private readonly stage: Stage) {
    this.tumbleweeds = new Herd(stage.renderer, tumbleweedModel(), STORM.tumbleweeds);
  }

  draw({ plan, phase }: World): void {
    const { tumbleweeds, speed, streaks } = plan.storm ? STORM : CALM;
    const staged = phase === 'title' || phase === 'party';
    for (let index = 0; index < tumbleweeds && !staged; index++) this.tumble(index, speed);
    this.tumbleweeds.finish();
    for (let index = 0; index < streaks; index++) this.streak(index);
    for (let index = 0; index < DEVILS.count && plan.storm; index++) this.devil(index);
  }

  private tumble(index: number, speed: number): void {
    const { stage } = this;
    const rolled = stage.frame.time * speed * (1 + (index % 3) * 0.2);
    const x = wrap(index * 37 + rolled * WIND.x, stage.rider.x, FIELD.tumbleweeds);
    const z = wrap(index * 59 + rolled * WIND.z, stage.rider.z, FIELD.tumbleweeds);
    const fromEdge = FIELD.tumbleweeds / 2 - Math.max(Math.abs(x - stage.rider.x), Math.abs(z - stage.rider.z));
    const size = Math.min(0.9, fromEdge / 4, (Math.sqrt(x * x + z * z) - 5) / 2);
    if (size <= 0 || !stage.lens.sees(x, z, 2, 3)) return;
    const y = size + Math.abs(Math.sin(rolled * 0.45 + index)) * 1.1;
    this.tumbleweeds.add(x, y, z, Math.atan2(WIND.x, WIND.z)).stance(rolled % (Math.PI * 2), index, size, 1);
    stage.castShadow(x, z, size * 0.7, y - size, y + size);
  }

  private streak(index: number): void {
    const { glow, rider, frame, lens } = this.stage;
    const blown = frame.time * (26 + (index % 7) * 3);
    const x = wrap(index * 13.7 + blown * WIND.x, rider.x, FIELD.streaks);
    const z = wrap(index * index * 3.1 + blown * WIND.z, rider.z, FIELD.streaks);
    if (lens.metresTo(x, z) < 6 || !lens.sees(x, z, 3, 8)) return;
    const y = 0.4 + ((index * 0.618) % 1) ** 2 * 8 + Math.sin(blown * 0.2) * 0.3;
    const long = 1.5 + (index % 4);
    const hex = index % 3 ? 0xffe2b0 : 0xa8603a;
    glow.ink(hex, 0).point(x - WIND.x * long, y, z - WIND.z * long);
    glow
      .ink(hex, 0.75)
      .rib(x, y, z, WIND.x, 0, WIND.z, 0.07)
      .point(x + WIND.x * 0.6, y, z + WIND.z * 0.6)
      .strip(4);
  }

  private devil(index: number): void {
    const { glow, frame, lens } = this.stage;
    const around = index * 2.1 + 2.6 + frame.time * 0.09;
    const x = Math.sin(around) * DEVILS.ring;
    const z = Math.cos(around) * DEVILS.ring * 0.8;
    const metres = lens.metresTo(x, z);
    if (metres < 12 || !lens.sees(x, z, 5, 16)) return;
    for (let puff = 0; puff < DEVILS.puffs; puff++) {
      const up = puff / DEVILS.puffs;
      const swirl = frame.time * 7 + puff * 2.4;
      const bend = Math.sin(up * 4 + frame.time * 2) * up * 1.6;
      glow.ink(
        puff % 2 ? 0xb8703e : 0xf6cc90,
        Math.min(0.6, (metres - 12) / 14, (62 - metres) / 30) * (1.1 - up * 0.6),
      );
      glow.disc(
        x + bend + Math.sin(swirl) * up * 1.6,
        0.4 + up * 13,
        z + Math.cos(swirl) * up * 1.6,
        0.6 + up * 2.4,
        6,
        0.5,
        0.4,
      );
    }
  }
}
