/**
 * Light and fog are worked out per vertex, so that a pixel costs one interpolated colour. Only the high tier does
 * more per pixel: it reads the shadow map. Colours are plain sRGB throughout.
 */
export interface Shader {
  vertexShader: string;
  fragmentShader: string;
}

const HEAD = `
precision highp float;
uniform mat4 viewProjection, sunProjection;
uniform vec3 eye, toLight, toSun, sunlight, groundLight, bareGround, shade, haze, halo, band, zenith, cloud;
uniform vec4 shadowInk;
uniform vec2 fog;
in vec3 position;
in vec4 paint;
out vec4 colour;

float fogAt(float metres) {
  return clamp((metres - fog.x) / (fog.y - fog.x), 0., 1.);
}
float nearSun(vec3 direction) {
  float near = max(dot(direction, toSun), 0.);
  near *= near;
  near *= near;
  return near * near;
}`;

const PLAIN_PIXEL = 'precision highp float; in vec4 colour; out vec4 pixel; void main() { pixel = colour; }';

const SHADOWED_PIXEL = `
precision highp float;
uniform highp sampler2DShadow shadowMap;
uniform vec4 shadowInk;
in vec4 colour, inSun;
out vec4 pixel;
void main() {
  vec3 tap = vec3(.7, -.7, 0.) / float(textureSize(shadowMap, 0).x);
  float lit = texture(shadowMap, inSun.xyz + tap.xxz) + texture(shadowMap, inSun.xyz + tap.xyz)
    + texture(shadowMap, inSun.xyz + tap.yxz) + texture(shadowMap, inSun.xyz + tap.yyz);
  vec3 edge = abs(inSun.xyz - .5);
  float mapped = 1. - smoothstep(.44, .5, max(edge.x, max(edge.y, edge.z)));
  pixel = vec4(mix(colour.rgb, shadowInk.rgb, inSun.w * mapped * (1. - lit * .25)), colour.a);
}`;

/** Each moves `point` and `normal` into the world in its own way, and may change `albedo`, `flash` and `thickest` fog. */
const RIGS = {
  // rig: the middle of the piece and its radius. Whatever stands between the eye and the rider ducks.
  backdrop: `
    const float FILL = .26;
    uniform vec3 focus;
    void pose(inout vec3 point, inout vec3 normal, inout vec4 albedo, inout float flash) {
      vec2 sight = eye.xz - focus.xz, offset = rig.xy - focus.xz;
      float along = dot(offset, sight) / dot(sight, sight);
      float aside = length(offset - sight * clamp(along, 0., 1.1)) - rig.z;
      float duck = max(rig.w, 0.) * (1. - smoothstep(1.2, 3.2, aside)) * smoothstep(-.02, .1, along);
      // Small things shrink whole, and big ones only sink.
      point = mix(point, vec3(mix(rig.xy, point.xz, step(3., rig.z)), 0.).xzy, duck);
      thickest = albedo.a;
      albedo.a = 1.;
    }`,
  // Already in the world.
  prop: `
    const float FILL = .3;
    void pose(inout vec3 point, inout vec3 normal, inout vec4 albedo, inout float flash) {}`,
  // rig.x: the bone.
  puppet: `
    const float FILL = .5;
    uniform mat4 bones[16];
    uniform vec2 flashAndOpacity;
    uniform vec3 dye;
    void pose(inout vec3 point, inout vec3 normal, inout vec4 albedo, inout float flash) {
      mat4 bone = bones[int(rig.x)];
      point = (bone * vec4(point, 1.)).xyz;
      normal = normalize(mat3(bone) * normal + 1e-6);
      flash = flashAndOpacity.x;
      albedo *= vec4(mix(vec3(1.), dye, max(facing.w, 0.)), flashAndOpacity.y);
    }`,
  // rig: how far the vertex moves, and which of the instance's four gestures moves it.
  herd: `
    const float FILL = .52;
    in vec4 spot, stance, gestures, dye;
    void pose(inout vec3 point, inout vec3 normal, inout vec4 albedo, inout float flash) {
      point += rig.xyz * dot(gestures, vec4(equal(rig.wwww, vec4(0., 1., 2., 3.))));
      vec3 angles = vec3(stance.x, spot.w, stance.y), s = sin(angles), c = cos(angles);
      mat3 turn = mat3(c.y, 0., -s.y, 0., 1., 0., s.y, 0., c.y) * mat3(1., 0., 0., 0., c.x, s.x, 0., -s.x, c.x)
        * mat3(c.z, s.z, 0., -s.z, c.z, 0., 0., 0., 1.);
      point = turn * (point * stance.zwz) + spot.xyz;
      normal = turn * normal;
      albedo.rgb *= mix(vec3(1.), dye.rgb, max(facing.w, 0.));
      flash = dye.a;
    }`,
};

