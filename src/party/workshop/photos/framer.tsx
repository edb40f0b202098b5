import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../shared/runtime/math';
import type { Framing } from '../../faces/framing';
import { FACE, PHOTO_SIZE, WINDOW_RADIUS } from '../../portraits/packed-photo';
import { drawFramed } from './open-photo';

const CANVAS_SIZE = 560;
/** The framed square, as shares of the photo's shorter side. */
const SIDE = { least: 0.04, most: 1.8 };
const KEY_STEP = 0.02;
const ARROWS: Record<string, readonly [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface FramerProps {
  photo: HTMLCanvasElement;
  framing: Framing;
  onChange(change: (framing: Framing) => Framing): void;
}

function spreadOf(fingers: ReadonlyMap<number, PointerEvent>): number {
  const [one, other] = fingers.values();
  return one && other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1 : 1;
}

/** The photo under a face's outline. One finger moves it, and two, the wheel or the slider zoom. */
export function Framer({ photo, framing, onChange }: FramerProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const fingers = useRef(new Map<number, PointerEvent>()).current;
  const shorter = Math.min(photo.width, photo.height);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (pen) drawFramed(pen, photo, framing);
  }, [photo, framing]);

  /** Moves by shares of the square. */
  const move = (right: number, down: number, zoom = 1) =>
    onChange(({ x, y, side, tilt }) => ({
      x: clamp(x - (right * Math.cos(tilt) - down * Math.sin(tilt)) * side, 0, photo.width),
      y: clamp(y - (right * Math.sin(tilt) + down * Math.cos(tilt)) * side, 0, photo.height),
      tilt,
      side: clamp(side / zoom, shorter * SIDE.least, shorter * SIDE.most),
    }));
  const onPointerMove = (event: PointerEvent) => {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    const spread = spreadOf(fingers);
    fingers.set(event.pointerId, event);
    const reach = (canvas.current?.clientWidth ?? 1) * fingers.size;
    move(
      (event.clientX - before.clientX) / reach,
      (event.clientY - before.clientY) / reach,
      spreadOf(fingers) / spread,
    );
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    move(arrow[0] * KEY_STEP, arrow[1] * KEY_STEP);
  };
  const middle = PHOTO_SIZE / 2;
  return (
    <div class="framer">
      <canvas
        ref={canvas}
        width={CANVAS_SIZE}
        height={CANVAS_SIZE}
        tabIndex={0}
        aria-label="Bildausschnitt: mit Finger, Maus oder Pfeiltasten verschieben"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          fingers.set(event.pointerId, event);
        }}
        onPointerMove={onPointerMove}
        onLostPointerCapture={(event) => fingers.delete(event.pointerId)}
        onWheel={(event) => {
          event.preventDefault();
          move(0, 0, 1.08 ** -Math.sign(event.deltaY));
        }}
        onKeyDown={onKeyDown}
      />
      <svg viewBox={`0 0 ${PHOTO_SIZE} ${PHOTO_SIZE}`} aria-hidden="true">
        <circle cx={middle} cy={middle} r={WINDOW_RADIUS + 15} />
        <ellipse cx={FACE.x} cy={FACE.y} rx={FACE.radiusX} ry={FACE.radiusY} />
        <path d={`M${FACE.x - 13} ${FACE.eyesY}h8m10 0h8`} />
      </svg>
      <input
        type="range"
        aria-label="Zoom"
        min={-Math.log(SIDE.most)}
        max={-Math.log(SIDE.least)}
        step={0.02}
        value={-Math.log(framing.side / shorter)}
        onInput={(event) => move(0, 0, framing.side / shorter / Math.exp(-event.currentTarget.valueAsNumber))}
      />
    </div>
  );
}
