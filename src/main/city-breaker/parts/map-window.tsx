import type { ComponentChildren, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp, length } from '../../../shared/runtime/math';
import { Button } from '../../runtime/ui/screen';
import { onRelease } from '../../runtime/ui/touch';
import { arcade, commands } from '../arcade';

/** A pointer that moves less than this many pixels has tapped. */
const TAP_SLOP = 8;
const BUTTON_ZOOM = 1.6;

interface MapWindowProps {
  /** They share the bar under the map with the zoom buttons. Nothing lies over the map, where it could hide a waypoint. */
  children?: ComponentChildren;
  /** It stands under the map, where there is room. */
  note?: ComponentChildren;
  /** Without the bar. */
  still?: boolean;
}

/** The hole in the panels through which the engine's map shows. It passes on drags, taps, pinches and the wheel. */
export function MapWindow({ children, note, still }: MapWindowProps) {
  const surface = useRef<HTMLDivElement>(null);
  const { current: gesture } = useRef({ fingers: new Map<number, PointerEvent>(), moved: 0 });

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { left = 0, top = 0, width = 0, height = 0 } = entry?.target.getBoundingClientRect() ?? {};
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      void commands.setTextSize(Math.max(12, Math.round(rem * 0.75)));
      void commands.frameMap({ left, top, width, height });
    });
    if (surface.current) observer.observe(surface.current);
    return () => observer.disconnect();
  }, [arcade.settings.values.value.textSize]);

  const press = (event: TargetedPointerEvent<HTMLDivElement>) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    gesture.fingers.set(event.pointerId, event);
    gesture.moved = gesture.fingers.size > 1 ? TAP_SLOP : 0;
    if (gesture.fingers.size === 1) void commands.grab(event.clientX, event.clientY);
  };
  const move = (event: PointerEvent) => {
    const before = gesture.fingers.get(event.pointerId);
    if (!before) return;
    gesture.fingers.set(event.pointerId, event);
    const other = [...gesture.fingers.values()].find((finger) => finger !== event);
    const apart = (one: PointerEvent, two: PointerEvent) =>
      length(one.clientX - two.clientX, one.clientY - two.clientY);
    gesture.moved += apart(before, event);
    if (other) void commands.zoom(apart(event, other) / (apart(before, other) || 1), other.clientX, other.clientY);
    else void commands.drag(event.clientX - before.clientX, event.clientY - before.clientY);
  };
  const lift = ({ pointerId, type }: PointerEvent) => {
    if (gesture.fingers.delete(pointerId) && gesture.fingers.size === 0) {
      void commands.drop(type === 'pointerup' && gesture.moved < TAP_SLOP);
    }
  };
  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    void commands.zoom(1.2 ** -clamp(event.deltaY / 40, -1, 1), event.clientX, event.clientY);
  };

  return (
    <div class="map-window">
      <div
        ref={surface}
        class="map-surface"
        onPointerDown={press}
        onPointerMove={move}
        {...onRelease(lift)}
        onWheel={wheel}
      />
      {note}
      {!still && (
        <div class="map-bar" data-repeats>
          {children}
          <Button class="zoom" aria-label="Zoom in" onClick={() => commands.zoom(BUTTON_ZOOM)}>
            +
          </Button>
          <Button class="zoom" aria-label="Zoom out" onClick={() => commands.zoom(1 / BUTTON_ZOOM)}>
            −
          </Button>
        </div>
      )}
    </div>
  );
}
