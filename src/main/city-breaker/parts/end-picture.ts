import { faded, INK, MONO } from '../../../shared/city-breaker/palette';
import { LINKS } from '../../../shared/city-breaker/places';
import { DIFFICULTIES } from '../../../shared/city-breaker/plan';
import type { EndView } from '../../../shared/city-breaker/views';
import { drawPicture } from '../../runtime/share/picture';
import { commands } from '../arcade';
import { curve } from './chart';
import { costs, overclaim, VERDICTS, weakestLink } from './verdict';

const PICTURE = { width: 1200, height: 800 };
const CHART = { left: 760, top: 190, width: 400, height: 150 };
const BARS = { left: 890, top: 410, width: 270, gap: 27 };

/** The end report as one picture: the city as it was left, the curve, belief beside truth, and the cost. */
export async function drawEndPicture(view: EndView): Promise<File> {
  const city = await commands.cityPortrait(700, 480);
  return drawPicture(`city-breaker-${view.seed}.png`, PICTURE.width, PICTURE.height, (pen) => {
    const write = (text: string, x: number, y: number, size: number, colour: string = INK.fg) => {
      pen.font = `${size}px ${MONO}`;
      pen.fillStyle = colour;
      pen.fillText(text, x, y, PICTURE.width - x - 30);
    };
    const box = (colour: string, x: number, y: number, width: number, height: number) => {
      pen.fillStyle = colour;
      pen.fillRect(x, y, width, height);
    };
    box(INK.bg, 0, 0, PICTURE.width, PICTURE.height);
    pen.drawImage(city, 30, 150);
    write(
      `CITY BREAKER · DAY ${view.day} · ${DIFFICULTIES[view.difficulty].toUpperCase()} · SEED ${view.seed}`,
      30,
      48,
      18,
      INK.cyan,
    );
    write(VERDICTS[view.outcome][0].toUpperCase(), 30, 112, 52, INK.amber);

    write('DELIVERIES: TRUE, AND BELIEVED (DASHED)', CHART.left, CHART.top - 22, 15, INK.cyan);
    box(faded(INK.cyan, 0.07), CHART.left, CHART.top, CHART.width, CHART.height);
    box(INK.green, CHART.left, CHART.top + (1 - view.goal) * CHART.height, CHART.width, 2);
    pen.translate(CHART.left, CHART.top);
    for (const [values, colour, dash] of [
      [view.believed, INK.fg, 4],
      [view.deliveries, INK.amber, 0],
    ] as const) {
      pen.setLineDash([dash]);
      pen.strokeStyle = colour;
      pen.lineWidth = dash ? 1.5 : 3;
      pen.stroke(new Path2D(curve(values, view.lastDay, CHART.width, CHART.height)));
    }
    pen.resetTransform();

    write('WITHOUT EACH LINK: BELIEVED, AND TRUE (|)', CHART.left, BARS.top - 20, 15, INK.cyan);
    view.links.forEach(({ link, believed: [low, high], truth }, row) => {
      const y = BARS.top + row * BARS.gap;
      write(LINKS[link], CHART.left, y + 14, 17);
      box(faded(INK.cyan, 0.35), BARS.left + low * BARS.width, y + 3, (high - low) * BARS.width, 12);
      box(INK.amber, BARS.left + truth * BARS.width - 2, y - 1, 4, 20);
    });
    box(INK.green, BARS.left + view.goal * BARS.width, BARS.top - 6, 2, view.links.length * BARS.gap + 4);

    costs(view).forEach(([label, value], column) => {
      write(label.toUpperCase(), 30 + column * 195, 672, 15, INK.cyan);
      write(value, 30 + column * 195, 718, 40, column < 4 ? INK.red : INK.fg);
    });
    write(`${weakestLink(view)} ${overclaim(view)}`, 30, 768, 16);
  });
}
