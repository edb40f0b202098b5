import { TAU, turnBetween } from '../../../../shared/runtime/math';
import { between, createRng, type Rng } from '../../../../shared/runtime/random';
import { seedFromText } from '../../../../shared/runtime/seed-text';
import type { Point } from '../../rules/bodies';
import type { Obstacle, Valley } from '../../rules/valley';
import type { AddPiece, Bounds } from '../kit/backdrop';
import type { Sculpt } from '../kit/sculpt';

export type Size = Omit<Bounds, 'x' | 'z'>;
export type Range = readonly [number, number];

/** How one kind of obstacle looks in one place. */
export interface Look {
  height: Range;
  /** The share of its height that it gives up when it would hide the rider. */
  ducks: number;
  /** How far the model reaches beyond what blocks a horse. */
  overhang: number;
  build(sculpt: Sculpt, rng: Rng, radius: number, height: number): void;
}

/** One of the small things that rush past and show the speed. All are low, so that none is taken for an obstacle. */
export type Litter = (sculpt: Sculpt, rng: Rng) => void;

/** All that makes a place look like itself, beside its palette. */
export interface PlaceDesign {
  looks: Partial<Record<Obstacle['kind'], Look>>;
  /** A kind that is listed twice is twice as common. */
  litter: readonly Litter[];
  /** Its landmarks, its rim and its skyline. */
  build(site: Site): void;
}

/** A ring of hills, trees or cattle. */
export interface Skyline {
  count: number;
  beyond: Range;
  radius: Range;
  height: Range;
  seenWithin?: number;
}

/** The skyline dips here, so that the sun is seen to set. */
export const SUNSET = { heading: -0.52, halfWidth: 0.2 };

/** A valley while its scenery is being built. */
export class Site {
  readonly rng: Rng;
  private pieces = 0;

  constructor(
    readonly valley: Valley,
    readonly sculpt: Sculpt,
    readonly piece: AddPiece,
  ) {
    this.rng = createRng(seedFromText(valley.name));
  }

  /** Builds a piece round its own origin. Its dice fall alike for its fine and its coarse model. */
  put({ x, z }: Point, heading: number, size: Size, build: (rng: Rng) => void): void {
    const seed = ++this.pieces;
    const inPlace = (model: () => void) => () => this.sculpt.within({ at: [x, 0, z], turn: [0, heading, 0] }, model);
    const outline = size.outline && inPlace(size.outline);
    this.piece(
      { x, z, ...size, outline },
      inPlace(() => build(createRng(seed))),
    );
  }

  /** Builds a piece outside the valley, with its front toward the jar. */
  onRim(heading: number, beyond: number, size: Size, build: (rng: Rng) => void): void {
    const far = this.valley.radius + beyond;
    this.put({ x: Math.sin(heading) * far, z: Math.cos(heading) * far }, heading + Math.PI, size, build);
  }

  skyline(ring: Skyline, build: (rng: Rng, radius: number, height: number) => void): void {
    for (let index = 0; index < ring.count; index++) {
      const heading = ((index + between(this.rng, 0.2, 0.8)) * TAU) / ring.count;
      const beyond = between(this.rng, ...ring.beyond);
      const radius = between(this.rng, ...ring.radius);
      const height = between(this.rng, ...ring.height);
      const gap = SUNSET.halfWidth + (radius * 0.7) / (this.valley.radius + beyond);
      if (Math.abs(turnBetween(heading, SUNSET.heading)) < gap) continue;
      this.onRim(heading, beyond, { radius: radius * 1.25, height, seenWithin: ring.seenWithin }, (rng) =>
        build(rng, radius, height),
      );
    }
  }
}
