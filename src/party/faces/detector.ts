import { convolve, multiply, pool, rectified, tensorOf, type Weights } from './layers';

/** A square about a face: its middle and its side. */
export interface FaceBox {
  x: number;
  y: number;
  side: number;
  certainty: number;
}

/** As face-api's Tiny Face Detector was trained. An anchor is a face's width and height, in cells. */
const NETWORK = {
  mean: [117.001, 114.697, 97.404],
  layers: 6,
  leak: 0.1,
  cell: 32,
  // biome-ignore format: pairs
  anchors: [[1.603, 2.094], [6.041, 7.08], [2.882, 3.518], [4.267, 5.179], [9.042, 10.663]],
} as const;
const LEAST_CERTAINTY = 0.45;
/** Two boxes whose middles are nearer than this share of the larger side are about one face. */
const SAME_FACE = 0.45;

const sigmoid = (value: number) => 1 / (1 + Math.exp(-value));

/** Of the boxes about one face, the most certain. */
export function distinct(boxes: readonly FaceBox[]): FaceBox[] {
  const kept: FaceBox[] = [];
  for (const box of [...boxes].sort((one, other) => other.certainty - one.certainty)) {
    const isSame = ({ x, y, side }: FaceBox) => Math.hypot(x - box.x, y - box.y) < Math.max(side, box.side) * SAME_FACE;
    if (!kept.some(isSame)) kept.push(box);
  }
  return kept;
}

/** Sees faces from about 35 to 300 pixels wide. */
export function detectFaces(picture: Pick<ImageData, 'data' | 'width' | 'height'>, weights: Weights): FaceBox[] {
  let cells = tensorOf(picture, NETWORK.mean);
  for (let layer = 0; layer < NETWORK.layers; layer++) {
    const convolved = convolve(cells, weights, `conv${layer}`, { stride: 1, back: Math.min(layer, 1) });
    cells = rectified(NETWORK.leak, pool(convolved, layer === NETWORK.layers - 1 ? 1 : 2));
  }
  const [matrix, bias] = [weights['conv8/filters'], weights['conv8/bias']] as [Float32Array, Float32Array];
  const answers = new Float32Array(bias.length);
  const boxes: FaceBox[] = [];
  for (let cell = 0; cell < cells.width * cells.height; cell++) {
    multiply(cells.data.subarray(cell * cells.channels, (cell + 1) * cells.channels), matrix, bias, answers);
    NETWORK.anchors.forEach(([wide, high], anchor) => {
      const [right = 0, down = 0, wider = 0, higher = 0, score = 0] = answers.subarray(anchor * 5);
      boxes.push({
        x: ((cell % cells.width) + sigmoid(right)) * NETWORK.cell,
        y: (Math.floor(cell / cells.width) + sigmoid(down)) * NETWORK.cell,
        side: Math.max(wide * Math.exp(wider), high * Math.exp(higher)) * NETWORK.cell,
        certainty: sigmoid(score),
      });
    });
  }
  return distinct(boxes.filter(({ certainty }) => certainty > LEAST_CERTAINTY));
}
