import { TAU } from '../../../shared/runtime/math';
import { hash } from '../../../shared/runtime/random';
import { sheet, stamp } from './pen';

const SIZE = 96;

/** Soft discs whose colours run from the middle outward. More than one lump makes a ragged puff. */
function blob(colours: string[], lumps = 1): OffscreenCanvas {
  const pen = sheet(SIZE);
  for (let lump = 0; lump < lumps; lump++) {
    const out = lump === 0 ? 0 : SIZE * (0.12 + hash(lump, lumps) * 0.13);
    const x = SIZE / 2 + Math.cos((lump / (lumps - 1 || 1)) * TAU) * out;
    const y = SIZE / 2 + Math.sin((lump / (lumps - 1 || 1)) * TAU) * out;
    const fade = pen.createRadialGradient(x, y, 0, x, y, (SIZE / 2 - out) * (lump === 0 && lumps > 1 ? 0.8 : 1));
    for (const [index, colour] of colours.entries()) fade.addColorStop(index / (colours.length - 1), colour);
    pen.fillStyle = fade;
    pen.fillRect(0, 0, SIZE, SIZE);
  }
  return pen.canvas;
}

/** A flame seen from the side, leaning the way that height lifts everything. */
function tongue(): OffscreenCanvas {
  const pen = sheet(SIZE);
  const core = blob(['#ffe9a8', '#ff9a2ac0', '#f0400c50', '#a0100000']);
  pen.globalCompositeOperation = 'lighter';
  for (let step = 0; step < 9; step++) {
    const share = step / 9;
    stamp(pen, core, 54 - share * 14 + Math.sin(step * 0.9) * 5, 64 - share * 58, 31 * (1 - share * 0.85), 0.36);
  }
  return pen.canvas;
}

export function createSprites() {
  return {
    flash: blob(['#ffffff', '#fff0b8e0', '#ffab4070', '#ff5a1a24', '#ff3a0000']),
    flame: blob(['#ffd98ac0', '#ff8a2488', '#e8380c40', '#a0100000'], 6),
    tongue: tongue(),
    glow: blob(['#ff6a1ab0', '#f04a1060', '#c0260a28', '#90140610', '#a0100000']),
    // A glow without its faint skirt, which would be half of its pixels.
    blaze: blob(['#ff6a1ab0', '#f04a1068', '#c0260a2c', '#a0100000']),
    lamp: blob(['#ffb347c0', '#ff9a3050', '#ff8a2016', '#ff8a2000']),
    beam: blob(['#ffffff', '#d6f1ffa0', '#8fd0ff38', '#5fb0ff00']),
    marker: blob(['#ffffff', '#7dffa0b0', '#30e07040', '#10c05014', '#10c05000']),
    smoke: blob(['#4a403ad0', '#201b1890', '#1a161400'], 7),
    litSmoke: blob(['#33211ad8', '#1f151290', '#2a1a1400'], 7),
    haze: blob(['#b9cdd570', '#a9bdc540', '#a9bdc500'], 7),
  };
}
export type Sprites = ReturnType<typeof createSprites>;
