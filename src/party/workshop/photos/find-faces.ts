import { detectFaces, distinct, type FaceBox } from '../../faces/detector';
import { type Framing, framingOf } from '../../faces/framing';
import { findLandmarks, LANDMARK_SIZE } from '../../faces/landmarks';
import { unpackWeights, type Weights } from '../../faces/layers';
import { packedWeights } from '../built-in';
import { framedPixels, pixelsOf } from './open-photo';

/** The longer side of each copy that is searched. A larger one finds smaller faces, and takes longer. */
const SEARCH_SIZES = [320, 640, 1024];
/** Where all faces found are this many pixels wide, their neighbours were large enough to be found too. */
const EASILY_SEEN = 60;
/** Whoever is smaller than this share of the largest face only happened to pass by. */
const PASSER_BY = 0.35;

let unpacked: Weights | undefined;
const weights = () => (unpacked ??= unpackWeights(packedWeights()));
const letPageAnswer = () => new Promise((resume) => setTimeout(resume, 30));

/** The faces in a photo, from left to right. */
export async function facesIn(photo: HTMLCanvasElement): Promise<FaceBox[]> {
  let faces: FaceBox[] = [];
  for (const size of SEARCH_SIZES) {
    await letPageAnswer();
    const copy = pixelsOf(photo, size);
    const scale = photo.width / copy.width;
    const found = detectFaces(copy, weights()).map(({ x, y, side, certainty }) => ({
      x: x * scale,
      y: y * scale,
      side: side * scale,
      certainty,
    }));
    faces = distinct([...faces, ...found]);
    if (scale === 1 || (faces.length > 0 && faces.every(({ side }) => side / scale > EASILY_SEEN))) break;
  }
  const largest = Math.max(...faces.map(({ side }) => side));
  return faces.filter(({ side }) => side > largest * PASSER_BY).sort((one, other) => one.x - other.x);
}

/** A first framing, for the host to correct. Without a face, it is the photo's upper square. */
export function firstFraming(photo: HTMLCanvasElement, face: FaceBox | undefined): Framing {
  if (face) return framingOf(face, findLandmarks(framedPixels(photo, { ...face, tilt: 0 }, LANDMARK_SIZE), weights()));
  const side = Math.min(photo.width, photo.height);
  return { x: photo.width / 2, y: side / 2, side, tilt: 0 };
}
