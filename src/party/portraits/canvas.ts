import type { Pixels } from '../../worker/kronkorken/view/pixels/pixels';

export function showPixels(pixels: Pixels, canvas = document.createElement('canvas')): HTMLCanvasElement {
  const { width, height } = pixels;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(width, height);
  pixels.copyTo(image.data);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

export const pictureUrl = (pixels: Pixels) => showPixels(pixels).toDataURL();
