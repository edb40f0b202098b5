import type { CanvasSize, Tier } from '../../shared/runtime/protocol';
import type { Frame, Painter, Viewport } from './game';

/** More pixels than these heat a phone for little gain. */
const MAX_PIXELS = [1_000_000, 2_100_000, 4_200_000] as const;
const MIN_PIXEL_RATIO = 0.75;

export function viewportFor(size: CanvasSize, tier: Tier, tierRatio: number): Viewport {
  const cssWidth = Math.max(1, size.cssWidth);
  const cssHeight = Math.max(1, size.cssHeight);
  const affordable = Math.sqrt(MAX_PIXELS[tier] / (cssWidth * cssHeight));
  const pixelRatio = Math.max(MIN_PIXEL_RATIO, Math.min(tierRatio, size.devicePixelRatio, affordable));
  const width = Math.ceil(cssWidth * pixelRatio);
  const height = Math.ceil(cssHeight * pixelRatio);
  return { cssWidth, cssHeight, width, height, pixelRatio, tier };
}

/** One canvas with its painter, kept at the size that the page and the quality tier ask for. */
export class Easel {
  private fitted: { size: CanvasSize; tier: Tier } | undefined;
  private usable = true;

  constructor(
    readonly canvas: OffscreenCanvas,
    readonly painter: Painter,
    private readonly pixelRatios: readonly [number, number, number],
    onLost: () => void,
  ) {
    const lose = (event: Event) => {
      // WebGL restores a context only if the loss is cancelled; Canvas 2D only if it is not.
      if (event.type === 'webglcontextlost') event.preventDefault();
      if (this.usable) onLost();
      this.usable = false;
    };
    canvas.addEventListener('webglcontextlost', lose);
    canvas.addEventListener('contextlost', lose);
  }

  draw(frame: Frame, size: CanvasSize, tier: Tier): void {
    if (!this.usable) return;
    // Resizing blanks a canvas, so it happens only in the task that also draws.
    if (this.fitted?.size !== size || this.fitted.tier !== tier) {
      const viewport = viewportFor(size, tier, this.pixelRatios[tier]);
      this.canvas.width = viewport.width;
      this.canvas.height = viewport.height;
      this.painter.resize(viewport);
      this.fitted = { size, tier };
    }
    this.painter.draw(frame);
  }

  dispose(): void {
    this.usable = false;
    this.painter.dispose?.();
  }
}
