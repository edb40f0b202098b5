import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  OrthographicCamera,
  RedFormat,
  Vector3,
  WebGLRenderTarget,
} from 'three';
import type { Uniforms } from './uniforms';

const PIXELS = 2048;
/** In metres, as the sun sees it. Its middle lies `ahead` of the rider. */
const COVER = { halfWidth: 58, halfHeight: 34, halfDepth: 140, ahead: 30 };

/** The high tier's view from the sun. It takes no memory until it is first drawn. */
export class ShadowMap {
  readonly target: WebGLRenderTarget;
  private readonly camera: OrthographicCamera;
  private readonly centre = new Vector3();

  constructor(private readonly uniforms: Uniforms) {
    const { halfWidth, halfHeight, halfDepth } = COVER;
    const depthTexture = new DepthTexture(PIXELS, PIXELS);
    depthTexture.compareFunction = LessEqualCompare;
    depthTexture.minFilter = depthTexture.magFilter = LinearFilter;
    this.target = new WebGLRenderTarget(PIXELS, PIXELS, { depthTexture, format: RedFormat });
    this.camera = new OrthographicCamera(-halfWidth, halfWidth, halfHeight, -halfHeight, -halfDepth, halfDepth);
    uniforms.shadowMap.value = depthTexture;
  }

  /** Moves by whole texels, so that the edges of shadows do not crawl. */
  aim(forward: Vector3): void {
    const { camera, centre, uniforms } = this;
    camera.position.copy(uniforms.toLight.value);
    camera.lookAt(0, 0, 0);
    camera.updateMatrixWorld();
    centre
      .copy(uniforms.focus.value)
      .addScaledVector(forward, COVER.ahead)
      .setY(0)
      .applyMatrix4(camera.matrixWorldInverse);
    camera.translateX(centre.x - (centre.x % ((COVER.halfWidth * 2) / PIXELS)));
    camera.translateY(centre.y - (centre.y % ((COVER.halfHeight * 2) / PIXELS)));
    camera.updateMatrixWorld();
    uniforms.sunProjection.value.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  }
}
