import type { Run } from '../../../shared/pickle-rustlers/save';
import { fitText } from '../../../shared/runtime/canvas-text';
import { drawPicture } from '../../runtime/share/picture';
import { arcade } from '../arcade';
import { dollars, tally } from '../figures';
import { paintLogo } from './logo';

const CARD = { width: 1200, height: 675 };
const POSTER = { x: 905, y: 338, width: 440, height: 590, margin: 38, tilt: 0.03 };
const LOGO_AT = { x: 18, y: 548, width: 260 };
const INK = '#3a1d12';
const RED = '#a8281a';

type Pen = CanvasRenderingContext2D;

/** The wanted poster, pinned over the fireworks as they are this moment. */
export async function drawScoreCard(run: Run, name: string | undefined): Promise<File> {
  const scene = await arcade.engine.photograph({ cssWidth: CARD.width, cssHeight: CARD.height, devicePixelRatio: 1 });
  const font = getComputedStyle(document.body).fontFamily;
  return drawPicture('pickle-rustlers.png', CARD.width, CARD.height, (pen) => {
    pen.drawImage(scene, 0, 0, CARD.width, CARD.height);
    scene.close();
    pen.translate(LOGO_AT.x, LOGO_AT.y);
    paintLogo(pen, LOGO_AT.width);
    pen.resetTransform();
    pen.translate(POSTER.x, POSTER.y);
    pen.rotate(POSTER.tilt);
    paper(pen);
    lettering(pen, font, run, name ?? 'The Last Cowboy');
  });
}

function paper(pen: Pen): void {
  const { width, height } = POSTER;
  pen.fillStyle = '#0006';
  pen.fillRect(10 - width / 2, 12 - height / 2, width, height);
  pen.fillStyle = '#fbecc8';
  pen.fillRect(-width / 2, -height / 2, width, height);
  pen.strokeStyle = '#96602e';
  pen.lineWidth = 4;
  pen.setLineDash([14, 8]);
  pen.strokeRect(15 - width / 2, 15 - height / 2, width - 30, height - 30);
  pen.setLineDash([]);
  pen.strokeStyle = INK;
  pen.fillStyle = '#e0a832';
  pen.arc(0, 15 - height / 2, 10, 0, Math.PI * 2);
  pen.fill();
  pen.stroke();
  // Whatever a name holds, it stays on the paper.
  pen.beginPath();
  pen.rect(-width / 2, -height / 2, width, height);
  pen.clip();
}

function lettering(pen: Pen, font: string, { totals, valley, pace }: Run, name: string): void {
  const half = POSTER.width / 2 - POSTER.margin;
  const write = (text: string, y: number, size: number, colour = INK, align: CanvasTextAlign = 'center') => {
    pen.fillStyle = colour;
    pen.textAlign = align;
    const x = align === 'center' ? 0 : align === 'left' ? -half : half;
    fitText(pen, text, x, y, { family: font, size, style: 'bold', maxWidth: half * 2 });
  };
  write('WANTED', -190, 78);
  write('for brining the West', -156, 22);
  write(name, -100, 42, RED);
  for (const [row, [label, value]] of tally(totals).entries()) {
    write(label, -52 + row * 30, 22, INK, 'left');
    write(value, -52 + row * 30, 24, INK, 'right');
  }
  pen.fillRect(-half, 112, half * 2, 3);
  write(pace === 'pony' ? 'PONY RIDE BOUNTY' : 'BOUNTY', 143, 19);
  write(dollars(totals.bounty), 202, 62, RED);
  write('PICKLE RUSTLERS', 238, 24, '#2f6e14');
  write(`Valley: ${valley}`, 262, 16);
}
