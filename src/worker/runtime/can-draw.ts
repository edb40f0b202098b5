/** Creates a real context: Safari 16.4 and WebKitGTK have OffscreenCanvas, but no WebGL on it. */
export function canDraw(context: 'webgl2' | '2d'): boolean {
  if (typeof OffscreenCanvas !== 'function' || typeof requestAnimationFrame !== 'function') return false;
  const canvas = new OffscreenCanvas(1, 1);
  if (context === '2d') return canvas.getContext('2d') !== null;
  return canvas.getContext('webgl2', { antialias: false, depth: false, alpha: false }) !== null;
}