const LIGHT = `
  vec3 ray = point - eye;
  float metres = length(ray);
  ray /= metres;
  float sunward = dot(normal, toLight), front = max(-dot(normal, ray), 0.), mist = min(fogAt(metres), thickest);
  float lit = clamp(sunward * .85 + normal.y * .22 + .3, 0., 1.);
  // The fill keeps faces readable against the sun, and the sand lights undersides.
  vec3 light = mix(shade, sunlight, lit) + FILL * front * (1. - lit * .8) * vec3(1., 1., .72);
  light += max(-normal.y, 0.) * sunlight * vec3(.3, .26, .06);
  light = mix(light, groundLight, step(.995, normal.y) * step(point.y, .1));
  light = mix(light, vec3(1.), max(-facing.w, 0.));
  vec3 surface = mix(albedo.rgb * light, vec3(1., .97, .9), flash);
  colour = vec4(mix(surface, mix(haze, halo, nearSun(ray)), mist), albedo.a);
  gl_Position = viewProjection * vec4(point, 1.);`;

const PASSES = {
  lit: LIGHT,
  shadowed: `${LIGHT}
    inSun.xyz = (sunProjection * vec4(point + normal * .12 + toLight * .15, 1.)).xyz * .5 + .5;
    inSun.w = shadowInk.a * (1. - mist) * smoothstep(0., .1, sunward) * mix(.6, 1., step(point.y, .1));`,
  // The model itself, pressed onto the flat valley floor along the light.
  flattened: `
    point = vec3(point.xz - toLight.xz * max(point.y, 0.) / toLight.y, .06).xzy;
    colour = vec4(shadowInk.rgb, shadowInk.a * (1. - fogAt(distance(point, eye))));
    gl_Position = viewProjection * vec4(point, 1.);`,
  depth: 'colour = albedo; gl_Position = sunProjection * vec4(point, 1.);',
};

export type RigName = keyof typeof RIGS;
export type PassName = keyof typeof PASSES;

export function modelShader(rig: RigName, pass: PassName): Shader {
  return {
    vertexShader: `${HEAD}
      in vec4 facing, rig;
      ${pass === 'shadowed' ? 'out vec4 inSun;' : ''}
      float thickest = 1.;
      ${RIGS[rig]}
      void main() {
        vec3 point = position, normal = facing.xyz;
        vec4 albedo = paint;
        float flash = 0.;
        pose(point, normal, albedo, flash);
        ${PASSES[pass]}
      }`,
    fragmentShader: pass === 'shadowed' ? SHADOWED_PIXEL : PLAIN_PIXEL,
  };
}

export const SKETCH_SHADER: Shader = {
  vertexShader: `${HEAD} void main() { colour = paint; gl_Position = viewProjection * vec4(position, 1.); }`,
  fragmentShader: PLAIN_PIXEL,
};

/** paint.a is not an opacity here, but a corner of the atlas: twice its column, plus 1 at the top. */
export function letteringShader(columns: number): Shader {
  return {
    vertexShader: `${HEAD}
      out vec2 spot;
      void main() {
        float corner = floor(paint.a * 255. + .5);
        spot = vec2(floor(corner / 2.) / ${columns}., mod(corner, 2.));
        colour = paint;
        gl_Position = viewProjection * vec4(position, 1.);
      }`,
    // In the atlas, red is a glyph's face and green is its face and outline together.
    fragmentShader: `precision highp float; uniform sampler2D atlas; in vec4 colour; in vec2 spot; out vec4 pixel;
      void main() {
        vec2 cover = texture(atlas, spot).rg;
        pixel = vec4(mix(vec3(.18, .1, .08), colour.rgb, cover.r), cover.g);
      }`,
  };
}

/**
 * paint.r is how much of a cloud the vertex is, and paint.g how much of its sunlit underside. A vertex below the
 * horizon is the far ground instead, and its height says how deep in fog. Nearer ground has no fog and is the clear colour.
 * `drift` is the cosine and sine of the angle by which the wind has carried the clouds round.
 */
export const SKY_SHADER: Shader = {
  vertexShader: `${HEAD}
    uniform vec2 drift;
    void main() {
      vec3 spot = position;
      if (paint.r > 0.) spot.xz = mat2(drift.x, drift.y, -drift.y, drift.x) * spot.xz;
      vec3 ray = normalize(spot);
      float high = smoothstep(.08, .42, ray.y);
      vec3 sky = mix(mix(haze, band, smoothstep(0., .13, ray.y)), zenith, high);
      // Gold and blue would meet in grey.
      sky *= 1. + high * (1. - high) * vec3(.5, .18, .4) * step(100., fog.y);
      sky = mix(sky, halo, nearSun(ray) * (1. - smoothstep(0., .4, ray.y)));
      colour = vec4(mix(sky, mix(cloud, halo, paint.g), paint.r), 1.);
      vec3 point = eye + spot;
      if (position.y < -1.) {
        float mist = 2. + 2. * position.y / length(position.xz), metres = mix(fog.x, fog.y, mist);
        point = vec3(eye.xz + normalize(position.xz) * sqrt(max(metres * metres - eye.y * eye.y, 0.)), -.05).xzy;
        colour.rgb = mix(bareGround, mix(haze, halo, nearSun(normalize(point - eye))), mist);
      }
      gl_Position = viewProjection * vec4(point, 1.);
    }`,
  fragmentShader: PLAIN_PIXEL,
};

export const COPY_SHADER: Shader = {
  vertexShader: 'in vec3 position; void main() { gl_Position = vec4(position, 1.); }',
  fragmentShader: `precision highp float; uniform sampler2D picture; out vec4 pixel;
    void main() { pixel = vec4(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb, 1.); }`,
};
