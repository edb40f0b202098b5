import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Euler, Matrix4, type Mesh } from 'three';
import type { Renderer } from './renderer';
import { geometryOf, type Model } from './sculpt';
import { partialUpload, show } from './upload';

const MOST_POINTS = 9000;

/** A small rigid model, for `Props` to place. */
export class Prop {
  readonly positions: Float32Array;
  readonly facings: Int8Array;
  readonly paints: Uint8Array;
  readonly indices: Uint16Array;

  constructor(model: Model) {
    const { attributes, index } = geometryOf(model);
    this.positions = attributes.position?.array as Float32Array;
    this.facings = attributes.facing?.array as Int8Array;
    this.paints = attributes.paint?.array as Uint8Array;
    this.indices = index?.array as Uint16Array;
  }
}

/** Bottles, hats, railway cars and the like. They are few, so the CPU moves them and all kinds share a draw call. */
export class Props {
  private readonly positions = new Float32Array(MOST_POINTS * 3);
  private readonly facings = new Int8Array(MOST_POINTS * 4);
  private readonly paints = new Uint8Array(MOST_POINTS * 4);
  private readonly indices = new Uint16Array(MOST_POINTS * 1.5);
  private readonly geometry = new BufferGeometry();
  private readonly meshes: Mesh[];
  private readonly uploads;
  private readonly angles = new Euler(0, 0, 0, 'YXZ');
  private readonly turn = new Matrix4();
  private points = 0;
  private corners = 0;

  constructor(renderer: Renderer) {
    const position = new BufferAttribute(this.positions, 3).setUsage(DynamicDrawUsage);
    const facing = new BufferAttribute(this.facings, 4, true).setUsage(DynamicDrawUsage);
    const paint = new BufferAttribute(this.paints, 4, true).setUsage(DynamicDrawUsage);
    const index = new BufferAttribute(this.indices, 1).setUsage(DynamicDrawUsage);
    Object.assign(this.geometry, { index, attributes: { position, facing, paint } });
    this.uploads = {
      position: partialUpload(position),
      facing: partialUpload(facing),
      paint: partialUpload(paint),
      index: partialUpload(index),
    };
    this.meshes = renderer.addModel(this.geometry, 'prop', { shadow: 'always' });
  }

  place(prop: Prop, x: number, y: number, z: number, heading: number, pitch = 0, roll = 0, size = 1): void {
    const { points: first, corners } = this;
    const count = prop.positions.length / 3;
    if (first + count > MOST_POINTS) return;
    const { elements: turn } = this.turn.makeRotationFromEuler(this.angles.set(pitch, heading, roll));
    this.facings.set(prop.facings, first * 4);
    this.paints.set(prop.paints, first * 4);
    for (let axis = 0; axis < 3; axis++) {
      const byX = turn[axis] as number;
      const byY = turn[axis + 4] as number;
      const byZ = turn[axis + 8] as number;
      const origin = axis === 0 ? x : axis === 1 ? y : z;
      for (let point = 0; point < count; point++) {
        this.positions[(first + point) * 3 + axis] = origin + dot(prop.positions, point * 3, byX, byY, byZ) * size;
        // Rounding may have left a normal longer than a byte can hold.
        this.facings[(first + point) * 4 + axis] = dot(prop.facings, point * 4, byX, byY, byZ) * 0.98;
      }
    }
    for (let corner = 0; corner < prop.indices.length; corner++) {
      this.indices[corners + corner] = first + (prop.indices[corner] as number);
    }
    this.points += count;
    this.corners += prop.indices.length;
  }

  finish(): void {
    this.geometry.setDrawRange(0, this.corners);
    this.uploads.position(this.points * 3);
    this.uploads.facing(this.points * 4);
    this.uploads.paint(this.points * 4);
    this.uploads.index(this.corners);
    show(this.meshes, this.corners > 0);
    this.points = this.corners = 0;
  }
}

function dot(numbers: Float32Array | Int8Array, at: number, x: number, y: number, z: number): number {
  return (numbers[at] as number) * x + (numbers[at + 1] as number) * y + (numbers[at + 2] as number) * z;
}
