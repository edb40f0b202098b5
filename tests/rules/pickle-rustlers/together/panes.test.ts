import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasRoomFor, panesFor } from '../../../../src/shared/pickle-rustlers/together/panes';

describe('panes', () => {
  test('are equal, inside the frame and apart', async () => {
    const side = fc.integer({ min: 100, max: 3000 });
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 4 }), fc.boolean(), side, side, (views, facing, width, height) => {
        const panes = panesFor(views, facing, width, height);
        expect(new Set(panes.map(({ x, y }) => `${x} ${y}`)).size).toBe(views);
        expect(new Set(panes.map((pane) => `${pane.width} ${pane.height}`)).size).toBe(1);
        expect(panes.every((pane) => pane.x + pane.width <= 1 && pane.y + pane.height <= 1)).toBe(true);
      }),
    );
  });

  test('fit two on a phone and four on a laptop, and nobody in the smallest frame', () => {
    const fits = [
      [2, 320, 560],
      [2, 844, 390],
      [4, 900, 600],
      [4, 320, 560],
      [1, 200, 160],
    ].map((ask) => hasRoomFor(...ask));
    expect(fits).toEqual([true, true, true, false, false]);
  });
});
