import type { Certificate } from '../../../shared/kronkorken/party/certificate';
import { say } from '../../../shared/kronkorken/party/party';
import { TITLES } from '../../../shared/kronkorken/party/titles';
import { fitText, type Lettering, wrapText } from '../../../shared/runtime/canvas-text';
import { drawPicture } from '../../runtime/share/picture';
import { arcade, withDots } from '../arcade';
import { linkTo, qrPicture } from './certificate-code';
import { toCanvas } from './portrait';

export const HONOURS_WHOM = say('{king.name} ehrt für die Rettung des Jubiläums:');

const SHEET = { width: 1080, height: 1720, margin: 84 };
const COLOURS = { wood: '#2a1710', gold: '#d9a62e', paper: '#f6e7c1', ink: '#33200f', red: '#96202f' };
const MIDDLE = SHEET.width / 2;
const INNER_WIDTH = SHEET.width - SHEET.margin * 2;
const GROUP_TOP = 212;
const PORTRAIT = { top: 799, side: 168 };
const TABLE = { top: 1196, pitch: 52, left: SHEET.margin + 6, detail: 470, right: 610 };
const CODE = { x: 822, y: 1310, most: 352 };

type Pen = CanvasRenderingContext2D;
type Writing = Partial<Lettering> & { size: number; colour?: string; align?: CanvasTextAlign; x?: number };

const letteringOf = (writing: Writing): Lettering => ({ family: 'Georgia, serif', maxWidth: INNER_WIDTH, ...writing });

function write(pen: Pen, text: string, y: number, writing: Writing): void {
  const { colour = COLOURS.ink, align = 'center', x = MIDDLE } = writing;
  Object.assign(pen, { fillStyle: colour, textAlign: align });
  fitText(pen, text, x, y, letteringOf(writing));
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

function paintFramed(pen: Pen, picture: HTMLCanvasElement | HTMLImageElement, x: number, y: number, width: number) {
  const height = (width * picture.height) / picture.width;
  pen.fillStyle = COLOURS.gold;
  pen.fillRect(x - 7, y - 7, width + 14, height + 14);
  pen.drawImage(picture, x, y, width, height);
}

/** The seal is a Kronkorken, with its 21 teeth. */
function paintSeal(pen: Pen, letter: string, x: number, y: number): void {
  for (const [colour, radius, teeth] of [
    [COLOURS.gold, 72, 9],
    [COLOURS.red, 53, 0],
  ] as const) {
    pen.beginPath();
    for (let corner = 0; corner < 42; corner++) {
      const reach = radius - (corner % 2) * teeth;
      pen.lineTo(x + Math.sin((corner * Math.PI) / 21) * reach, y + Math.cos((corner * Math.PI) / 21) * reach);
    }
    pen.fillStyle = colour;
    pen.fill();
  }
  write(pen, letter, y + 28, { size: 80, style: 'bold', colour: COLOURS.paper, x });
}

function paintPoints(pen: Pen, { rows, total }: Certificate): void {
  const left = { align: 'left', x: TABLE.left } as const;
  const right = { align: 'right', x: TABLE.right } as const;
  rows.forEach(({ label, detail, points }, index) => {
    const y = TABLE.top + index * TABLE.pitch;
    write(pen, label, y, { size: 33, ...left, maxWidth: 235 });
    write(pen, detail, y, { size: 27, ...right, x: TABLE.detail, maxWidth: 135 });
    write(pen, withDots(points), y, { size: 33, ...right });
  });
  const rule = TABLE.top + (rows.length - 0.55) * TABLE.pitch;
  pen.fillRect(TABLE.left, rule, TABLE.right - TABLE.left, 3);
  write(pen, 'Punkte', rule + 62, { size: 54, style: 'bold', ...left });
  write(pen, withDots(total), rule + 62, { size: 54, style: 'bold', colour: COLOURS.red, ...right });
}

function paintCode(pen: Pen, code: HTMLCanvasElement): void {
  // Whole pixels for each module, or a scanner sees ragged edges.
  const side = Math.floor(CODE.most / code.width) * code.width;
  pen.drawImage(code, Math.round(CODE.x - side / 2), Math.round(CODE.y - side / 2), side, side);
  write(pen, 'Scannen fürs Siegerpodest', CODE.y + side / 2 + 32, { size: 24, style: 'italic', x: CODE.x });
}

/** The picture is for sharing, so the secret postscript is not on it. */
export async function drawCertificate(certificate: Certificate, portrait: HTMLImageElement | null): Promise<File> {
  const { rank, honours, result } = certificate;
  const group = toCanvas(await arcade.commands.groupPicture());
  return drawPicture('kronkorken-urkunde.png', SHEET.width, SHEET.height, (pen) => {
    pen.imageSmoothingEnabled = false;
    paintSheet(pen);
    write(pen, 'Königliche Urkunde', 136, { size: 74, style: 'bold', colour: COLOURS.red });
    write(pen, say(`${TITLES.game}: ${TITLES.subtitle}`), 184, { size: 31 });
    paintFramed(pen, group, SHEET.margin, GROUP_TOP, INNER_WIDTH);
    if (portrait) paintFramed(pen, portrait, SHEET.margin, PORTRAIT.top, PORTRAIT.side);
    const besidePortrait = { x: MIDDLE + PORTRAIT.side / 2 + 16, maxWidth: INNER_WIDTH - PORTRAIT.side - 32 };
    write(pen, HONOURS_WHOM, 884, { size: 33, style: 'italic', ...besidePortrait });
    write(pen, result.name || TITLES.nameless, 966, {
      size: 76,
      style: 'bold',
      colour: COLOURS.red,
      ...besidePortrait,
    });
    paintSeal(pen, rank.letter, SHEET.margin + 76, 1062);
    const besideSeal = { align: 'left', x: SHEET.margin + 172, maxWidth: INNER_WIDTH - 172 } as const;
    write(pen, `„${rank.title}“`, 1054, { size: 42, style: 'bold', ...besideSeal });
    write(pen, [`${rank.letter}-Rang (${rank.grade})`, ...honours].join(' · '), 1100, { size: 30, ...besideSeal });
    paintPoints(pen, certificate);
    paintCode(pen, qrPicture(linkTo(result)));
    const farewell = { size: 29, style: 'italic' };
    const lines = wrapText(pen, `„${result.greeting || say('Hoch lebe {king}!')}“`, letteringOf(farewell));
    lines.forEach((line, index) => {
      write(pen, line, 1618 + (index - lines.length / 2) * Math.min(35, 110 / lines.length), farewell);
    });
  });
}
