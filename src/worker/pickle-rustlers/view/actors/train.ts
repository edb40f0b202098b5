import { clamp } from '../../../../shared/runtime/math';
import { bearing } from '../../rules/bodies';
import { TRAIN } from '../../rules/places/tuning';
import { TICK } from '../../rules/tuning';
import { CENTRE, type Patch, type Valley } from '../../rules/valley';
import type { Train as TrainState, World } from '../../rules/world';
import type { Actor } from '../actor';
import { BURSTS } from '../effects/burst-table';
import { Prop } from '../kit/props';
import { COLOUR } from '../models/palette';
import { TRAIN_CARS } from '../models/train';
import { SIGNALS, VIADUCT } from '../places/railway';
import type { DrawingTools } from '../tools';

const CAR_LENGTH = TRAIN.length / TRAIN_CARS.length;
/** Beyond the rim by this much, a car is deep in its tunnel. */
const TUNNEL_DEPTH = 7;
/** A short train shuttles over the viaduct, between tunnels this far from its middle. */
const SHUTTLE = { cars: 3, tunnels: 27, speed: 9, round: 95 };
const CHEVRONS = { apart: 4.5, halfWidth: 2.2, speed: 14 };

/** The train, and the lamps and chevrons that warn of it. */
export class Train implements Actor {
  private readonly cars = TRAIN_CARS.map((model) => new Prop(model));

  constructor(private readonly tools: DrawingTools) {}

  update({ train, valley: { railway }, phase }: World): void {
    if (!train || !railway || phase !== 'riding' || Math.abs(train.nose) > railway.halfLength) return;
    const { particles, frame } = this.tools;
    const funnel = (train.nose - 1.6) * train.direction;
    particles.stream(
      BURSTS.trainSteam,
      frame.seconds,
      railway.x + railway.alongX * funnel,
      6.4,
      railway.z + railway.alongZ * funnel,
    );
  }

  draw({ train, valley, phase }: World): void {
    const { railway } = valley;
    this.shuttle(valley);
    if (!train || !railway) return;
    const { lens, props, frame } = this.tools;
    const running = phase === 'riding';
    const nose = train.nose + (running ? (frame.alpha - 1) * TRAIN.speed * TICK : 0);
    const heading = railway.heading + (train.direction < 0 ? Math.PI : 0);
    for (let car = 0; car < this.cars.length; car++) {
      const along = (nose - (car + 0.5) * CAR_LENGTH) * train.direction;
      const x = railway.x + railway.alongX * along;
      const z = railway.z + railway.alongZ * along;
      if (Math.abs(along) > railway.halfLength + TUNNEL_DEPTH || !lens.sees(x, z, 9, 6)) continue;
      props.place(this.cars[car] as Prop, x, 0, z, heading, 0, Math.sin(nose * 0.5 + car * 2) * 0.03);
    }
    const coming = running && train.dueSeconds <= TRAIN.warningSeconds;
    this.signal(railway, coming);
    if (coming) this.chevrons(railway, train, nose);
  }

  private shuttle({ mine, radius }: Valley): void {
    if (!mine) return;
    const { lens, props, frame } = this.tools;
    const heading = bearing(mine, CENTRE);
    const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
    const nose = ((frame.time * SHUTTLE.speed) % SHUTTLE.round) - SHUTTLE.tunnels;
    for (let car = 0; car < SHUTTLE.cars; car++) {
      const along = nose - car * CAR_LENGTH;
      const x = sin * (radius + VIADUCT.beyond) + cos * along;
      const z = cos * (radius + VIADUCT.beyond) - sin * along;
      if (Math.abs(along) > SHUTTLE.tunnels || !lens.sees(x, z, 4, VIADUCT.height + 8)) continue;
      props.place(this.cars[car] as Prop, x, VIADUCT.height + 1.3, z, heading + Math.PI / 2);
    }
  }

  private signal({ x, z, alongX, alongZ, halfLength }: Patch, coming: boolean): void {
    const { solid, frame } = this.tools;
    const lit = Math.floor(frame.time * 2.5) % 2;
    for (let signal = 0; signal < SIGNALS.along.length; signal++) {
      const aside = SIGNALS.aside * (signal % 2 ? 1 : -1);
      for (let lamp = 0; lamp < 2; lamp++) {
        const along = (SIGNALS.along[signal] ?? 0) * halfLength + (lamp - 0.5) * 1.3;
        const on = coming && lamp === lit;
        solid.ink(on ? 0xff3020 : 0x4a2028);
        solid.disc(
          x + alongX * along + alongZ * aside,
          SIGNALS.lamps,
          z + alongZ * along - alongX * aside,
          on ? 0.75 : 0.42,
          8,
        );
      }
    }
  }

  /** They run along the rails ahead of the train, the way that it will go. */
  private chevrons(railway: Patch, { direction }: TrainState, nose: number): void {
    const { glow, frame, lens } = this.tools;
    const { apart, halfWidth, speed } = CHEVRONS;
    const aheadX = railway.alongX * direction;
    const aheadZ = railway.alongZ * direction;
    for (let along = ((frame.time * speed) % apart) - railway.halfLength; along < railway.halfLength; along += apart) {
      const x = railway.x + aheadX * along;
      const z = railway.z + aheadZ * along;
      if (along < nose || !lens.sees(x, z, 3, 0)) continue;
      glow.ink(COLOUR.danger, clamp(1.2 - (along - nose) / 160, 0.45, 1));
      for (let side = -1; side <= 1; side++) {
        for (let edge = 0; edge < 2; edge++) {
          const forward = (side === 0 ? 1.5 : 0) + edge * 1.5;
          glow.point(
            x + aheadX * forward + aheadZ * side * halfWidth,
            0.24,
            z + aheadZ * forward - aheadX * side * halfWidth,
          );
        }
      }
      glow.strip(6);
    }
  }
}
