import { isSite, nameOf, type Point } from '../../../shared/city-breaker/places';
import type { Campaign, Report } from '../../../shared/city-breaker/save';
import { TAU } from '../../../shared/runtime/math';
import { hash } from '../../../shared/runtime/random';
import { type City, targetRadius } from '../rules/city/city';
import { distance, mean } from '../rules/geometry';
import { paintAround } from './ground/ground';
import { believedScenery, LOOKS, type Scenery } from './ground/scenery';
import { line, type Pen, sheet, stamp, stroke } from './pen';
import { createSprites, type Sprites } from './sprites';

const WIDTH = 520;
const HEIGHT = 380;
const MIDDLE = { x: WIDTH / 2, y: HEIGHT / 2 };
/** Older craters have been filled in. Left in, they would hide the night's own. */
const CRATER_DAYS = 5;
const PENCIL = { red: '#e8402ee6', yellow: '#ffd84ae6' };

function develop(pen: Pen, salt: number): void {
  const film = pen.getImageData(0, 0, WIDTH, HEIGHT);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const [x, y] = [pixel % WIDTH, Math.floor(pixel / WIDTH)];
    const vignette = 1.12 - ((x / WIDTH - 0.5) ** 2 + (y / HEIGHT - 0.5) ** 2) * 1.15;
    const scratch = hash(x, salt) > 0.994 ? 26 : 0;
    const silver =
      (film.data[pixel * 4 + 1] ?? 0) * vignette + (hash(pixel, salt) + hash(x >> 1, y >> 1, salt) - 1) * 30;
    film.data.fill(silver + scratch, pixel * 4, pixel * 4 + 3);
  }
  pen.putImageData(film, 0, 0);
}

/** A hand never quite closes a circle. */
function ring(pen: Pen, { x, y }: Point, radius: number, colour: string): void {
  const points = Array.from({ length: 44 }, (_, step) => {
    const angle = (step / 39) * TAU - 2;
    const reach = radius * (1 + step * 0.003 + Math.sin(step * 0.4 + x) * 0.035);
    return { x: x + Math.cos(angle) * reach * 1.06, y: y + Math.sin(angle) * reach };
  });
  stroke(line(pen, ...points), colour, 3);
}

/** Large enough to read at 12 px when the print is shown at its smallest. */
function scrawl(pen: Pen, text: string, x: number, y: number, size = 26): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(-0.045);
  pen.font = `italic bold ${size}px "Segoe Print", "Bradley Hand", "Comic Sans MS", sans-serif`;
  pen.strokeStyle = '#000000b0';
  pen.lineWidth = size / 5;
  pen.strokeText(text.toUpperCase(), 0, 0, WIDTH - x * 2);
  pen.fillStyle = PENCIL.yellow;
  pen.fillText(text.toUpperCase(), 0, 0, WIDTH - x * 2);
  pen.restore();
}

function expose(scenery: Scenery, report: Report, at: Point, metresWide: number, sprites: Sprites) {
  const pen = sheet(WIDTH, HEIGHT, true);
  const scale = WIDTH / metresWide;
  const onFilm = ({ x, y }: Point) => ({ x: MIDDLE.x + (x - at.x) * scale, y: MIDDLE.y + (y - at.y) * scale });
  paintAround(pen, scenery, at, scale, 1, LOOKS.photo, sprites);
  pen.resetTransform();
  scenery.craters.forEach(([x, y, , day], index) => {
    const spot = onFilm({ x, y });
    for (let puff = 0; puff < 6 && day === report.day && index % 14 === 0; puff++) {
      stamp(
        pen,
        sprites.haze,
        spot.x + puff * 55 * scale,
        spot.y - puff * 30 * scale,
        (40 + puff * 16) * scale,
        0.5 - puff * 0.07,
      );
    }
  });
  for (let cloud = 0; cloud < (report.confirmed === null ? 13 : 0); cloud++) {
    stamp(pen, sprites.haze, hash(cloud, report.day) * WIDTH, hash(report.day, cloud, metresWide) * HEIGHT, 170, 0.85);
  }
  pen.globalAlpha = 1;
  develop(pen, report.day + metresWide);
  pen.lineCap = pen.lineJoin = 'round';
  return { pen, scale, onFilm };
}

/** A close frame of the target and a wide one of where the rest fell. */
export function strikePhotos(city: City, campaign: Campaign, report: Report): Promise<ImageBitmap[]> {
  const sprites = createSprites();
  const { target, intact } = report;
  const at = report.at ?? (isSite(target) ? campaign.sites[target].seenAt : city.districts[target]);
  const scenery = believedScenery(city, campaign);
  scenery.craters = scenery.craters.filter(([, , , day]) => report.day - day < CRATER_DAYS);
  // The site as it was that night, though it has been mended or given up since.
  if (isSite(target) && intact) scenery.sites[target] = { at, health: intact.after };
  const radius = targetRadius(report.target);
  const spoiled = report.confirmed === null;
  const close = expose(scenery, report, at, Math.max(1100, radius * 4.4), sprites);
  ring(close.pen, MIDDLE, radius * close.scale * 1.12, PENCIL.red);
  scrawl(close.pen, nameOf(report.target), 16, 42);
  const verdict = spoiled ? 'Obscured?' : report.bombs > 0 ? `${report.hits} inside` : `Day ${report.day}`;
  scrawl(close.pen, verdict, 20, HEIGHT - 16);

  const wide = expose(scenery, report, at, 3000, sprites);
  ring(wide.pen, MIDDLE, radius * wide.scale * 1.15, PENCIL.red);
  const strays = campaign.craters
    .flatMap(([x, y, , day]) => (day === report.day ? { x, y } : []))
    .filter((spot) => distance(spot, at) > radius && city.blocksNear(spot, 90).length > 0);
  for (const { x, y } of spoiled ? [] : strays.slice(0, 24).map(wide.onFilm)) {
    for (const lean of [-4, 4])
      stroke(line(wide.pen, { x: x - lean, y: y - 4 }, { x: x + lean, y: y + 4 }), PENCIL.yellow, 2);
  }
  if (strays.length > 0 && !spoiled) {
    const middle = wide.onFilm({ x: mean(strays, ({ x }) => x), y: mean(strays, ({ y }) => y) });
    stroke(line(wide.pen, { x: 120, y: HEIGHT - 64 }, { x: middle.x - 40, y: middle.y + 45 }), PENCIL.yellow, 2.5);
    scrawl(wide.pen, `${strays.length} in the streets`, 16, HEIGHT - 14, 40);
  }
  return Promise.all([close, wide].map(({ pen }) => createImageBitmap(pen.canvas)));
}
