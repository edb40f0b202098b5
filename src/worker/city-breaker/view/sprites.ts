import { TAU } from '../../../shared/runtime/math';
import { grain, sheet } from './pen';

const SIZE = 96;

/** Soft discs whose colours run from the middle outward. More than one lump makes a ragged puff. */
function blob(colours: string[], lumps = 1): OffscreenCanvas {
  const pen = sheet(SIZE);
  for (let lump = 0; lump < lumps; lump++) {
    const out = lump === 0 ? 0 : SIZE * (0.12 + grain(lump, lumps) * 0.13);
    const x = SIZE / 2 + Math.cos((lump / (lumps - 1 || 1)) * TAU) * out;
    const y = SIZE / 2 + Math.sin((lump / (lumps - 1 || 1)) * TAU) * out;
    const fade = pen.createRadialGradient(x, y, 0, x, y, (SIZE / 2 - out) * (lump === 0 && lumps > 1 ? 0.8 : 1));
    colours.forEach((colour, index) => void fade.addColorStop(index / (colours.length - 1), colour));
    pen.fillStyle = fade;
    pen.fillRect(0, 0, SIZE, SIZE);
  }
  return pen.canvas;
}

export function createSprites() {
  return {
    flash: blob(['#ffffff', '#fff0b8e0', '#ffab4070', '#ff5a1a24', '#ff3a0000']),
    flame: blob(['#ffd98ac0', '#ff8a2488', '#e8380c40', '#a0100000'], 6),
    glow: blob(['#ff7a22c0', '#ff521460', '#d0280a22', '#a0100000']),
    lamp: blob(['#ffb347c0', '#ff9a3050', '#ff8a2016', '#ff8a2000']),
    beam: blob(['#ffffff', '#d6f1ffa0', '#8fd0ff38', '#5fb0ff00']),
    marker: blob(['#ffffff', '#7dffa0b0', '#30e07040', '#10c05014', '#10c05000']),
    smoke: blob(['#17130fb0', '#1a161470', '#1a161400'], 7),
    litSmoke: blob(['#5a3320a0', '#3a221868', '#2a1a1400'], 7),
    haze: blob(['#b9cdd570', '#a9bdc540', '#a9bdc500'], 7),
  };
}
export type Sprites = ReturnType<typeof createSprites>;
