import type { CanvasSize } from '../../shared/runtime/protocol';
import type { Frame, Painter } from './game';
import { type Rung, viewportFor } from './quality-ladder';

/** One canvas with its painter, kept at the size that the page and quality control ask for. */
export class Easel<Scene> {
  private fitted: (Rung & { size: CanvasSize }) | undefined;
  private usable = true;

  constructor(
    readonly canvas: OffscreenCanvas,
    readonly painter: Painter<Scene>,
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

  draw(scene: Scene, frame: Frame, size: CanvasSize, rung: Rung): void {
    if (!this.usable) return;
    const { fitted } = this;
    // Resizing blanks a canvas, so it happens only in the task that also draws.
    if (fitted?.size !== size || fitted.tier !== rung.tier || fitted.pixelRatio !== rung.pixelRatio) {
      const viewport = viewportFor(size, rung);
      this.canvas.width = viewport.width;
      this.canvas.height = viewport.height;
      this.painter.resize(viewport);
      this.fitted = { ...rung, size };
    }
    this.painter.draw(scene, frame);
  }

  dispose(): void {
    this.usable = false;
    this.painter.dispose?.();
  }
}
