import type { Point } from '../../shared/kronkorken/layout';
import { convolve, multiply, rectified, type Tensor, tensorOf, type Weights } from './layers';

/** The side of the picture that face-api's tiny landmark network takes. */
export const LANDMARK_SIZE = 112;
const MEAN = [122.782, 117.001, 104.298];
const BLOCKS = ['dense0', 'dense1', 'dense2'];
/** The first and the last of the 68 points that outline each part. Left and right are the picture's. */
const PARTS = { jaw: [0, 16], leftEye: [36, 41], rightEye: [42, 47], mouth: [48, 59] } as const;

/** The middle of each part, in shares of the picture's side. */
export type Landmarks = Record<keyof typeof PARTS, Point>;

function denseBlock(input: Tensor, weights: Weights, block: string): Tensor {
  const first = rectified(0, convolve(input, weights, `${block}/conv0`, { stride: 2, back: 0 }));
  const second = convolve(first, weights, `${block}/conv1`, { stride: 1, back: 1 });
  const third = convolve(rectified(0, first, second), weights, `${block}/conv2`, { stride: 1, back: 1 });
  return rectified(0, first, second, third);
}

export function findLandmarks(face: Pick<ImageData, 'data' | 'width' | 'height'>, weights: Weights): Landmarks {
  const { data, width, height, channels } = BLOCKS.reduce(
    (input, block) => denseBlock(input, weights, block),
    tensorOf(face, MEAN),
  );
  const features = new Float32Array(channels);
  data.forEach((value, at) => {
    features[at % channels] = (features[at % channels] ?? 0) + value / (width * height);
  });
  const [matrix, bias] = [weights['fc/weights'], weights['fc/bias']] as [Float32Array, Float32Array];
  const points = new Float32Array(bias.length);
  multiply(features, matrix, bias, points);
  const middleOf = ([first, last]: readonly [number, number]): Point => {
    const own = points.subarray(first * 2, last * 2 + 2);
    const mean = (axis: number) =>
      own.reduce((sum, value, at) => (at % 2 === axis ? sum + value : sum), 0) / (own.length / 2);
    return [mean(0), mean(1)];
  };
  const { jaw, leftEye, rightEye, mouth } = PARTS;
  return { jaw: middleOf(jaw), leftEye: middleOf(leftEye), rightEye: middleOf(rightEye), mouth: middleOf(mouth) };
}
