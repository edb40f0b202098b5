import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange, CAPTION } from '../../../src/worker/city-breaker/view/air/captions';

const place = fc.integer({ min: -200, max: 1000 });
const caption = fc.record({ x: place, y: place, text: fc.constantFrom('Beam', 'Home 20.1 km', 'Marshalling Yard') });
const screen = fc.constantFrom({ cssWidth: 320, cssHeight: 560 }, { cssWidth: 844, cssHeight: 390 });
const edges = ({ x, text }) => [-1, 1].map((side) => x + (side * text.length * CAPTION.letterWidth) / 2);

test('captions stay on the screen, under the top row and off each other', () => {
  fc.assert(
    fc.property(screen, fc.array(caption, { minLength: 2, maxLength: 6 }), (size, wanted) => {
      const placed = arrange(size, wanted);
      expect(placed.map(({ text }) => text)).toEqual(wanted.map(({ text }) => text));
      placed.forEach((one, index) => {
        const [left, right] = edges(one);
        expect([left > 0, right < size.cssWidth, one.y > 50]).toEqual([true, true, true]);
        for (const other of placed.slice(0, index)) {
          const apart = edges(other)[0] > right - 0.01 || edges(other)[1] < left + 0.01;
          expect(apart || Math.abs(one.y - other.y) >= CAPTION.size).toBe(true);
        }
      });
    }),
  );
});

test('a caption with room stays where it is', () => {
  const wanted = [200, 300].map((y) => ({ x: 400, y, text: 'Beam' }));
  expect(arrange({ cssWidth: 900, cssHeight: 600 }, wanted)).toEqual(wanted);
});
