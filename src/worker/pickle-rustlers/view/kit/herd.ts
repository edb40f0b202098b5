import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Mesh,
  type Vector3,
} from 'three';
import type { Lens } from '../lens';
import type { Renderer } from './renderer';
import { geometryOf, type Model, type Sculpt, type Triple } from './sculpt';
import { partialUpload, show } from './upload';

const ATTRIBUTES = ['spot', 'stance', 'gestures', 'dye'];
const STRIDE = ATTRIBUTES.length * 4;

/** Makes the parts built inside it move by `shift` when an instance's gesture of that number is 1. */
export function gesture(sculpt: Sculpt, number: number, shift: (point: Vector3) => Triple, build: () => void): void {
  sculpt.rigged((point) => [...shift(point), number], build);
}

/** A shift that folds a part away into one point. */
export function into([x, y, z]: Triple): (point: Vector3) => Triple {
  return (point) => [x - point.x, y - point.y, z - point.z];
}

/** The members of a herd that share one model, and so one draw call. */
class Batch {
  readonly numbers: Float32Array;
  private readonly geometry = new InstancedBufferGeometry();
  private readonly meshes: Mesh[];
  private readonly upload: (count: number) => void;
  private count = 0;

  constructor(
    renderer: Renderer,
    model: Model,
    private readonly capacity: number,
    coarse: boolean,
  ) {
    // One spare slot takes whatever does not fit.
    this.numbers = new Float32Array((capacity + 1) * STRIDE);
    const buffer = new InstancedInterleavedBuffer(this.numbers, STRIDE).setUsage(DynamicDrawUsage);
    const { index, attributes } = geometryOf(model, coarse);
    Object.assign(this.geometry, { index, attributes });
    for (const [slot, name] of ATTRIBUTES.entries()) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, slot * 4));
    }
    this.upload = partialUpload(buffer);
    this.meshes = renderer.addModel(this.geometry, 'herd', { shadow: 'mapped', coarse });
  }

  /** Returns where in `numbers` a new member begins. */
  admit(): number {
    const start = this.count * STRIDE;
    this.count = Math.min(this.count + 1, this.capacity);
    return start;
  }

  finish(): void {
    this.geometry.instanceCount = this.count;
    this.upload(this.count * STRIDE);
    show(this.meshes, this.count > 0);
    this.count = 0;
  }
}

/** Many of one model. For each pane: `add` every member in view, adjust it, then `finish`. */
export class Herd {
  private readonly near: Batch;
  private readonly far: Batch | undefined;
  private numbers: Float32Array;
  private latest = 0;

  constructor(
    renderer: Renderer,
    private readonly lens: Lens,
    model: Model,
    { capacity, coarsens }: { capacity: number; coarsens: boolean },
  ) {
    this.near = new Batch(renderer, model, capacity, false);
    this.far = coarsens ? new Batch(renderer, model, capacity, true) : undefined;
    this.numbers = this.near.numbers;
  }

  add(x: number, y: number, z: number, heading: number, coarse = this.lens.isFar(x, z)): this {
    const batch = (coarse && this.far) || this.near;
    this.numbers = batch.numbers;
    this.latest = batch.admit();
    return this.write(0, x, y, z, heading).stance(0, 0, 1, 1).gestures(0, 0, 0, 0).dye(0xffffff);
  }

  /** `squash` above 1 makes it taller and thinner. */
  stance(pitch: number, roll: number, size: number, squash: number): this {
    return this.write(4, pitch, roll, size / Math.sqrt(squash), size * squash);
  }

  gestures(first: number, second: number, third: number, fourth: number): this {
    return this.write(8, first, second, third, fourth);
  }

  dye(hex: number, flash = 0): this {
    return this.write(12, (hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255, flash);
  }

  finish(): void {
    this.near.finish();
    this.far?.finish();
  }

  private write(offset: number, a: number, b: number, c: number, d: number): this {
    const at = this.latest + offset;
    this.numbers[at] = a;
    this.numbers[at + 1] = b;
    this.numbers[at + 2] = c;
    this.numbers[at + 3] = d;
    return this;
  }
}
