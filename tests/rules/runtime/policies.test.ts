import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { selfContainmentFaults } from '../../../scripts/build/self-contained';
import { readOptions } from '../../../scripts/serve/options';
import { allowsBlobWorker } from '../../../src/main/runtime/link/worker-policy';
import { shellPolicy } from '../../../src/shared/runtime/shell-policy';

describe('a document’s policy', () => {
  test.each([
    [shellPolicy(false), false],
    [shellPolicy(true), true],
    ["default-src 'none'", false],
    ['script-src *', false],
    ["default-src 'none'; child-src blob:", true],
    ["script-src blob:; worker-src 'self'", false],
    ['img-src data:', true],
  ])('%s allows a worker: %s', (policy, allowed) => expect(allowsBlobWorker(policy)).toBe(allowed));

  test('is read the same in any order, case and spacing', () =>
    fc.assert(
      fc.property(fc.boolean(), fc.gen(), fc.constantFrom(';', ' ;\n  ', ';;'), (allowed, generate, glue) => {
        const directives = shellPolicy(allowed).split('; ');
        const mixed = generate(fc.shuffledSubarray, directives, { minLength: directives.length });
        expect(allowsBlobWorker(mixed.join(glue).toUpperCase())).toBe(allowed);
      }),
    ));
});

describe('the build refuses', () => {
  test.each([
    '<script src="engine.js"></script>',
    '<link rel="stylesheet" href="https://fonts.invalid/a.css">',
    '<style>a{background:url(sand.png)}</style>',
    '<script>import("./late.js")</script>',
  ])('any game with %s', (html) => expect(selfContainmentFaults(html, 'web')).toHaveLength(1));

  test.each(['loader.fetch(a)', 'localStorage.x', 'window.nostr', 'eval(a)'])('only a napplet with %s', (code) => {
    expect(selfContainmentFaults(`<script>${code}</script>`, 'napplet')).toHaveLength(1);
    expect(selfContainmentFaults(`<script>${code}</script>`, 'web')).toEqual([]);
  });
});

describe('the command’s options', () => {
  test('name no host unless asked, and take --host with or without an address', () => {
    expect(readOptions([])).toEqual({ port: 4173, host: undefined });
    expect(readOptions(['--host', '--port', ' 80 '])).toEqual({ port: 80, host: '0.0.0.0' });
    expect(readOptions(['--host', '[::1]']).host).toBe('::1');
    expect(() => readOptions(['--host', ''])).toThrow('empty address');
  });

  test('take every real port and name any other', () =>
    fc.assert(
      fc.property(fc.nat({ max: 65_535 }), fc.constantFrom('x', '.5', '00000x', 'e3', '65536'), (port, tail) => {
        expect(readOptions([`--port=${port}`]).port).toBe(port);
        expect(() => readOptions([`--port=${port}${tail}`])).toThrow(`not "${port}${tail}"`);
      }),
    ));
});
