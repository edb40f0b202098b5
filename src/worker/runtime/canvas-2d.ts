export type Pen = OffscreenCanvasRenderingContext2D;

const page = (globalThis as { document?: { createElement(tag: 'canvas'): OffscreenCanvas } }).document;

/** The engine's one way to a canvas off the screen. On the page it is an ordinary one, which every browser has. */
export function createCanvas(width: number, height: number): OffscreenCanvas {
  return page ? Object.assign(page.createElement('canvas'), { width, height }) : new OffscreenCanvas(width, height);
}

let emulated: boolean | undefined;

/**
 * Whether the GPU is really a program on the CPU, as in a virtual machine. Chromium may still send Canvas 2D through
 * it, at a seventh of the speed of its own software, and only the driver's name gives that away.
 */
function gpuIsEmulated(): boolean {
  // Other browsers choose well by themselves, and need not pay for a WebGL context.
  emulated ??= navigator.userAgent.includes('Chrome') && /swiftshader|llvmpipe|basic render/i.test(driverName());
  return emulated;
}

function driverName(): string {
  const gl = createCanvas(1, 1).getContext('webgl', { antialias: false, depth: false });
  const driver = gl?.getExtension('WEBGL_debug_renderer_info');
  return driver ? gl?.getParameter(driver.UNMASKED_RENDERER_WEBGL) : '';
}

function penOf(canvas: OffscreenCanvas, opaque: boolean, inSoftware: boolean): Pen {
  const pen = canvas.getContext('2d', { alpha: !opaque, willReadFrequently: inSoftware });
  if (!pen) throw new Error('Canvas 2D is not available');
  return pen;
}

/** A canvas off the screen, drawn by the GPU where there is a real one. */
export const sheet = (width: number, height = width, opaque = false) =>
  penOf(createCanvas(width, height), opaque, gpuIsEmulated());

/** Returns a way to paint whole, opaque frames on a game's canvas. Each frame is handed the same pen. */
export function openScreen(canvas: OffscreenCanvas): { pen: Pen; frame(paint: () => void): void } {
  if (!page || !gpuIsEmulated()) return { pen: penOf(canvas, true, gpuIsEmulated()), frame: (paint) => paint() };

  // The page's own software canvas would be redrawn into its layers and then onto the screen. Pixels that are put
  // into a GPU canvas skip the first pass, which is a quarter of the whole frame's cost.
  const screen = penOf(canvas, true, false);
  const pen = sheet(1, 1, true);
  return {
    pen,
    frame(paint) {
      const { width, height } = canvas;
      if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
      paint();
      screen.putImageData(pen.getImageData(0, 0, width, height), 0, 0);
    },
  };
}
