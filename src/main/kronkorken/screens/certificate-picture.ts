import type { Certificate } from '../../../shared/kronkorken/views';
import { drawPicture } from '../../runtime/share/picture';
import { arcade, withDots } from '../arcade';
import { toCanvas } from './portrait';

export const NAMELESS = 'Ein namenloser Held';

const SHEET = { width: 1080, height: 1620, margin: 90 };
const COLOURS = { wood: '#2a1710', gold: '#d9a62e', paper: '#f6e7c1', ink: '#33200f', red: '#96202f' };
const MIDDLE = SHEET.width / 2;
const INNER_WIDTH = SHEET.width - SHEET.margin * 2;

type Pen = CanvasRenderingContext2D;

function write(
  pen: Pen,
  text: string,
  y: number,
  font: string,
  colour = COLOURS.ink,
  align: CanvasTextAlign = 'center',
  x = MIDDLE,
): void {
  Object.assign(pen, { font: `${font} Georgia, serif`, fillStyle: colour, textAlign: align });
  pen.fillText(text, x, y, INNER_WIDTH);
}

function wrapLines(pen: Pen, text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= INNER_WIDTH) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function paintSheet(pen: Pen): void {
  const layers = [
    [0, COLOURS.wood],
    [22, COLOURS.gold],
    [32, COLOURS.paper],
    [48, COLOURS.red],
    [52, COLOURS.paper],
  ] as const;
  for (const [inset, colour] of layers) {
    pen.fillStyle = colour;
    pen.fillRect(inset, inset, SHEET.width - inset * 2, SHEET.height - inset * 2);
  }
}

/** The seal is a Kronkorken, with its 21 teeth. */
function paintSeal(pen: Pen, letter: string, x: number, y: number): void {
  for (const [colour, radius, teeth] of [
    [COLOURS.gold, 112, 12],
    [COLOURS.red, 82, 0],
  ] as const) {
    pen.beginPath();
    for (let corner = 0; corner < 42; corner++) {
      const reach = radius - (corner % 2) * teeth;
      pen.lineTo(x + Math.sin((corner * Math.PI) / 21) * reach, y + Math.cos((corner * Math.PI) / 21) * reach);
    }
    pen.fillStyle = colour;
    pen.fill();
  }
  write(pen, letter, y + 42, 'bold 120px', COLOURS.paper, 'center', x);
}

export async function drawCertificate({ name, rows, total, rank, honours, postscript }: Certificate): Promise<File> {
  const group = toCanvas(await arcade.commands.groupPicture());
  return drawPicture('kronkorken-urkunde.png', SHEET.width, SHEET.height, (pen) => {
    paintSheet(pen);
    write(pen, 'Königliche Urkunde', 144, 'bold 78px', COLOURS.red);
    write(pen, 'Saschas Kronkorken Kreuzzug: 40 Jahre Bass & Gerstensaft', 194, '31px');
    pen.imageSmoothingEnabled = false;
    pen.drawImage(group, SHEET.margin, 222, INNER_WIDTH, (INNER_WIDTH * group.height) / group.width);
    write(pen, 'Für die Rettung des Jubiläums ehrt König Sascha I.', 796, 'italic 33px');
    write(pen, name || NAMELESS, 880, 'bold 76px', COLOURS.red);
    write(pen, `„${rank.title}“`, 944, 'bold 44px');
    write(pen, [`${rank.letter}-Rang (${rank.grade})`, ...honours].join(' · '), 994, '33px');
    [...rows, { label: 'Punkte', detail: '', points: total }].forEach(({ label, detail, points }, index) => {
      const last = index === rows.length;
      const [y, font] = last ? [1362, 'bold 58px'] : [1076 + index * 52, '37px'];
      write(pen, label, y, font, COLOURS.ink, 'left', SHEET.margin + 10);
      write(pen, detail, y, '30px', COLOURS.ink, 'right', 556);
      write(pen, withDots(points), y, font, last ? COLOURS.red : COLOURS.ink, 'right', 720);
    });
    pen.fillRect(SHEET.margin + 10, 1304, 620, 3);
    paintSeal(pen, rank.letter, 870, 1200);
    pen.font = 'italic 29px Georgia, serif';
    wrapLines(pen, `Geheimes P.S.: ${postscript}`).forEach((line, index) => {
      write(pen, line, 1436 + index * 37, 'italic 29px');
    });
  });
}
