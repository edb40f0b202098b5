import { Color, ColorManagement, type DepthTexture, Matrix4, Vector2, Vector3, Vector4 } from 'three';

// The shaders work in sRGB, so a colour must reach them as it is written.
ColorManagement.enabled = false;

/** What every shader knows about the camera and the hour. All materials share these objects. */
export function createUniforms() {
  return {
    viewProjection: { value: new Matrix4() },
    sunProjection: { value: new Matrix4() },
    shadowMap: { value: null as DepthTexture | null },
    eye: { value: new Vector3() },
    /** What scenery must not hide. */
    focus: { value: new Vector3() },
    /** The light stands higher than the disc, or shadows would be endless while the sun is still in view. */
    toLight: { value: new Vector3() },
    toSun: { value: new Vector3() },
    sunlight: { value: new Color() },
    /** All flat ground gets this one light, so that most of it can be left to the clear colour, `bareGround`. */
    groundLight: { value: new Color() },
    bareGround: { value: new Color() },
    shade: { value: new Color() },
    haze: { value: new Color() },
    halo: { value: new Color() },
    band: { value: new Color() },
    zenith: { value: new Color() },
    cloud: { value: new Color() },
    shadowInk: { value: new Vector4(0.3, 0.11, 0.3, 0.4) },
    /** Where the fog begins, and where nothing is left to see. */
    fog: { value: new Vector2() },
  };
}

export type Uniforms = ReturnType<typeof createUniforms>;
