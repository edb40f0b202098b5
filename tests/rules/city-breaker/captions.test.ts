import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange, LETTER } from '../../../src/worker/city-breaker/view/air/captions';

const place = fc.integer({ min: -200, max: 1000 });
const caption = fc.record({ x: place, y: place, text: fc.constantFrom('Beam', 'Home 20.1 km', 'Marshalling Yard') });
const screen = fc.constantFrom(
  { left: 8, top: 160, width: 304, height: 200 },
  { left: 180, top: 60, width: 480, height: 300 },
);
const letters = fc.integer({ min: 12, max: 24 });

test('captions stay clear of the panels and off each other', async () => {
  await fc.assert(
    fc.property(screen, letters, fc.array(caption, { minLength: 2, maxLength: 6 }), (clear, size, wanted) => {
      const edges = ({ x, text }) => [-1, 1].map((side) => x + (side * text.length * size * LETTER.width) / 2);
      const placed = arrange(clear, wanted, size);
      expect(placed.map(({ text }) => text)).toEqual(wanted.map(({ text }) => text));
      placed.forEach((one, index) => {
        const [left, right] = edges(one);
        expect([left > clear.left - 0.01, right < clear.left + clear.width + 0.01, one.y >= clear.top]).toEqual([
          true,
          true,
          true,
        ]);
        for (const other of placed.slice(0, index)) {
          const apart = edges(other)[0] > right - 0.01 || edges(other)[1] < left + 0.01;
          expect(apart || Math.abs(one.y - other.y) >= size).toBe(true);
        }
      });
    }),
  );
});

test('a caption with room stays where it is', () => {
  const wanted = [200, 300].map((y) => ({ x: 400, y, text: 'Beam' }));
  expect(arrange({ left: 0, top: 0, width: 900, height: 600 }, wanted, 12)).toEqual(wanted);
});
