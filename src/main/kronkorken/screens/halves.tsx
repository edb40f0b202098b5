import type { TargetedPointerEvent } from 'preact';
import { useState } from 'preact/hooks';
import { onRelease } from '../../runtime/ui/touch';
import { arcade } from '../arcade';

const HALVES = [
  { action: 'left', label: 'Nach links', arrow: '◀' },
  { action: 'right', label: 'Nach rechts', arrow: '▶' },
] as const;

/** Steers by screen halves. Unlike two buttons, it follows a thumb that slides across the middle. */
export function Halves() {
  const [held, setHeld] = useState<string>();
  const steer = ({ pointerId, clientX, currentTarget }: TargetedPointerEvent<HTMLElement>) => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const action = clientX < innerWidth / 2 ? 'left' : 'right';
    arcade.controls.press(`half ${pointerId}`, action);
    setHeld(action);
  };
  const grab = (event: TargetedPointerEvent<HTMLElement>) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    steer(event);
  };
  const letGo = ({ pointerId }: PointerEvent) => {
    arcade.controls.release(`half ${pointerId}`);
    setHeld(undefined);
  };
  return HALVES.map(({ action, label, arrow }) => (
    <button
      key={action}
      type="button"
      class={`action-button half ${action}${held === action ? ' held' : ''}`}
      data-control={action}
      aria-label={label}
      tabIndex={-1}
      onPointerDown={grab}
      onPointerMove={steer}
      {...onRelease(letGo)}
    >
      <span>{arrow}</span>
    </button>
  ));
}
