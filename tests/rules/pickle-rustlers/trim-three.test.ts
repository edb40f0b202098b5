import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { trimThree } from '../../../scripts/pickle-rustlers/trim-three';
import { dropFeatures } from '../../../scripts/pickle-rustlers/trim-three/features';
import { dropUnreached } from '../../../scripts/pickle-rustlers/trim-three/methods';

const renderer = readFileSync('node_modules/three/build/three.module.js', 'utf8');

test("three's own shaders are left out", () => {
  expect(renderer).toContain('meshphysical_frag: ');
  expect(dropFeatures(renderer)).not.toContain('meshphysical_frag: ');
});

test.each(['ShaderChunk', 'WebGLShadowMap', 'WebXRManager', 'isSkinnedMesh', 'compileAsync'])(
  'the build fails once three.js has no %s to trim',
  (name) => {
    expect(() => dropFeatures(renderer.replaceAll(name, 'renamed'))).toThrow(`finds no ${name}`);
  },
);

test('methods that are never reached go, and the build fails if none do', () => {
  const library = 'class Horse { gallop() { this.breathe(); } breathe() {} fly() {} }';
  const [trimmed] = dropUnreached([library], ['Horse', 'gallop']);
  expect(trimmed).toMatch(/gallop.*breathe\(\) \{\}/);
  expect(trimmed).not.toContain('fly');
  expect(() => dropUnreached([library], ['Horse', 'gallop', 'fly'])).toThrow('finds nothing to drop');
});

test('the build fails on a file of three.js that it does not know', () => {
  const bundler = {
    error(message) {
      throw new Error(message);
    },
  };
  expect(() => trimThree().load.call(bundler, '/x/node_modules/three/build/three.next.js')).toThrow('does not know');
});
