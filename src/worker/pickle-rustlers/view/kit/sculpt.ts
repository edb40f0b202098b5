import { BufferAttribute, BufferGeometry, Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { TAU } from '../../../../shared/runtime/math';

export type Triple = readonly [number, number, number];
/** `dyed` takes each instance's colour, `glows` ignores the light. In scenery, `alpha` is the most that fog hides. */
export type Ink = number | { hex: number; dyed?: boolean; glows?: boolean; alpha?: number };
export type Paint = Ink | ((ring: number, side: number) => Ink);
/** Pairs of radius and height, from the bottom up. */
export type Profile = readonly (readonly [number, number])[];

export interface Place {
  at?: Triple;
  turn?: Triple;
  size?: Triple | number;
  /** Moves the points of a lathe before it is placed. */
  warp?: (point: Vector3, ring: number, side: number) => void;
}

/** Four numbers per vertex that tell its shader how it moves. See `shaders.ts`. */
type Rig = (point: Vector3) => readonly [number, number, number, number];

const UP = new Vector3(0, 1, 0);
const STILL = [0, 0, 0, -1] as const;
const ZERO: Triple = [0, 0, 0];
const angles = new Euler(0, 0, 0, 'YXZ');
const scale = new Vector3();
const across = new Vector3();
const facing = new Vector3();

function matrixOf({ at = ZERO, turn = ZERO, size = 1 }: Place): Matrix4 {
  if (typeof size === 'number') scale.setScalar(size);
  else scale.fromArray(size);
  angles.set(turn[0], turn[1], turn[2]);
  return new Matrix4().makeRotationFromEuler(angles).scale(scale).setPosition(at[0], at[1], at[2]);
}

/** A coarse lathe keeps this share of its sides. */
const COARSE = { sides: 0.55, fewestSides: 3 };

/** Builds one flat-shaded, vertex-coloured geometry out of primitives. Models face +z. */
export class Sculpt {
  readonly indices: number[] = [];
  /** Puts another ink in place of each colour that is asked for. */
  repaint: ((hex: number) => Ink) | undefined;
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly colours: number[] = [];
  private readonly rigs: number[] = [];
  private frame = new Matrix4();
  private rig: Rig = () => STILL;

  /** While `coarse`, the same calls build a cheaper model, for the distance and for shadows. */
  constructor(public coarse = false) {}

  coarsely(build: () => void): void {
    const before = this.coarse;
    this.coarse = true;
    build();
    this.coarse = before;
  }

  /** Parts that a coarse model goes without. */
  detail(build: () => void): void {
    if (!this.coarse) build();
  }

  within(place: Place | Matrix4, build: () => void): void {
    const outer = this.frame;
    this.frame = (place instanceof Matrix4 ? place : matrixOf(place)).premultiply(outer);
    build();
    this.frame = outer;
  }

  rigged(rig: Rig, build: () => void): void {
    const outer = this.rig;
    this.rig = rig;
    build();
    this.rig = outer;
  }

  /** A triangle or a quad, anticlockwise from outside. `normal` lights it as if it faced elsewhere. */
  face(corners: readonly Triple[], ink: Ink, normal?: Vector3): void {
    const points = corners.map((corner) => new Vector3().fromArray(corner).applyMatrix4(this.frame));
    this.emit(points, ink, normal);
  }

  /** A rectangle that faces +z, round its middle. */
  panel([x, y, z]: Triple, width: number, height: number, ink: Ink): void {
    const [left, right, low, high] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
    // biome-ignore format: four corners
    this.face([[left, low, z], [right, low, z], [right, high, z], [left, high, z]], ink);
  }

  /** A rectangle that faces up, round its middle. */
  rug([x, y, z]: Triple, width: number, depth: number, ink: Ink): void {
    const [left, right, near, far] = [x - width / 2, x + width / 2, z - depth / 2, z + depth / 2];
    // biome-ignore format: four corners
    this.face([[left, y, near], [left, y, far], [right, y, far], [right, y, near]], ink);
  }

  lathe(profile: Profile, fineSides: number, paint: Paint, place: Place = {}): void {
    const sides = this.coarse ? Math.max(COARSE.fewestSides, Math.ceil(fineSides * COARSE.sides)) : fineSides;
    const matrix = matrixOf(place).premultiply(this.frame);
    const rings = profile.map(([radius, y], ring) =>
      Array.from({ length: radius === 0 ? 1 : sides }, (_, side) => {
        const angle = ((side - 0.5) * TAU) / sides;
        const point = new Vector3(Math.sin(angle) * radius, y, Math.cos(angle) * radius);
        place.warp?.(point, ring, side);
        return point.applyMatrix4(matrix);
      }),
    );
    const edge = (ring: Vector3[], from: number, to: number) =>
      ring.length === 1 ? ring : ([ring[from % sides], ring[to % sides]] as Vector3[]);
    rings.reduce((lower, upper, ring) => {
      for (let side = 0; side < sides; side++) {
        const ink = typeof paint === 'function' ? paint(ring - 1, side) : paint;
        this.emit(edge(lower, side, side + 1).concat(edge(upper, side + 1, side)), ink);
      }
      return upper;
    });
  }

  /** `taper` shrinks the top. */
  box([width, height, depth]: Triple, ink: Ink, place: Place = {}, taper = 1, floored = true): void {
    const corners = (y: number, scale: number): Triple[] =>
      [-1, 1, 1, -1].map((x, index) => [(x * width * scale) / 2, y, ((index < 2 ? 1 : -1) * depth * scale) / 2]);
    const [low, high] = [corners(-height / 2, 1), corners(height / 2, taper)];
    this.within(place, () => {
      this.face(high, ink);
      if (floored) this.face([...low].reverse(), ink);
      for (let side = 0; side < 4; side++) {
        this.face([low[side], low[(side + 1) % 4], high[(side + 1) % 4], high[side]] as Triple[], ink);
      }
    });
  }

  /** A box that stands on a point, and so needs no underside. */
  block(size: Triple, ink: Ink, [x, y, z]: Triple = ZERO, taper = 1): void {
    this.box(size, ink, { at: [x, y + size[1] / 2, z] }, taper, false);
  }

  /** A pitched roof that stands on a point, with its ridge along z. */
  roof([width, height, depth]: Triple, tiles: Ink, gable: Ink, at: Triple): void {
    const [x, z] = [width / 2, depth / 2];
    for (const heading of [0, Math.PI]) {
      this.within({ at, turn: [0, heading, 0] }, () => {
        // biome-ignore format: a slope and a gable
        this.face([[x, 0, z], [x, 0, -z], [0, height, -z], [0, height, z]], tiles);
        // biome-ignore format: a slope and a gable
        this.face([[-x, 0, z], [x, 0, z], [0, height, z]], gable);
      });
    }
  }

  /** Of radius 1 until `place` sizes it. */
  ball(paint: Paint, place: Place, sides = 6, fineBands = 4): void {
    const bands = this.coarse ? Math.min(fineBands, 3) : fineBands;
    const profile = Array.from({ length: bands + 1 }, (_, band) => {
      const angle = (band * Math.PI) / bands;
      return [band % bands === 0 ? 0 : Math.sin(angle), -Math.cos(angle)] as const;
    });
    this.lathe(profile, sides, paint, place);
  }

  /** A tube between two points. `tip` closes its far end with a point that long. */
  limb(from: Triple, to: Triple, [near, far]: readonly [number, number], paint: Paint, sides = 4, tip?: number): void {
    const along = new Vector3(...to).sub(new Vector3(...from));
    const length = along.length();
    const turn = new Quaternion().setFromUnitVectors(UP, along.normalize());
    const profile: [number, number][] = [
      [near, 0],
      [far, length],
    ];
    if (tip !== undefined) profile.push([0, length + tip]);
    this.within(new Matrix4().makeRotationFromQuaternion(turn).setPosition(...from), () =>
      this.lathe(profile, sides, paint),
    );
  }

  geometry(): BufferGeometry {
    return new BufferGeometry()
      .setIndex(this.indices)
      .setAttribute('position', new BufferAttribute(new Float32Array(this.positions), 3))
      .setAttribute('facing', new BufferAttribute(new Int8Array(this.normals), 4, true))
      .setAttribute('paint', new BufferAttribute(new Uint8Array(this.colours), 4, true))
      .setAttribute('rig', new BufferAttribute(new Float32Array(this.rigs), 4));
  }

  private emit(points: Vector3[], asked: Ink, normal?: Vector3): void {
    const ink = this.repaint?.(typeof asked === 'number' ? asked : asked.hex) ?? asked;
    const { 0: a, 1: b, 2: c, 3: d = a } = points as [Vector3, Vector3, Vector3, Vector3?];
    const { x, y, z } = normal ?? facing.subVectors(c, a).cross(across.subVectors(d, b)).normalize();
    const { hex, dyed = false, glows = false, alpha = 1 } = typeof ink === 'number' ? { hex: ink } : ink;
    const first = this.positions.length / 3;
    for (const point of points) {
      this.positions.push(point.x, point.y, point.z);
      this.normals.push(x * 127.5, y * 127.5, z * 127.5, dyed ? 127 : glows ? -127 : 0);
      this.colours.push(hex >> 16, (hex >> 8) & 255, hex & 255, alpha * 255);
      const rig = this.rig(point);
      this.rigs.push(rig[0], rig[1], rig[2], rig[3]);
    }
    this.indices.push(first, first + 1, first + 2);
    if (points.length === 4) this.indices.push(first, first + 2, first + 3);
  }
}

export type Model = (sculpt: Sculpt) => void;

export function geometryOf(model: Model, coarse = false): BufferGeometry {
  const sculpt = new Sculpt(coarse);
  model(sculpt);
  return sculpt.geometry();
}

/** Builds `count` times, turned evenly round the upright axis. */
export function around(sculpt: Sculpt, count: number, build: (index: number) => void): void {
  for (let index = 0; index < count; index++)
    sculpt.within({ turn: [0, (index * TAU) / count, 0] }, () => build(index));
}

/** Builds the left half of something, then the right. */
export function bothSides(build: (side: 1 | -1) => void): void {
  build(1);
  build(-1);
}
