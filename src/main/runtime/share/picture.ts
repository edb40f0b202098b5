import { useEffect, useMemo } from 'preact/hooks';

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

/** A name as one short line that cannot flip, cover or push away the text around it. */
export function tidyName(name: string, maxLetters = NAME_LETTERS): string {
  const line = name
    .slice(0, 2000)
    .normalize('NFC')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const letters = Array.from(new Intl.Segmenter().segment(line), ({ segment }) =>
    [...segment].slice(0, LETTER_CODE_POINTS).join(''),
  );
  return letters.length > maxLetters ? `${letters.slice(0, maxLetters - 1).join('')}…` : letters.join('');
}

export function usePictureUrl(picture: File): string {
  const url = useMemo(() => URL.createObjectURL(picture), [picture]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}
