/** Wood type, drawn here because no system font is sure to have it: width, thick strokes, serifs. 80 units tall. */
// biome-ignore format: a table
const TYPE: Record<string, readonly [number, string, string]> = {
  P: [62, 'M17 0V80M17 9H34Q53 9 53 28T34 47H17', 'M0 6H17M0 74H36'],
  I: [44, '', ''],
  C: [62, 'M52 26Q50 9 32 9Q10 9 10 40T32 71Q50 71 53 52', 'M55 0V30'],
  K: [72, 'M17 0V80M20 48L54 8M34 34L57 73', 'M0 6H33M0 74H33M41 6H70M42 74H72'],
  L: [59, 'M17 0V71H58', 'M0 6H36M0 74H17M53 80V48'],
  E: [60, 'M58 9H17V71H58M17 40H43', 'M0 6H17M0 74H17M54 0V27M54 80V53'],
  R: [72, 'M17 0V80M17 9H34Q53 9 53 26T34 43H17M36 43L56 74', 'M0 6H17M0 74H33M48 74H72'],
  U: [72, 'M16 0V48Q16 71 36 71T56 48V0', 'M0 6H31M41 6H72'],
  S: [59, 'M49 22Q44 9 29 9Q11 9 11 23Q11 35 30 39T49 56Q49 71 31 71Q14 71 10 56', 'M51 0V27M8 80V52'],
  T: [66, 'M0 9H66M33 9V80', 'M6 0V30M60 0V30M14 74H52'],
};
const GAP = 5;
const INK = '#3a1d12';

const CREAM = '#fff3d6';

export const LOGO = { width: 596, height: 268 };

type Pen = CanvasRenderingContext2D;

function stroke(pen: Pen, outline: string, width: number, cap: CanvasLineCap = 'butt'): void {
  pen.lineWidth = width;
  pen.lineCap = cap;
  pen.stroke(new Path2D(outline));
}

/** Sets a word on an arch, in four coats: the drop, the outline, a bevel and the face. */
function word(pen: Pen, text: string, bevel: string, face: string): void {
  // biome-ignore format: a table
  for (const [colour, grow, drop] of [[INK, 6, 9], [INK, 6, 0], [bevel, 0, 4], [face, 0, 0]] as const) {
    let x = 0;
    for (const [index, letter] of [...text].entries()) {
      const [width = 0, thick = '', serifs = ''] = TYPE[letter] ?? [];
      const fromMiddle = index - (text.length - 1) / 2;
      pen.save();
      pen.translate(x + width / 2, 40 + drop + fromMiddle ** 2 * 1.1);
      pen.rotate(fromMiddle * 0.033);
      pen.translate(-width / 2, -40);
      pen.strokeStyle = colour;
      stroke(pen, thick, 18 + grow * 2);
      stroke(pen, serifs, 12 + grow * 2);
      if (grow) stroke(pen, serifs, 12, 'square');
      pen.restore();
      x += width + GAP;
    }
  }
}

/** The I is a pickle in a hat. */
function pickle(pen: Pen): void {
  const shape = (outline: string, fill: string, width: number) => {
    pen.fillStyle = fill;
    pen.fill(new Path2D(outline));
    stroke(pen, outline, width);
  };
  pen.strokeStyle = INK;
  shape('M-19 16q19-22 39 0 7 32-1 66-19 24-38 0 6-34 0-66z', '#5cb82e', 6);
  shape('M-34-2q9 6 18 4l3-27q13 7 26 0l4 27q9 2 18-4-5 20-35 20T-34-2z', CREAM, 6);
  for (const x of [-7, 11]) shape(`M${x} 26a9 9 0 1 0 .1 0z`, '#fff', 3);
  stroke(pen, 'M-5 36h.1M13 36h.1', 8, 'round');
  stroke(pen, 'M3 55v3', 10, 'round');
  pen.strokeStyle = '#3a8420';
  stroke(pen, 'M-8 70h.1M9 76h.1M-2 83h.1', 6, 'round');
}

/** Paints the logo at the origin, `width` wide. */
export function paintLogo(pen: Pen, width: number): void {
  const at = (x: number, y: number, size: number, paint: () => void) => {
    pen.save();
    pen.scale(width / LOGO.width, width / LOGO.width);
    pen.transform(size, 0, 0, size, x, y);
    pen.lineJoin = 'round';
    paint();
    pen.restore();
  };
  at(78, 34, 1.14, () => word(pen, 'PICKLE', '#3f9a1c', '#a4e04a'));
  at(20, 150, 1, () => word(pen, 'RUSTLERS', '#e0923c', CREAM));
  at(179, 38, 1, () => pickle(pen));
}
