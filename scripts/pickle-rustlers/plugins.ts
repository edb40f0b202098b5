import type { Plugin } from 'vite';

/** A line of three.js that holds the GLSL of one of its built-in materials. */
const BUILT_IN_SHADER =
  /^((?:var \w+_(?:fragment|vertex)|var common|var packing|var bsdfs|const (?:vertex|fragment)\$\w+) = )".*";$/gm;

/**
 * The game draws only with raw shaders of its own, but WebGLRenderer refers to all the built-in ones, so no bundler
 * can drop them. Emptying them saves a tenth of the download.
 */
function withoutBuiltInShaders(): Plugin {
  return {
    name: 'three-without-built-in-shaders',
    transform(code, id) {
      if (!id.endsWith('three.module.js')) return undefined;
      // Every line keeps its number, so the source map stays true.
      return { code: code.replace(BUILT_IN_SHADER, '$1"";'), map: null };
    },
  };
}

export const plugins = () => [withoutBuiltInShaders()];
