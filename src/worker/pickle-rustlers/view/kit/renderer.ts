import {
  BufferAttribute,
  BufferGeometry,
  GLSL3,
  type IUniform,
  Mesh,
  NotEqualStencilFunc,
  OrthographicCamera,
  RawShaderMaterial,
  ReplaceStencilOp,
  Scene,
  type ShaderMaterialParameters,
  Sphere,
  type Texture,
  type Vector3,
  Vector4,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { about } from '../../../../shared/pickle-rustlers/about';
import type { Pane } from '../../../../shared/pickle-rustlers/together/panes';
import type { Viewport } from '../../../runtime/game';
import { GpuQueue } from './gpu-queue';
import { COPY_SHADER, modelShader, type RigName, type Shader } from './shaders';
import { ShadowMap } from './shadow-map';
import { createUniforms } from './uniforms';

/** Meshes are drawn in this order. Scenery and the sky come late, so that hidden pixels are never shaded. */
export const ORDER = { model: 0, scenery: 1, sky: 2, shadow: 3, marks: 4, ghost: 5, glass: 6, lettering: 7 };

export const SEE_THROUGH = { transparent: true, depthWrite: false, forceSinglePass: true };
/** The stencil lets each pixel be darkened once, however many shadows cross it. */
export const FLAT_SHADOW = {
  ...SEE_THROUGH,
  stencilWrite: true,
  stencilRef: 1,
  stencilFunc: NotEqualStencilFunc,
  stencilZPass: ReplaceStencilOp,
};

export interface ModelOptions {
  order?: number;
  uniforms?: Record<string, IUniform>;
  material?: ShaderMaterialParameters;
  /** `mapped` is for models that draw a cheaper shadow of their own on the lower tiers. */
  shadow?: 'always' | 'mapped';
  /** Casts the shadow in the model's place. */
  caster?: BufferGeometry;
  /** Casts it on the lower tiers, where a shadow is only an outline on the ground. */
  outline?: BufferGeometry;
  /** The high tier has no use for a coarse model. */
  coarse?: boolean;
}

function free(mesh: Mesh): void {
  mesh.removeFromParent().geometry.dispose();
  (mesh.material as RawShaderMaterial).dispose();
}

/** Owns the context and all that lives on it. The low and medium tiers draw one scene, the high tier three. */
export class Renderer {
  readonly uniforms = createUniforms();
  readonly plain = new Scene();
  readonly fine = new Scene();
  /** Whether the high tier is on. */
  mapsShadows = false;
  readonly queue: GpuQueue;
  private readonly casters = new Scene();
  private readonly copy = new Scene();
  private readonly three: WebGLRenderer;
  /** three.js wants one. The shaders take their view from the uniforms. */
  private readonly camera = new OrthographicCamera();
  private readonly smooth = new WebGLRenderTarget(1, 1, { samples: 4, resolveDepthBuffer: false });
  private readonly shadows = new ShadowMap(this.uniforms);
  private readonly size = { width: 1, height: 1 };
  private readonly area = new Vector4();

  constructor(canvas: OffscreenCanvas) {
    // three.js would ask for a context with alpha, which costs the compositor a blend of the whole screen.
    const options = { alpha: false, antialias: false, stencil: true, powerPreference: 'high-performance' } as const;
    const context = canvas.getContext('webgl2', options) as WebGL2RenderingContext;
    this.three = new WebGLRenderer({ canvas, context, stencil: true });
    this.queue = new GpuQueue(context);
    this.three.setClearColor(Number.parseInt(about.background.slice(1), 16));
    // Each check waits for the driver, and these shaders never change.
    this.three.debug.checkShaderErrors = false;

    const screen = new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3);
    const uniforms = { picture: { value: this.smooth.texture } };
    this.add(this.copy, new BufferGeometry().setAttribute('position', screen), COPY_SHADER, { uniforms });
    for (const scene of this.scenes()) scene.matrixWorldAutoUpdate = scene.matrixAutoUpdate = false;
  }

  add(scene: Scene, geometry: BufferGeometry, shader: Shader, options: ModelOptions): Mesh {
    const uniforms = { ...this.uniforms, ...options.uniforms };
    const mesh = new Mesh(
      geometry,
      new RawShaderMaterial({ ...shader, ...options.material, uniforms, glslVersion: GLSL3 }),
    );
    // Shaders place every vertex, so three.js knows no true bounds. `Lens.sees` does the culling.
    geometry.boundingSphere ??= new Sphere();
    mesh.frustumCulled = mesh.matrixAutoUpdate = false;
    mesh.renderOrder = options.order ?? ORDER.model;
    scene.add(mesh);
    return mesh;
  }

  /** Returns the model's meshes, one for each pass that it appears in. */
  addModel(geometry: BufferGeometry, rig: RigName, options: ModelOptions): Mesh[] {
    const { uniforms, shadow, caster = geometry, outline = caster } = options;
    const meshes = [this.add(this.plain, geometry, modelShader(rig, 'lit'), options)];
    if (options.coarse) return meshes;
    meshes.push(this.add(this.fine, geometry, modelShader(rig, 'shadowed'), options));
    const depthOnly = { uniforms, material: { colorWrite: false } };
    if (shadow) meshes.push(this.add(this.casters, caster, modelShader(rig, 'depth'), depthOnly));
    const flat = { uniforms, material: FLAT_SHADOW, order: ORDER.shadow };
    if (shadow === 'always') meshes.push(this.add(this.plain, outline, modelShader(rig, 'flattened'), flat));
    return meshes;
  }

  resize({ width, height, tier }: Viewport): void {
    Object.assign(this.size, { width, height });
    this.mapsShadows = tier === 2;
    this.smooth.setSize(this.mapsShadows ? width : 1, this.mapsShadows ? height : 1);
  }

  /** Sets the driver to work on the shaders of the current tier. */
  warmUp(): void {
    this.three.compile(this.mapsShadows ? this.fine : this.plain, this.camera);
  }

  /** The same for every tier, long before a change of tier could need them. */
  warmAll(): void {
    for (const scene of this.scenes()) this.three.compile(scene, this.camera);
  }

  /** Sends a texture to the GPU now, and not at the moment that it first shows. */
  upload(texture: Texture): void {
    this.three.initTexture(texture);
  }

  /** The page's own colour, where an untouched canvas would flash black. */
  blank(): void {
    this.three.clear();
  }

  drawPane(pane: Pane, forward: Vector3): void {
    this.confineTo(pane);
    this.three.setClearColor(this.uniforms.bareGround.value);
    if (this.mapsShadows) {
      this.shadows.aim(forward);
      this.pass(this.casters, this.shadows.target);
      this.pass(this.fine, this.smooth);
      this.pass(this.copy, null);
    } else this.pass(this.plain, null);
  }

  /** Add their successors first: a program is deleted with its last material, and would have to be compiled again. */
  remove(meshes: readonly Mesh[]): void {
    this.warmAll();
    meshes.forEach(free);
  }

  dispose(): void {
    for (const mesh of this.scenes().flatMap((scene) => scene.children as Mesh[])) free(mesh);
    for (const owned of [this.smooth, this.shadows.target, this.three]) owned.dispose();
  }

  private confineTo({ x, y, width, height }: Pane): void {
    const { three, smooth, area, size } = this;
    const left = Math.round(x * size.width);
    const bottom = Math.round((1 - y - height) * size.height);
    area.set(left, bottom, Math.round((x + width) * size.width) - left, Math.round((1 - y) * size.height) - bottom);
    smooth.viewport.copy(area);
    smooth.scissor.copy(area);
    smooth.scissorTest = width * height < 1;
    three.setViewport(area);
    three.setScissor(area);
    three.setScissorTest(smooth.scissorTest);
  }

  private scenes(): Scene[] {
    return [this.plain, this.fine, this.casters, this.copy];
  }

  private pass(scene: Scene, target: WebGLRenderTarget | null): void {
    this.three.setRenderTarget(target);
    this.three.render(scene, this.camera);
  }
}
