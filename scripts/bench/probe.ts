import { HANDOVER, type Handover } from '../../src/shared/runtime/protocol';

/** What the probe has seen in the thread that draws. Times are milliseconds since the epoch. */
export interface Probe {
  firstFrameEnd: number;
  /** For each frame: its start, its WebGL draw calls and its triangles. */
  frames: [number, number, number][];
  /** When each input with a press arrived. */
  presses: number[];
  /** Off between measurements, so that the probe adds nothing to the heap. */
  recording: boolean;
}

// Bundled and run before the engine, which knows nothing of it.
const probe: Probe = { firstFrameEnd: 0, frames: [], presses: [], recording: false };
Object.assign(globalThis, { probe });
const now = () => performance.timeOrigin + performance.now();

const requestFrame = requestAnimationFrame.bind(globalThis);
let lastStamp = -1;
const webgl = { cleared: false, drew: false };
globalThis.requestAnimationFrame = (callback) =>
  requestFrame((stamp) => {
    if (probe.recording && stamp !== lastStamp) probe.frames.push([now(), 0, 0]);
    lastStamp = stamp;
    callback(stamp);
    // A WebGL frame that only clears the canvas shows nothing yet.
    if (webgl.drew || !webgl.cleared) probe.firstFrameEnd ||= now();
  });

/** Where each draw call takes its vertex count and its instance count. */
const DRAW_CALLS = { drawArrays: [2], drawElements: [1], drawArraysInstanced: [2, 3], drawElementsInstanced: [1, 4] };
const gl = WebGL2RenderingContext.prototype;
for (const [name, [countAt = 0, instancesAt = -1]] of Object.entries(DRAW_CALLS)) {
  const draw = Reflect.get(gl, name) as (...args: number[]) => void;
  Reflect.set(gl, name, function (this: WebGL2RenderingContext, ...args: number[]) {
    const frame = probe.recording ? probe.frames.at(-1) : undefined;
    if (frame) {
      frame[1]++;
      if (args[0] === this.TRIANGLES) frame[2] += ((args[countAt] ?? 0) / 3) * (args[instancesAt] ?? 1);
    }
    webgl.drew = true;
    draw.apply(this, args);
  });
}
const { clear } = gl;
gl.clear = function (mask) {
  // On the page, a frame that someone else asked for may have come first.
  if (!webgl.cleared) probe.firstFrameEnd = 0;
  webgl.cleared = true;
  clear.call(this, mask);
};

const port: EventTarget = (globalThis as { [HANDOVER]?: Handover })[HANDOVER]?.port ?? globalThis;
port.addEventListener('message', (event) => {
  const { path, argumentList } = (event as MessageEvent).data;
  if (probe.recording && path?.[0] === 'input' && argumentList[0].value.pressed.length > 0) probe.presses.push(now());
});
