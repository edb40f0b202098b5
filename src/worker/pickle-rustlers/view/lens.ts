import { Frustum, MathUtils, Matrix4, PerspectiveCamera, type Plane, Vector3 } from 'three';
import type { Pane } from '../../../shared/pickle-rustlers/together/panes';
import { clamp, length } from '../../../shared/runtime/math';
import type { Viewport } from '../../runtime/game';
import type { Uniforms } from './kit/uniforms';

/** Upright, on the ground. */
export interface Cylinder {
  x: number;
  z: number;
  radius: number;
  height: number;
}

/** A model is coarse once a metre of it covers fewer CSS pixels than this. */
const COARSE_BELOW_PIXELS = 15;
/** However small the pane, a rider and all that they can reach are fine. */
const ALWAYS_FINE_METRES = 23;
/** A pane lower than this many CSS pixels shows small things only this share as far. */
const SMALL_PANE = { height: 340, acuity: 0.75 };
/** The high tier shows small things this much further off. */
const FINE_ACUITY = 1.5;
/** The near and far planes come last, and cull nothing that these do not. */
const SIDE_PLANES = 4;

/** The camera's geometry: where it stands, and what it can see. `director.ts` decides where it goes. */
export class Lens {
  readonly camera = new PerspectiveCamera(50, 1, 1, 1100);
  readonly eye = this.camera.position;
  readonly right = new Vector3();
  readonly up = new Vector3();
  readonly forward = new Vector3();
  /** Half the height of the view, one metre from the eye. */
  slope = 0.5;
  cssHeight = 1;
  /** Whether the high tier is on, which has no coarse models. */
  fine = false;
  acuity = 1;
  private coarseFrom = 0.5;
  private readonly frustum = new Frustum();
  private readonly paneTurn = new Matrix4();
  private readonly probe: Cylinder = { x: 0.5, z: 0.5, radius: 0.5, height: 0.5 };

  constructor(private readonly uniforms: Uniforms) {
    uniforms.eye.value = this.eye;
    this.camera.rotation.order = 'YXZ';
  }

  get fogEnds(): number {
    return this.uniforms.fog.value.y;
  }

  fit({ cssWidth, cssHeight, tier }: Viewport, { width, height, turns }: Pane): void {
    const sideways = turns % 2 === 1;
    this.cssHeight = sideways ? cssWidth * width : cssHeight * height;
    this.camera.aspect = (sideways ? cssHeight * height : cssWidth * width) / this.cssHeight;
    this.paneTurn.makeRotationZ((-turns * Math.PI) / 2);
    this.fine = tier === 2;
    this.acuity = this.fine ? FINE_ACUITY : this.cssHeight < SMALL_PANE.height ? SMALL_PANE.acuity : 1;
  }

  /** Looks along a heading from where `eye` stands, `pitch` radians below the horizon. */
  aim(heading: number, pitch: number, roll: number, fieldOfView: number): void {
    const { camera } = this;
    camera.rotation.set(-pitch, heading + Math.PI, roll);
    camera.fov = fieldOfView;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    camera.matrixWorld.extractBasis(this.right, this.up, this.forward);
    this.forward.negate();
    this.slope = Math.tan(MathUtils.degToRad(fieldOfView / 2));
    const tooSmallFrom = this.cssHeight / 2 / this.slope / COARSE_BELOW_PIXELS;
    this.coarseFrom = this.fine ? camera.far : Math.max(ALWAYS_FINE_METRES, tooSmallFrom);
    const viewProjection = this.uniforms.viewProjection.value;
    this.frustum.setFromProjectionMatrix(
      viewProjection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    viewProjection.premultiply(this.paneTurn);
  }

  metresTo(x: number, z: number): number {
    return length(x - this.eye.x, z - this.eye.z);
  }

  isFar(x: number, z: number): boolean {
    return this.metresTo(x, z) > this.coarseFrom;
  }

  isFarFrom({ x, z, radius }: Cylinder): boolean {
    return this.metresTo(x, z) - radius * 2 > this.coarseFrom;
  }

  /** 0 in clear air, 1 where the fog hides all. */
  mistAt(x: number, z: number): number {
    const { x: begins, y: ends } = this.uniforms.fog.value;
    return clamp((this.metresTo(x, z) - begins) / (ends - begins), 0, 1);
  }

  /** Whether any of an upright cylinder on the ground is in the picture, and not lost in fog. */
  sees(x: number, z: number, radius: number, height: number): boolean {
    const { probe } = this;
    probe.x = x;
    probe.z = z;
    probe.radius = radius;
    probe.height = height;
    return this.frames(probe, this.fogEnds);
  }

  /** It takes an object because V8 boxes each fraction that is passed alone, and this runs for all scenery. */
  frames({ x, z, radius, height }: Cylinder, within: number): boolean {
    if (this.metresTo(x, z) - radius > within) return false;
    for (let side = 0; side < SIDE_PLANES; side++) {
      const { normal, constant } = this.frustum.planes[side] as Plane;
      if (normal.x * x + normal.z * z + constant + radius + Math.max(0, normal.y * height) < 0) return false;
    }
    return true;
  }

  framesShadow({ x, z, radius, height }: Cylinder, within: number): boolean {
    const { probe } = this;
    const toLight = this.uniforms.toLight.value;
    const reach = height / toLight.y / 2;
    probe.x = x - toLight.x * reach;
    probe.z = z - toLight.z * reach;
    probe.radius = radius + reach;
    probe.height = 0;
    return this.frames(probe, within);
  }
}
