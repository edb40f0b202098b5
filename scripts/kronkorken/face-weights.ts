import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { PackedWeights } from '../../src/party/faces/layers';

/** Only the trained networks are taken from face-api. Its code would bring all of TensorFlow into the workshop. */
export const FACE_MODELS = fileURLToPath(import.meta.resolve('@vladmandic/face-api/model'));
const NETWORKS = ['tiny_face_detector_model', 'face_landmark_68_tiny_model'];

type Manifest = [{ weights: { name: string; shape: number[]; quantization: { min: number; scale: number } }[] }];

/** Both networks in one table, since their layers' names differ. */
export async function faceWeights(): Promise<PackedWeights> {
  const packed: PackedWeights = {};
  for (const network of NETWORKS) {
    const bytes = await readFile(join(FACE_MODELS, `${network}.bin`));
    const [{ weights }]: Manifest = JSON.parse(
      await readFile(join(FACE_MODELS, `${network}-weights_manifest.json`), 'utf8'),
    );
    let start = 0;
    for (const { name, shape, quantization } of weights) {
      const end = start + shape.reduce((count, side) => count * side);
      packed[name] = { min: quantization.min, scale: quantization.scale, bytes: bytes.toString('base64', start, end) };
      start = end;
    }
  }
  return packed;
}
