import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pixels } from '../../worker/kronkorken/view/pixels/pixels';
import { showPixels } from '../portraits/canvas';

interface PixelPictureProps {
  paint(): Pixels;
  /** It is painted again whenever this text changes. */
  version: string;
  class: string;
  label?: string;
}

export function PixelPicture({ paint, version, class: className, label }: PixelPictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) showPixels(paint(), canvas.current);
  }, [version]);
  return <canvas ref={canvas} class={className} role="img" aria-label={label} aria-hidden={!label} />;
}
