import { type BufferGeometry, Color, type Material, type Mesh, Object3D, Vector2, Vector3 } from 'three';
import type { ModelOptions, Renderer } from './renderer';
import { geometryOf, type Sculpt, type Triple } from './sculpt';
import { show } from './upload';

/** The size of the shader's array. */
const MOST_BONES = 16;
/** A model's first meshes are its own picture on the lower tiers and on the high one. The others are its shadows. */
const LIT_PASSES = 2;

/** Calls `build` for the parts that move with one bone. */
export type OnBone<Bone> = (bone: Bone, build: () => void) => void;

export interface PuppetModel<Bone extends string> {
  /** Each bone's pivot in the model, and its parent. Parents come first. */
  skeleton: Record<Bone, readonly [pivot: Triple, parent?: string]>;
  build(sculpt: Sculpt, on: OnBone<Bone>): void;
}

/** One jointed model in one draw call. Pose `root` and `bones`, `settle` them, and `show` it in each pane. */
export class Puppet<Bone extends string> {
  readonly root = new Object3D();
  readonly bones = {} as Record<Bone, Object3D>;
  readonly flashAndOpacity = new Vector2(0, 1);
  /** For the parts that are painted `dyed`. */
  readonly dye = new Color();
  private readonly joints: Object3D[] = [];
  private readonly matrices = new Float32Array(MOST_BONES * 16);
  private readonly meshes: Mesh[];
  private readonly fine: BufferGeometry;
  private readonly coarse: BufferGeometry | undefined;
  private readonly seeThrough: boolean;

  constructor(
    private readonly renderer: Renderer,
    { skeleton, build }: PuppetModel<Bone>,
    options: ModelOptions = { shadow: 'always' },
  ) {
    const names = Object.keys(skeleton) as Bone[];
    this.root.rotation.order = 'YXZ';
    for (const name of names) {
      const [pivot, parent] = skeleton[name] as [Triple, Bone?];
      const joint = new Object3D();
      joint.rotation.order = 'YXZ';
      joint.position.set(...pivot);
      if (parent) joint.position.sub(new Vector3(...skeleton[parent][0]));
      (parent ? this.bones[parent] : this.root).add(joint);
      this.bones[name] = joint;
      this.joints.push(joint);
    }

    const model = (sculpt: Sculpt) =>
      build(sculpt, (bone, parts) => {
        const [x, y, z] = skeleton[bone][0];
        const rig = [names.indexOf(bone), 0, 0, 0] as const;
        sculpt.within({ at: [-x, -y, -z] }, () => sculpt.rigged(() => rig, parts));
      });
    const uniforms = {
      bones: { value: this.matrices },
      flashAndOpacity: { value: this.flashAndOpacity },
      dye: { value: this.dye },
    };
    this.fine = geometryOf(model);
    this.coarse = options.shadow && geometryOf(model, true);
    this.meshes = renderer.addModel(this.fine, 'puppet', { ...options, uniforms, outline: this.coarse });
    this.seeThrough = options.material?.transparent ?? false;
    this.show(false);
  }

  /** Takes the pose as it stands. The first `omitted` bones are left out, but still carry their children. */
  settle(omitted = 0): void {
    this.root.updateMatrixWorld();
    let offset = 0;
    for (const joint of this.joints) {
      this.matrices.set(joint.matrixWorld.elements, offset);
      offset += 16;
    }
    this.matrices.fill(0, 0, omitted * 16);
  }

  /** Only a model that is fading pays for blending. One that is `far` makes do with the model of its shadow. */
  show(visible: boolean, opacity = 1, far = false): void {
    (this.meshes[0] as Mesh).geometry = (far && this.coarse) || this.fine;
    show(this.meshes, visible && opacity > 0.02);
    this.flashAndOpacity.y = opacity;
    for (let pass = 0; pass < LIT_PASSES; pass++) {
      ((this.meshes[pass] as Mesh).material as Material).transparent = this.seeThrough || opacity < 1;
    }
  }

  dispose(): void {
    this.renderer.remove(this.meshes);
  }
}
