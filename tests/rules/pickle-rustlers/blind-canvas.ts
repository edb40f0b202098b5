/** Answers any call with an empty object and any constant with its own name, unless `answers` knows better. */
function obliging(answers) {
  return new Proxy(answers, {
    get: (known, name: string) => (known[name] ??= /^[A-Z]/.test(name) ? name : () => ({})),
  });
}

/** A canvas that shows nothing, but counts what WebGL is asked to draw. It lets the painter run in Node. */
export class BlindCanvas {
  readonly drawn = { calls: 0, triangles: 0, notNumbers: 0 };
  /** Programs count when they are made, and all else for as long as it lives. */
  readonly held = { Program: 0, Buffer: 0, Texture: 0, VertexArray: 0 };

  constructor(
    public width = 1,
    public height = 1,
  ) {}

  addEventListener() {}
  removeEventListener() {}

  getContext(kind) {
    const { drawn, held } = this;
    if (kind === '2d') return obliging({ measureText: () => ({ width: 50 }) });
    const draw = (_mode, corners, _type, _offset, instances = 1) => {
      drawn.calls++;
      drawn.triangles += (corners / 3) * instances;
    };
    const counting = Object.keys(held).flatMap((kind) => [
      [`create${kind}`, () => ({ number: ++held[kind] })],
      [`delete${kind}`, () => kind === 'Program' || held[kind]--],
    ]);
    return obliging({
      ...Object.fromEntries(counting),
      getParameter: (name) => (name === 'VERSION' ? 'WebGL 2.0' : /BOX|VIEWPORT/.test(name) ? [0, 0, 1, 1] : 4096),
      getShaderPrecisionFormat: () => ({ precision: 23 }),
      getProgramParameter: () => 0,
      getExtension: () => null,
      drawElements: draw,
      drawElementsInstanced: draw,
      bufferSubData(_target, _at, numbers, from = 0, count = numbers.length) {
        if (numbers instanceof Float32Array && numbers.subarray(from, from + count).includes(Number.NaN))
          drawn.notNumbers++;
      },
    });
  }
}
