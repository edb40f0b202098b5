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
function sourceOf(id: string, talking = false): Signal<string | undefined> {
  const key = `${id} ${talking}`;
  const known = sources.get(key);
  if (known) return known;
  const source = signal(photos[id]);
  sources.set(key, source);
  if (!photos[id]) {
    arcade.commands.portrait(id, talking).then(
      (image) => {
        source.value = toCanvas(image).toDataURL();
      },
      () => sources.delete(key),
    );
  }
  return source;
}

/** The build keeps a photo as WebP. Whatever is painted here, a portrait from the workshop too, is a PNG of pixel art. */
const isSmooth = (source: string) => source.startsWith('data:image/webp');

export function Portrait({ id, alt = '' }: { id: string; alt?: string }) {
  const source = sourceOf(id).value;
  return source ? (
    <img class={isSmooth(source) ? 'portrait photo' : 'portrait'} src={source} alt={alt} />
  ) : (
    <span class="portrait" />
  );
}

const LETTERS_PER_FLAP = 14;

/** A portrait whose mouth moves for about as long as its words take. A photo keeps still. */
export function TalkingPortrait({ id, words }: { id: string; words: string }) {
  const open = !photos[id] && sourceOf(id, true).value;
  const flaps = { animationIterationCount: `${Math.ceil(words.length / LETTERS_PER_FLAP)}` };
  return (
    <div class="talking">
      <Portrait id={id} />
      {open && <img key={words} class="portrait open-mouth" src={open} alt="" style={flaps} />}
    </div>
  );
}
