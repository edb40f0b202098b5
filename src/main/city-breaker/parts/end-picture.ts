import { faded, INK, MONO } from '../../../shared/city-breaker/palette';
import { LINKS } from '../../../shared/city-breaker/places';
import { DIFFICULTIES } from '../../../shared/city-breaker/plan';
import type { EndView } from '../../../shared/city-breaker/views';
import { percent } from '../../../shared/city-breaker/wording';
import { fitText, wrapText } from '../../../shared/runtime/canvas-text';
import { drawPicture } from '../../runtime/share/picture';
import { commands } from '../arcade';
import { curve, DAY_MARKS } from './chart';
import { costs, verdictOf } from './verdict';

/** Upright, since it is mostly seen in a chat on a phone. */
const PICTURE = { width: 900, height: 1260, margin: 30 };
const CITY = { top: 190, width: 840, height: 440 };
const CHART = { left: 90, top: 790, width: 320, height: 210 };
const BARS = { names: 460, left: 580, top: 786, width: 230, gap: 27 };
const COSTS = { top: 668, gap: 144 };
const STORY = { top: 1090, lineHeight: 29 };

type Pen = CanvasRenderingContext2D;

function write(pen: Pen, text: string, x: number, y: number, size: number, colour: string = INK.fg): void {
  pen.fillStyle = colour;
  fitText(pen, text, x, y, { family: MONO, size, maxWidth: PICTURE.width - PICTURE.margin - x });
}

/** Returns the height below its last line. */
function paragraph(pen: Pen, text: string, top: number, colour?: string): number {
  const { width, margin } = PICTURE;
  let y = top;
  for (const line of wrapText(pen, text, { family: MONO, size: 22, maxWidth: width - margin * 2 })) {
    write(pen, line, margin, y, 22, colour);
    y += STORY.lineHeight;
  }
  return y;
}

function box(pen: Pen, colour: string, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

function drawChart(pen: Pen, { goal, lastDay, believed, deliveries }: EndView): void {
  const { left, top, width, height } = CHART;
  write(pen, 'DELIVERIES (DASHED: BELIEVED)', PICTURE.margin, top - 24, 18, INK.cyan);
  box(pen, faded(INK.cyan, 0.07), left, top, width, height);
  box(pen, INK.green, left, top + (1 - goal) * height, width, 2);
  for (const level of [1, goal, 0]) {
    write(
      pen,
      percent(level).padStart(4),
      PICTURE.margin,
      top + (1 - level) * height + 6,
      20,
      level === goal ? INK.green : INK.fg,
    );
  }
  for (const day of DAY_MARKS)
    write(pen, `${day || 'Day'}`, left + (day / lastDay) * (width - 20), top + height + 26, 20);
  const trace = (values: number[], colour: string, lineWidth: number, dash: number[]) => {
    pen.setLineDash(dash);
    pen.strokeStyle = colour;
    pen.lineWidth = lineWidth;
    pen.stroke(new Path2D(curve(values, lastDay, width, height)));
  };
  pen.translate(left, top);
  trace(believed, INK.fg, 1.5, [4]);
  trace(deliveries, INK.amber, 3, []);
  pen.resetTransform();
}

function drawLinks(pen: Pen, { links, goal }: EndView): void {
  const { names, left, top, width, gap } = BARS;
  write(pen, 'WITHOUT EACH LINK (|: TRUE)', names, top - 20, 18, INK.cyan);
  links.forEach(({ link, believed: [low, high], truth }, row) => {
    const y = top + row * gap;
    write(pen, LINKS[link], names, y + 16, 20);
    box(pen, faded(INK.cyan, 0.35), left + low * width, y + 3, (high - low) * width, 12);
    box(pen, INK.amber, left + truth * width - 2, y, 4, 18);
    write(pen, percent(truth), left + width + 10, y + 16, 20);
  });
  box(pen, INK.green, left + goal * width, top - 4, 2, links.length * gap + 2);
}

/** The end report as one picture: the city as it was left, the curve, belief beside truth, and the cost. */
export async function drawEndPicture(view: EndView): Promise<File> {
  const { day, seed, difficulty, diagnosis, epilogue } = view;
  const { width, height, margin } = PICTURE;
  const { result, title, text } = verdictOf(view);
  const city = await commands.cityPortrait(CITY.width, CITY.height);
  return drawPicture(`city-breaker-${seed}.png`, width, height, (pen) => {
    box(pen, INK.bg, 0, 0, width, height);
    pen.drawImage(city, margin, CITY.top);
    write(
      pen,
      `CITY BREAKER · DAY ${day} · ${DIFFICULTIES[difficulty].toUpperCase()} · SEED ${seed}`,
      margin,
      44,
      22,
      INK.cyan,
    );
    write(pen, `${result}: ${title}`.toUpperCase(), margin, 102, 50, result === 'Won' ? INK.amber : INK.red);
    paragraph(pen, text, 140);
    drawChart(pen, view);
    drawLinks(pen, view);
    costs(view).forEach(({ label, value, isHuman }, column) => {
      const x = margin + column * COSTS.gap;
      write(pen, label.toUpperCase(), x, COSTS.top, 18, INK.cyan);
      write(pen, value, x, COSTS.top + 42, 34, isHuman ? INK.red : INK.fg);
    });
    paragraph(pen, epilogue, paragraph(pen, diagnosis[0] ?? '', STORY.top) + 12, INK.paper);
  });
}
