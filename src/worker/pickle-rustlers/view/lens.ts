import { Frustum, MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { clamp, length } from '../../../shared/runtime/math';
import type { Viewport } from '../../runtime/game';
import type { Uniforms } from './kit/uniforms';

/** The camera's geometry: where it stands, and what it can see. `director.ts` decides where it goes. */
export class Lens {
  readonly camera = new PerspectiveCamera(50, 1, 1, 1100);
  readonly eye = this.camera.position;
  readonly right = new Vector3();
  readonly up = new Vector3();
  readonly forward = new Vector3();
  /** Half the height of the view, one metre from the eye. */
  slope = 1;
  cssHeight = 1;
  private readonly frustum = new Frustum();

  constructor(private readonly uniforms: Uniforms) {
    uniforms.eye.value = this.eye;
    this.camera.rotation.order = 'YXZ';
  }

  resize({ cssWidth, cssHeight }: Viewport): void {
    this.camera.aspect = cssWidth / cssHeight;
    this.cssHeight = cssHeight;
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
    const viewProjection = this.uniforms.viewProjection.value;
    this.frustum.setFromProjectionMatrix(
      viewProjection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
  }

  metresTo(x: number, z: number): number {
    return length(x - this.eye.x, z - this.eye.z);
  }

  /** 0 in clear air, 1 where the fog hides all. */
  mistAt(x: number, z: number): number {
    const { x: begins, y: ends } = this.uniforms.fog.value;
    return clamp((this.metresTo(x, z) - begins) / (ends - begins), 0, 1);
  }

  /** Whether any of an upright cylinder on the ground is in the picture, and not lost in fog. */
  sees(x: number, z: number, radius: number, height: number, within = 1000): boolean {
    if (this.metresTo(x, z) - radius > Math.min(within, this.uniforms.fog.value.y)) return false;
    for (const { normal, constant } of this.frustum.planes) {
      if (normal.x * x + normal.z * z + constant + radius + Math.max(0, normal.y * height) < 0) return false;
    }
    return true;
  }

  seesShadow(x: number, z: number, radius: number, height: number, within = 1000): boolean {
    const toLight = this.uniforms.toLight.value;
    const reach = height / toLight.y / 2;
    return this.sees(x - toLight.x * reach, z - toLight.z * reach, radius + reach, 0, within);
  }
}
