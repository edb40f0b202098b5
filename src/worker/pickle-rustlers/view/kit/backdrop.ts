import { BufferAttribute, BufferGeometry, DynamicDrawUsage, type Mesh } from 'three';
import type { Lens } from '../lens';
import { ORDER, type Renderer } from './renderer';
import { Sculpt } from './sculpt';
import { partialUpload } from './upload';

export interface Bounds {
  x: number;
  z: number;
  radius: number;
  height: number;
  /** Beyond this many metres it is too small to matter. */
  seenWithin?: number;
  /** The share of its height that it gives up when it would hide the rider. */
  ducks?: number;
}

/** Builds one piece of a backdrop, in the world's coordinates. */
export type AddPiece = (bounds: Bounds, build: () => void) => void;

interface Piece extends Required<Bounds> {
  indices: Uint16Array | Uint32Array;
}

const SHADOWS_WITHIN = 75;

/** The triangles of those pieces that pass a test, rewritten only from the first piece whose result changed. */
class Selection {
  readonly geometry = new BufferGeometry();
  private readonly indices: Uint16Array | Uint32Array;
  private readonly chosen: Uint8Array;
  private readonly upload: (count: number) => void;

  constructor(
    whole: BufferGeometry,
    private readonly pieces: Piece[],
  ) {
    this.indices = whole.index?.array.slice() as Uint16Array;
    this.chosen = new Uint8Array(pieces.length).fill(2);
    const index = new BufferAttribute(this.indices, 1).setUsage(DynamicDrawUsage);
    Object.assign(this.geometry, { index, attributes: whole.attributes, boundingSphere: whole.boundingSphere });
    this.upload = partialUpload(index);
  }

  choose(lens: Lens, test: (lens: Lens, piece: Piece) => boolean): void {
    let count = 0;
    let place = 0;
    let changed = false;
    for (const piece of this.pieces) {
      const wanted = Number(test(lens, piece));
      changed ||= this.chosen[place] !== wanted;
      this.chosen[place++] = wanted;
      if (!wanted) continue;
      if (changed) this.indices.set(piece.indices, count);
      count += piece.indices.length;
    }
    this.geometry.setDrawRange(0, count);
    if (changed) this.upload(count);
  }
}

function isInView(lens: Lens, { x, z, radius, height, seenWithin }: Piece): boolean {
  return lens.sees(x, z, radius, height, seenWithin);
}

function shadesTheView(lens: Lens, { x, z, radius, height }: Piece): boolean {
  return lens.seesShadow(x, z, radius, height, SHADOWS_WITHIN);
}

/** Still scenery: merged into one draw call, yet culled piece by piece through its index buffer. */
export class Backdrop {
  private readonly seen: Selection;
  private readonly casting: Selection | undefined;
  readonly meshes: Mesh[];

  constructor(renderer: Renderer, kind: 'ground' | 'casters', build: (sculpt: Sculpt, piece: AddPiece) => void) {
    const sculpt = new Sculpt();
    const ranges: [Bounds, number, number][] = [];
    build(sculpt, (bounds, parts) => {
      const start = sculpt.indices.length;
      const rig = [bounds.x, bounds.z, bounds.radius, bounds.ducks ?? 0] as const;
      sculpt.rigged(() => rig, parts);
      ranges.push([bounds, start, sculpt.indices.length]);
    });
    const whole = sculpt.geometry();
    const pieces = ranges.map(([{ x, z, radius, height, seenWithin = 1000, ducks = 0 }, start, end]) => {
      return {
        x,
        z,
        radius,
        height,
        seenWithin,
        ducks,
        indices: whole.index?.array.subarray(start, end) as Uint16Array,
      };
    });
    this.seen = new Selection(whole, pieces);
    this.casting = kind === 'casters' ? new Selection(whole, pieces) : undefined;
    const options = this.casting
      ? ({ shadow: 'always', caster: this.casting.geometry } as const)
      : { order: ORDER.ground };
    this.meshes = renderer.addModel(this.seen.geometry, 'backdrop', options);
  }

  cull(lens: Lens): void {
    this.seen.choose(lens, isInView);
    this.casting?.choose(lens, shadesTheView);
  }
}
