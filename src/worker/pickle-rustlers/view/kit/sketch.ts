import { BufferAttribute, BufferGeometry, DoubleSide, DynamicDrawUsage, type Mesh, type Scene } from 'three';
import { TAU } from '../../../../shared/runtime/math';
import type { Lens } from '../lens';
import type { ModelOptions, Renderer } from './renderer';
import { type Shader, SKETCH_SHADER } from './shaders';
import { partialUpload, show } from './upload';

/**
 * Unlit triangles written afresh each frame: ropes, sparks, rings, beams. They share one draw call, and unlike
 * instances cost a software renderer nothing each. Shapes are strips and fans of `point`s in the current `ink`.
 */
export class Sketch {
  private readonly positions: Float32Array;
  private readonly colours: Uint32Array;
  private readonly indices: Uint16Array;
  private readonly geometry = new BufferGeometry();
  private readonly meshes: Mesh[];
  private readonly uploads;
  private points = 0;
  private corners = 0;
  private colour = 0;

  constructor(
    renderer: Renderer,
    private readonly lens: Lens,
    private readonly capacity: number,
    scenes: Scene[],
    { order, material, uniforms }: ModelOptions,
    shader: Shader = SKETCH_SHADER,
  ) {
    this.positions = new Float32Array(capacity * 3);
    this.colours = new Uint32Array(capacity);
    this.indices = new Uint16Array(capacity * 3);
    const position = new BufferAttribute(this.positions, 3).setUsage(DynamicDrawUsage);
    const paint = new BufferAttribute(new Uint8Array(this.colours.buffer), 4, true).setUsage(DynamicDrawUsage);
    const index = new BufferAttribute(this.indices, 1).setUsage(DynamicDrawUsage);
    this.geometry.setIndex(index).setAttribute('position', position).setAttribute('paint', paint);
    this.uploads = { position: partialUpload(position), paint: partialUpload(paint), index: partialUpload(index) };
    const options = { order, uniforms, material: { ...material, side: DoubleSide } };
    this.meshes = scenes.map((scene) => renderer.add(scene, this.geometry, shader, options));
  }

  ink(hex: number, alpha = 1): this {
    const opacity = Math.max(0, Math.min(255, alpha * 255));
    this.colour = (opacity << 24) | ((hex & 255) << 16) | (hex & 0xff00) | (hex >> 16);
    return this;
  }

  point(x: number, y: number, z: number): this {
    if (this.points === this.capacity) return this;
    const at = this.points * 3;
    this.positions[at] = x;
    this.positions[at + 1] = y;
    this.positions[at + 2] = z;
    this.colours[this.points++] = this.colour;
    return this;
  }

  /** A point beside another, as the camera sees it. */
  beside(x: number, y: number, z: number, rightward: number, upward: number): this {
    const { right, up } = this.lens;
    return this.point(
      x + right.x * rightward + up.x * upward,
      y + right.y * rightward + up.y * upward,
      z + right.z * rightward + up.z * upward,
    );
  }

  /** Joins the latest `count` points, which zigzag along a band. */
  strip(count: number): void {
    for (let last = this.points - count + 2; last < this.points; last++) this.triangle(last - 2, last - 1, last);
  }

  /** Joins the latest `count` points to the first of them. */
  fan(count: number): void {
    const first = this.points - count;
    for (let last = first + 2; last < this.points; last++) this.triangle(first, last - 1, last);
  }

  /** A polygon that faces the camera. */
  disc(x: number, y: number, z: number, radius: number, sides: number, turn = 0, tall = 1): void {
    for (let side = 0; side < sides; side++) {
      const angle = turn + (side * TAU) / sides;
      this.beside(x, y, z, Math.sin(angle) * radius, Math.cos(angle) * radius * tall);
    }
    this.fan(sides);
  }

  /** Part of a ring on the ground. */
  arc(x: number, z: number, inner: number, outer: number, from = 0, sweep = TAU, steps = 20): void {
    for (let step = 0; step <= steps; step++) {
      const sin = Math.sin(from + (sweep * step) / steps);
      const cos = Math.cos(from + (sweep * step) / steps);
      this.point(x + sin * inner, 0.09, z + cos * inner).point(x + sin * outer, 0.09, z + cos * outer);
    }
    this.strip(steps * 2 + 2);
  }

  /** The two edges of a ribbon that passes through a point along a direction, turned toward the camera. */
  rib(x: number, y: number, z: number, alongX: number, alongY: number, alongZ: number, halfWidth: number): this {
    const { eye } = this.lens;
    const sideX = alongY * (z - eye.z) - alongZ * (y - eye.y);
    const sideY = alongZ * (x - eye.x) - alongX * (z - eye.z);
    const sideZ = alongX * (y - eye.y) - alongY * (x - eye.x);
    const scale = halfWidth / (Math.sqrt(sideX * sideX + sideY * sideY + sideZ * sideZ) || 1);
    this.point(x + sideX * scale, y + sideY * scale, z + sideZ * scale);
    return this.point(x - sideX * scale, y - sideY * scale, z - sideZ * scale);
  }

  finish(): void {
    this.geometry.setDrawRange(0, this.corners);
    this.uploads.position(this.points * 3);
    this.uploads.paint(this.points * 4);
    this.uploads.index(this.corners);
    show(this.meshes, this.corners > 0);
    this.points = this.corners = 0;
  }

  private triangle(a: number, b: number, c: number): void {
    // A full sketch has dropped points, so the latest ones may belong to another shape.
    if (this.points === this.capacity) return;
    this.indices[this.corners++] = a;
    this.indices[this.corners++] = b;
    this.indices[this.corners++] = c;
  }
}
