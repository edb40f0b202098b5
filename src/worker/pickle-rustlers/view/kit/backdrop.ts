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
  /**
   * `solid` casts a shadow and is coarse from afar, and `coarsens` is only the latter. A landmark `looms` through any
   * fog. `bare` ground is the clear colour, and is drawn only to take the high tier's shadows.
   */
  kind?: 'plain' | 'solid' | 'coarsens' | 'looms' | 'bare';
  /** Builds a plainer shape to cast its shadow on the lower tiers, where each layer of a shadow costs its pixels. */
  outline?: (() => void) | undefined;
  /** For what comes and goes. */
  isShown?: (() => boolean) | undefined;
}

/** Builds one piece of a backdrop, in the world's coordinates. It may be built twice, the second time coarse. */
export type AddPiece = (bounds: Bounds, build: () => void) => void;

type Indices = Uint16Array | Uint32Array;
type Span = [start: number, end: number];

interface Piece extends Required<Omit<Bounds, 'isShown' | 'outline'>> {
  isShown: Bounds['isShown'];
  fine: Indices;
  coarse: Indices;
  outline: Indices;
}

type Choice = (lens: Lens, piece: Piece) => Indices | undefined;

const SHADOWS_WITHIN = 50;
const ANY_DISTANCE = 1000;

/** The triangles of the chosen pieces, rewritten only from the first piece whose choice changed. */
class Selection {
  readonly geometry = new BufferGeometry();
  private readonly indices: Indices;
  private readonly chosen: (Indices | undefined)[];
  private readonly upload: (count: number) => void;

  constructor(
    whole: BufferGeometry,
    private readonly pieces: Piece[],
    private readonly choice: Choice,
  ) {
    this.indices = whole.index?.array.slice() as Indices;
    this.chosen = pieces.map(() => undefined);
    const index = new BufferAttribute(this.indices, 1).setUsage(DynamicDrawUsage);
    Object.assign(this.geometry, { index, attributes: whole.attributes });
    this.upload = partialUpload(index);
  }

  choose(lens: Lens): void {
    const { pieces, chosen } = this;
    let count = 0;
    let changed = false;
    for (let place = 0; place < pieces.length; place++) {
      const piece = pieces[place] as Piece;
      const wanted = piece.isShown?.() === false ? undefined : this.choice(lens, piece);
      changed ||= chosen[place] !== wanted;
      chosen[place] = wanted;
      if (!wanted) continue;
      if (changed) this.indices.set(wanted, count);
      count += wanted.length;
    }
    this.geometry.setDrawRange(0, count);
    if (changed) this.upload(count);
  }
}

const coarsens = ({ kind }: Bounds) => kind === 'solid' || kind === 'coarsens';

const inView: Choice = (lens, piece) => {
  if (piece.kind === 'bare' && !lens.fine) return undefined;
  const reach = piece.kind === 'looms' ? ANY_DISTANCE : Math.min(piece.seenWithin * lens.acuity, lens.fogEnds);
  if (!lens.frames(piece, reach)) return undefined;
  return lens.isFarFrom(piece) ? piece.coarse : piece.fine;
};

const shadingTheView: Choice = (lens, piece) => {
  if (!lens.framesShadow(piece, SHADOWS_WITHIN * lens.acuity)) return undefined;
  return lens.fine ? piece.fine : piece.outline;
};

/** Still scenery: merged into one draw call, yet culled piece by piece through its index buffer. */
export class Backdrop {
  private readonly seen: Selection;
  private readonly casting: Selection;
  private readonly meshes: Mesh[];

  constructor(
    private readonly renderer: Renderer,
    build: (sculpt: Sculpt, piece: AddPiece) => void,
  ) {
    const sculpt = new Sculpt();
    const built: { bounds: Bounds; fine: Span; coarse: Span; outline: Span }[] = [];
    build(sculpt, (bounds, parts) => {
      const rig = [bounds.x, bounds.z, bounds.radius, bounds.ducks ?? 0] as const;
      const spanOf = (model: () => void): Span => {
        const start = sculpt.indices.length;
        sculpt.rigged(() => rig, model);
        return [start, sculpt.indices.length];
      };
      const fine = spanOf(parts);
      const coarse = coarsens(bounds) ? spanOf(() => sculpt.coarsely(parts)) : fine;
      const outline = bounds.outline ? spanOf(bounds.outline) : coarse;
      if (fine[1] > fine[0]) built.push({ bounds, fine, coarse, outline });
    });
    const whole = sculpt.geometry();
    const all = whole.index?.array as Indices;
    const pieces = built.map(({ bounds, ...spans }): Piece => {
      const { x, z, radius, height, seenWithin = ANY_DISTANCE, ducks = 0, kind = 'plain', isShown } = bounds;
      const fine = all.subarray(...spans.fine);
      const coarse = spans.coarse === spans.fine ? fine : all.subarray(...spans.coarse);
      return {
        x,
        z,
        radius,
        height,
        seenWithin,
        ducks,
        kind,
        isShown,
        fine,
        coarse,
        outline: all.subarray(...spans.outline),
      };
    });
    this.seen = new Selection(whole, pieces, inView);
    this.casting = new Selection(
      whole,
      pieces.filter(({ kind }) => kind === 'solid'),
      shadingTheView,
    );
    const options = { order: ORDER.scenery, shadow: 'always', caster: this.casting.geometry } as const;
    this.meshes = renderer.addModel(this.seen.geometry, 'backdrop', options);
  }

  cull(lens: Lens): void {
    this.seen.choose(lens);
    this.casting.choose(lens);
  }

  dispose(): void {
    this.renderer.remove(this.meshes);
  }
}
