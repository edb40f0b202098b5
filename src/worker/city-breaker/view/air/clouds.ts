import { smoothstep } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';
import { CONFIG } from '../../rules/config';
import type { Raid } from '../../rules/raid/state';
import { type Pen, sheet, stamp } from '../pen';
import type { Sprites } from '../sprites';
import type { Lens } from './lens';

const SCATTERED = { cell: 1700, altitude: 1300, radius: 620 };
const BANK = { pixels: 384, puffs: 150, thinned: 0.14 };

/** One picture of the bank over the target. By night the city lights it from below. */
function bakeBank(haze: OffscreenCanvas, light: number): OffscreenCanvas {
  const pen = sheet(BANK.pixels);
  const middle = BANK.pixels / 2;
  for (let puff = 0; puff < BANK.puffs; puff++) {
    const out = Math.sqrt(puff / BANK.puffs) * middle * 0.74;
    const radius = middle * (0.12 + hash(puff) * 0.16);
    stamp(pen, haze, middle + Math.cos(puff * 2.4) * out, middle + Math.sin(puff * 2.4) * out, radius, 1);
  }
  pen.globalCompositeOperation = 'source-atop';
  pen.globalAlpha = 0.78 - light * 0.55;
  const underlight = pen.createRadialGradient(middle, middle, 0, middle, middle, middle);
  underlight.addColorStop(0, '#4a2c1e');
  underlight.addColorStop(1, '#0d161e');
  pen.fillStyle = underlight;
  pen.fillRect(0, 0, BANK.pixels, BANK.pixels);
  return pen.canvas;
}

export function createCloudPainter(pen: Pen, lens: Lens, sprites: Sprites) {
  let bank: OffscreenCanvas | undefined;

  function paintScattered({ conditions }: Raid): void {
    const { cell, altitude } = SCATTERED;
    const middleColumn = Math.round(lens.eye.x / cell);
    const middleRow = Math.round(lens.eye.y / cell);
    for (let row = middleRow - 3; row <= middleRow + 3; row++) {
      for (let column = middleColumn - 3; column <= middleColumn + 3; column++) {
        if (hash(column, row, 9) > conditions.weather.cloud * 0.9) continue;
        const x = (column + hash(row, column)) * cell;
        const y = (row + hash(column, row)) * cell;
        const radius = SCATTERED.radius * lens.scale * (0.7 + hash(x, y) * 0.6);
        if (lens.see(x, y, altitude, radius))
          stamp(pen, sprites.haze, lens.x, lens.y, radius, 0.16 + conditions.light * 0.3);
      }
    }
  }

  /** From underneath, the bank is only a veil. */
  function paintBank({ complications, conditions, flight }: Raid): void {
    const cloud = complications.find(({ kind, stage }) => kind === 'cloud' && stage !== 'waiting');
    const { base, radius: metres } = CONFIG.complications.cloud;
    const radius = metres * lens.scale;
    if (!cloud || !lens.see(cloud.x, cloud.y, 0, radius)) return;
    bank ??= bakeBank(sprites.haze, conditions.light);
    stamp(pen, bank, lens.x, lens.y, radius, BANK.thinned + smoothstep(base - 60, base + 200, flight.altitude));
  }

  return (raid: Raid): void => {
    paintScattered(raid);
    paintBank(raid);
    pen.globalAlpha = 1;
  };
}
