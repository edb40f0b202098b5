import { FACE, PHOTO_SIZE } from '../portraits/packed-photo';
import type { FaceBox } from './detector';
import type { Landmarks } from './landmarks';

/** The square of a photo that becomes the portrait: its middle and its side, in the photo's pixels. */
export interface Framing {
  x: number;
  y: number;
  side: number;
  /** Clockwise, in radians. */
  tilt: number;
}

/** In the portrait's pixels. */
const SPANS = { eyeToEye: 18, eyesToMouth: 19 };
/** A head that is turned is framed this far from between its eyes toward the middle of its jaw. */
const TOWARD_JAW = 0.6;

/** Puts the eyes level and on their line, so that a hat fits. The landmarks are those within the box. */
export function framingOf(box: FaceBox, { leftEye, rightEye, mouth, jaw }: Landmarks): Framing {
  const [eyesX, eyesY] = [(leftEye[0] + rightEye[0]) / 2, (leftEye[1] + rightEye[1]) / 2];
  const [acrossX, acrossY] = [rightEye[0] - leftEye[0], rightEye[1] - leftEye[1]];
  const tilt = Math.atan2(acrossY, acrossX);
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
  const byEyes = Math.hypot(acrossX, acrossY) / SPANS.eyeToEye;
  const byMouth = Math.hypot(mouth[0] - eyesX, mouth[1] - eyesY) / SPANS.eyesToMouth;
  const pixel = (byEyes + byMouth) / 2;
  const right = ((jaw[0] - eyesX) * cos + (jaw[1] - eyesY) * sin) * TOWARD_JAW;
  const down = (PHOTO_SIZE / 2 - FACE.eyesY) * pixel;
  return {
    x: box.x + (eyesX + right * cos - down * sin - 0.5) * box.side,
    y: box.y + (eyesY + right * sin + down * cos - 0.5) * box.side,
    side: PHOTO_SIZE * pixel * box.side,
    tilt,
  };
}
