/** The part of a 2D context that text needs, which a canvas on the page and one in a worker both have. */
interface TextPen {
  font: string;
  measureText(text: string): { width: number };
  fillText(text: string, x: number, y: number, maxWidth?: number): void;
}

export interface Lettering {
  family: string;
  size: number;
  /** Such as `bold` or `italic`. */
  style?: string;
  maxWidth: number;
}

const SMALLEST_SHARE = 0.5;

function useFont(pen: TextPen, { family, style = '' }: Lettering, size: number): void {
  pen.font = `${style} ${size}px ${family}`;
}

/** Writes one line in the pen's colour and alignment. A long one gets smaller letters, and is squeezed only at last. */
export function fitText(pen: TextPen, text: string, x: number, y: number, lettering: Lettering): void {
  const { size, maxWidth } = lettering;
  useFont(pen, lettering, size);
  const share = maxWidth / pen.measureText(text).width;
  if (share < 1) useFont(pen, lettering, size * Math.max(SMALLEST_SHARE, share));
  pen.fillText(text, x, y, maxWidth);
}

/** Breaks text at its spaces into lines that fit. */
export function wrapText(pen: TextPen, text: string, lettering: Lettering): string[] {
  useFont(pen, lettering, lettering.size);
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= lettering.maxWidth) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
