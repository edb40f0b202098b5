import { useEffect, useState } from 'preact/hooks';

/** Draws a PNG on the page, where its fonts are. */
export async function drawPicture(
  filename: string,
  width: number,
  height: number,
  paint: (context: CanvasRenderingContext2D) => void,
): Promise<File> {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (context) paint(context);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The picture could not be encoded');
  return new File([png], filename, { type: 'image/png' });
}

const NAME_LETTERS = 40;
/** Real letters need a handful of code points. Hundreds are a tower of accents built to break a layout. */
const LETTER_CODE_POINTS = 12;
/** A flag, or a character with its marks and whatever is joined to it. Firefox 115 has no `Intl.Segmenter`. */
const LETTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.?)*/gu;

/** A name as one short line that cannot flip, cover or push away the text around it. */
export function tidyName(name: string, maxLetters = NAME_LETTERS): string {
  const line = name
    .slice(0, 2000)
    .normalize('NFC')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const letters = (line.match(LETTER) ?? []).map((letter) => [...letter].slice(0, LETTER_CODE_POINTS).join(''));
  return letters.length > maxLetters ? `${letters.slice(0, maxLetters - 1).join('')}…` : letters.join('');
}

/** A `data:` address, since in-app browsers cannot save a `blob:` one by a long press. */
export function usePictureUrl(picture: File): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const reader = new FileReader();
    reader.onload = () => setUrl(String(reader.result));
    reader.readAsDataURL(picture);
    return () => reader.abort();
  }, [picture]);
  return url;
}
