import * as fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { faceWeights } from '../../../../scripts/kronkorken/face-weights';
import { detectFaces } from '../../../../src/party/faces/detector';
import { framingOf } from '../../../../src/party/faces/framing';
import { findLandmarks, LANDMARK_SIZE } from '../../../../src/party/faces/landmarks';
import { multiply, unpackWeights } from '../../../../src/party/faces/layers';
import { drawnGroup, drawnPhoto } from './face';

const weights = unpackWeights(await faceWeights());

async function pixelsOf(picture) {
  const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

describe('finding faces', () => {
  it.each([
    ['#e8b48e', 0],
    ['#8a5636', 0],
    ['#e8b48e', 12],
  ])('frames a face of %s, tilted by %i degrees, on its eyes', async (skin, tilt) => {
    const photo = await drawnPhoto({ skin, tilt }).resize(240, 320).png().toBuffer();
    const [box, ...others] = detectFaces(await pixelsOf(sharp(photo)), weights);
    const [left, top, side] = [box.x - box.side / 2, box.y - box.side / 2, box.side].map(Math.round);
    const face = sharp(photo).extract({ left, top, width: side, height: side }).resize(LANDMARK_SIZE);
    const framing = framingOf(box, findLandmarks(await pixelsOf(face), weights));
    expect(others).toEqual([]);
    expect(Math.hypot(framing.x * 2.5 - 380, framing.y * 2.5 - 305)).toBeLessThan(15);
    expect(Math.abs(framing.side * 2.5 - 420)).toBeLessThan(50);
    expect(Math.abs((framing.tilt * 180) / Math.PI - tilt)).toBeLessThan(5);
  });

  it('finds each face of a group once', async () => {
    const boxes = detectFaces(await pixelsOf((await drawnGroup(3)).resize(450)), weights);
    expect(boxes.map(({ x }) => Math.floor(x / 150)).sort()).toEqual([0, 1, 2]);
  });

  it.each([1, 64])('finds none on a bare wall, %i pixels high', async (height) => {
    const wall = sharp({ create: { width: 96, height, channels: 3, background: '#e8b48e' } });
    expect(detectFaces(await pixelsOf(wall), weights)).toEqual([]);
  });

  it('multiplies a matrix of any width', async () => {
    const numbers = (length) => fc.array(fc.integer({ min: -9, max: 9 }), { minLength: length, maxLength: length });
    const layers = fc
      .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 4, max: 11 }))
      .chain(([inputs, outputs]) => fc.tuple(numbers(inputs), numbers(inputs * outputs), numbers(outputs)));
    const property = fc.property(layers, ([inputs, matrix, bias]) => {
      const out = new Float32Array(bias.length);
      multiply(Float32Array.from(inputs), Float32Array.from(matrix), Float32Array.from(bias), out);
      return bias.every(
        (start, at) =>
          out[at] === inputs.reduce((sum, value, row) => sum + value * matrix[row * bias.length + at], start),
      );
    });
    await fc.assert(property);
  });
});
