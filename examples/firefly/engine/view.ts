import { lerp } from '../../../src/shared/runtime/math';
import type { Painter } from '../../../src/worker/runtime/game';
import { type Night, TUNING } from './rules';

export function createPainter(canvas: OffscreenCanvas): Painter<Night | undefined> {
  const pen = canvas.getContext('2d');
  return {
    resize: ({ width, height }) => pen?.setTransform(width, 0, 0, height * 0.8, 0, 0),
    draw(night, { alpha }) {
      pen?.clearRect(0, 0, 1, 2);
      if (!night || !pen) return;
      pen.fillStyle = '#ffe066';
      pen.fillRect(night.x - 0.01, lerp(night.y - TUNING.fallSpeed, night.y, alpha), 0.02, 0.02);
      pen.fillRect(night.jar - TUNING.reach, 1, TUNING.reach * 2, 0.03);
    },
  };
}
