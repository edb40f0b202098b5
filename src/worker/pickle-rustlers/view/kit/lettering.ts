import { CanvasTexture } from 'three';
import { POSTER_FONT } from '../../../../shared/pickle-rustlers/lettering';
import { createCanvas } from '../../../runtime/canvas-2d';
import type { Lens } from '../lens';
import { ORDER, type Renderer, SEE_THROUGH } from './renderer';
import { letteringShader } from './shaders';
import { Sketch } from './sketch';

const GLYPHS = '0123456789$×,';
/** In the atlas's pixels. */
const CELL = { width: 96, height: 128, font: 88, baseline: 94, outline: 15, drop: 5, gap: 5 };

/** Sums of money and prices in the posters' lettering, facing the camera and in front of everything. */
export class Lettering {
  private readonly sketch: Sketch;
  private readonly advances: number[];

  constructor(renderer: Renderer, lens: Lens) {
    const canvas = createCanvas(CELL.width * GLYPHS.length, CELL.height);
    const pen = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
    if (!pen) throw new Error('Canvas 2D is not available');
    pen.font = `bold ${CELL.font}px ${POSTER_FONT}`;
    pen.textAlign = 'center';
    pen.lineJoin = 'round';
    pen.lineWidth = CELL.outline;
    pen.strokeStyle = '#0f0';
    pen.fillStyle = '#ff0';
    this.advances = [...GLYPHS].map((glyph, column) => {
      const x = (column + 0.5) * CELL.width;
      for (const drop of [CELL.drop, 0]) pen.strokeText(glyph, x, CELL.baseline + drop);
      pen.fillText(glyph, x, CELL.baseline);
      return (pen.measureText(glyph).width + CELL.gap) / CELL.height;
    });
    const atlas = new CanvasTexture(canvas);
    renderer.upload(atlas);
    const options = {
      order: ORDER.lettering,
      material: { ...SEE_THROUGH, depthTest: false },
      uniforms: { atlas: { value: atlas } },
    };
    const scenes = [renderer.plain, renderer.fine];
    this.sketch = new Sketch(renderer, lens, 400, scenes, options, letteringShader(GLYPHS.length));
  }

  /** Centred on a point, in letters of this height in metres. */
  write(text: string, x: number, y: number, z: number, height: number, hex: number, slant = 0): void {
    let left = 0;
    for (let letter = 0; letter < text.length; letter++) left -= this.advanceOf(text, letter) / 2;
    for (let letter = 0; letter < text.length; letter++) {
      const column = GLYPHS.indexOf(text.charAt(letter));
      const advance = this.advanceOf(text, letter);
      for (let corner = 0; corner < 4; corner++) {
        const rightward = (left + advance / 2 + (((corner >> 1) - 0.5) * CELL.width) / CELL.height) * height;
        const upward = ((corner & 1) - 0.5) * height;
        this.sketch.ink(hex, (column * 2 + corner + 0.5) / 255);
        this.sketch.beside(x, y, z, rightward - upward * slant, upward + rightward * slant);
      }
      this.sketch.strip(4);
      left += advance;
    }
  }

  finish(): void {
    this.sketch.finish();
  }

  private advanceOf(text: string, letter: number): number {
    return this.advances[GLYPHS.indexOf(text.charAt(letter))] ?? 0;
  }
}
