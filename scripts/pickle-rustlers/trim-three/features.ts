import { type ESTree, parseSync, Visitor } from 'vite';
import { applyCuts, type Cut } from './cuts';

/**
 * The game draws only meshes with raw shaders of its own, but WebGLRenderer refers to every other feature of three.js,
 * so no bundler can drop them. These tables say what the game never uses, and the minifier then drops all that only
 * those parts needed. To use one of the features, take it out of its table.
 */

/** Functions, with the least that the renderer needs of each. */
const UNUSED_FUNCTIONS: Record<string, string> = {
  WebGLShadowMap: 'this.render = () => {};',
  WebGLEnvironments: 'return { get: () => null, dispose() {} };',
  WebGLMaterials: 'return { refreshMaterialUniforms() {} };',
  WebGLClipping: 'this.numPlanes = this.numIntersection = 0; this.init = () => false;',
  WebGLLights: `const lists = 'sun directional point spot spotLightMap rectArea hemi sunShadowMap directionalShadowMap pointShadowMap spotShadowMap';
    return { setup() {}, setupView() {}, state: Object.fromEntries(lists.split(' ').map((name) => [name, []])) };`,
  WebGLUniformsGroups: 'return { dispose() {} };',
  WebGLMorphtargets: '',
  WebGLOutput: '',
  getBackground: 'return null;',
  addToRenderList: '',
  renderTransmissionPass: '',
  getDFGLUT: '',
  uploadCubeTexture: '',
  updateWireframeAttribute: '',
  setTexture2DArray: '',
  setTexture3D: '',
  setTextureCube: '',
  resizeImage: 'return image;',
  getShaderErrors: 'return "";',
};

const UNUSED_CLASSES: Record<string, string> = {
  WebXRManager: 'enabled = false; getEnvironmentBlendMode() {} dispose() {}',
};

/** Properties whose value is the same wherever the renderer reads them. */
const CONSTANT_PROPERTIES: Record<string, string> = {
  isRawShaderMaterial: 'true',
  ...Object.fromEntries(
    `isMeshBasicMaterial isMeshLambertMaterial isMeshPhongMaterial isMeshStandardMaterial isMeshToonMaterial
    isSpriteMaterial isNodeMaterial isBatchedMesh isInstancedMesh isSkinnedMesh isSprite isLine isPoints isLight isLOD
    isArrayCamera isCompressedTexture isCompressedArrayTexture isDataTexture isDataArrayTexture isData3DTexture
    isFramebufferTexture isVideoTexture isExternalTexture isWebGLCubeRenderTarget isWebGL3DRenderTarget
    isWebGLArrayRenderTarget isXRRenderTarget`
      .split(/\s+/)
      .map((name) => [name, 'false']),
  ),
};

/** Methods of the renderer that the game never calls. */
const UNUSED_METHODS = [
  'compileAsync',
  'readRenderTargetPixels',
  'readRenderTargetPixelsAsync',
  'copyFramebufferToTexture',
  'copyTextureToTexture',
  'setEffects',
  'setAnimationLoop',
  'initRenderTarget',
];

/** The tables of the built-in materials' GLSL and uniforms. */
const UNUSED_TABLES = ['ShaderChunk', 'ShaderLib', 'UniformsLib'];

type NamedCut = Cut & { rule: string };

function findCuts(code: string): NamedCut[] {
  const cuts: NamedCut[] = [];
  const cut = ({ start, end }: ESTree.Span, rule: string, text: string) => cuts.push({ start, end, rule, text });
  const replaceBody = (bodies: Record<string, string>, name = '', body: ESTree.Span | null) => {
    if (body && Object.hasOwn(bodies, name)) cut(body, name, `{ ${bodies[name]?.replaceAll('\n', '')} }`);
  };
  const propertyOf = (node: ESTree.Node) =>
    node.type === 'MemberExpression' && node.property.type === 'Identifier' ? node.property.name : '';
  const assigned = new Set<ESTree.Node>();

  new Visitor({
    FunctionDeclaration: ({ id, body }) => replaceBody(UNUSED_FUNCTIONS, id?.name, body),
    ClassDeclaration: ({ id, body }) => replaceBody(UNUSED_CLASSES, id?.name, body),
    VariableDeclarator({ id, init }) {
      if (id.type === 'Identifier' && init && UNUSED_TABLES.includes(id.name)) cut(init, id.name, '{}');
    },
    AssignmentExpression(node) {
      const name = propertyOf(node.left);
      assigned.add(node.left);
      if (UNUSED_METHODS.includes(name)) cut(node, name, '0');
      if (name === 'physical' && code.startsWith('ShaderLib', node.start)) cut(node, 'ShaderLib', '0');
    },
    MemberExpression(node) {
      const name = propertyOf(node);
      if (Object.hasOwn(CONSTANT_PROPERTIES, name) && !assigned.has(node)) {
        cut(node, name, CONSTANT_PROPERTIES[name] ?? '');
      }
    },
  }).visit(parseSync('three.js', code).program);
  return cuts;
}

/** Throws when a table names something that three.js no longer has, as may happen after an upgrade. */
export function dropFeatures(code: string): string {
  const cuts = findCuts(code);
  const rules = [UNUSED_FUNCTIONS, UNUSED_CLASSES, CONSTANT_PROPERTIES].flatMap((table) => Object.keys(table));
  const unmatched = [...rules, ...UNUSED_METHODS, ...UNUSED_TABLES].filter(
    (name) => !cuts.some(({ rule }) => rule === name),
  );
  if (unmatched.length > 0)
    throw new Error(`three.js has changed: trim-three/features.ts finds no ${unmatched.join(', ')}`);
  return applyCuts(code, cuts);
}
