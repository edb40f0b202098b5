import { damp, smoothstep } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';
import { CONFIG } from '../../rules/config';
import type { Raid } from '../../rules/raid/state';
import { type Pen, sheet, stamp } from '../pen';
import type { Sprites } from '../sprites';
import type { Lens } from './lens';

const SCATTERED = { cell: 1700, altitude: 1300, radius: 620, lostAmongFires: 30 };
const BANK = { pixels: 512, puffs: 330, thinned: 0.14 };
/** The colours of a billow's lit side and of its hollows. By night the city lights them from below. */
const TONES = { day: ['#d5e2e6', '#6d8590'], night: ['#3d4650', '#2e1a12'] } as const;

/** One picture of the bank over the target: billows that thin out toward its edge. */
function bakeBank(light: number): OffscreenCanvas {
  const pen = sheet(BANK.pixels);
  const middle = BANK.pixels / 2;
  const [lit, hollow] = TONES[light > 0.5 ? 'day' : 'night'];
  for (let puff = 0; puff < BANK.puffs; puff++) {
    const share = 1 - puff / BANK.puffs;
    const out = Math.sqrt(share) * middle * (0.68 + 0.14 * Math.sin(puff * 7.2) * hash(puff, 1));
    const radius = middle * (0.06 + hash(puff) ** 2 * 0.12);
    const x = middle + Math.cos(puff * 2.4) * out;
    const y = middle + Math.sin(puff * 2.4) * out;
    const billow = pen.createRadialGradient(x - radius * 0.3, y - radius * 0.35, 0, x, y, radius);
    billow.addColorStop(0, lit);
    billow.addColorStop(0.65, `${hollow}b0`);
    billow.addColorStop(1, `${hollow}00`);
    pen.globalAlpha = 0.85 - share * 0.55;
    pen.fillStyle = billow;
    pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
  }
  return pen.canvas;
}

export function createCloudPainter(pen: Pen, lens: Lens, sprites: Sprites) {
  let bank: OffscreenCanvas | undefined;
  let wisps = 1;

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
          stamp(pen, sprites.haze, lens.x, lens.y, radius, (0.16 + conditions.light * 0.3) * wisps);
      }
    }
  }

  /** From underneath, the bank is only a veil. */
  function paintBank({ complications, conditions, flight }: Raid): void {
    const cloud = complications.find(({ kind, stage }) => kind === 'cloud' && stage !== 'waiting');
    const { base, radius: metres } = CONFIG.complications.cloud;
    const radius = metres * lens.scale;
    if (!cloud || !lens.see(cloud.x, cloud.y, 0, radius)) return;
    bank ??= bakeBank(conditions.light);
    stamp(pen, bank, lens.x, lens.y, radius, BANK.thinned + smoothstep(base - 60, base + 200, flight.altitude));
  }

  return (raid: Raid, firesInView: number, seconds: number): void => {
    // Among the smoke of many fires the wisps cannot be told from it, and they are the largest sprites of all.
    wisps = damp(wisps, Number(firesInView < SCATTERED.lostAmongFires), 0.7, seconds);
    paintScattered(raid);
    paintBank(raid);
    pen.globalAlpha = 1;
  };
}
