import photos from 'virtual:kronkorken-photos';
import { type Signal, signal } from '@preact/signals';
import { arcade } from '../arcade';

const sources = new Map<string, Signal<string | undefined>>();

export function toCanvas(image: ImageData): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

/** The host's photo if there is one. Otherwise the engine paints the portrait, once. */
function sourceOf(id: string): Signal<string | undefined> {
  const known = sources.get(id);
  if (known) return known;
  const source = signal(photos[id]);
  sources.set(id, source);
  if (!photos[id]) {
    arcade.commands.portrait(id).then(
      (image) => {
        source.value = toCanvas(image).toDataURL();
      },
      () => sources.delete(id),
    );
  }
  return source;
}

export function Portrait({ id, alt = '' }: { id: string; alt?: string }) {
  const source = sourceOf(id).value;
  return source ? (
    <img class={photos[id] ? 'portrait photo' : 'portrait'} src={source} alt={alt} />
  ) : (
    <span class="portrait" />
  );
}
