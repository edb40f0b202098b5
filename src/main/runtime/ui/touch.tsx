import { useSignalEffect } from '@preact/signals';
import type { ComponentChildren, TargetedPointerEvent } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { length } from '../../../shared/runtime/math';
import type { Controls } from '../input/controls';
import { stickAxis } from '../input/pad-layout';
import { useArcade } from './context';

interface TouchControlProps {
  /** A seat's own, where several play. */
  controls?: Pick<Controls<string>, 'press' | 'release' | 'tap' | 'moveStick' | 'clearings'>;
  class?: string;
}

interface ActionButtonProps extends TouchControlProps {
  action: string;
  /** For screen readers, where the content is only a symbol. */
  label?: string;
  children?: ComponentChildren;
}

/** A touch that the system cancels or takes away counts as lifted, or its control would stay held. */
export function onRelease<Event>(lift: (event: Event) => void) {
  return { onPointerUp: lift, onPointerCancel: lift, onLostPointerCapture: lift };
}

/** Holds an action for as long as a finger is on it. It fires on the press, whatever other fingers do. */
export function ActionButton({ action, label, children, controls: own, class: extra = '' }: ActionButtonProps) {
  const { controls: shared, pause } = useArcade();
  const controls = own ?? shared;
  const source = useId();
  const finger = useRef<number | undefined>(undefined);
  useEffect(() => () => controls.release(source), []);

  const press = (event: TargetedPointerEvent<HTMLButtonElement>) => {
    finger.current = event.pointerId;
    event.currentTarget.setPointerCapture(event.pointerId);
    event.currentTarget.classList.add('held');
    controls.release(source);
    if (action !== 'pause') controls.press(source, action, event.timeStamp);
  };
  const lift = (event: TargetedPointerEvent<HTMLButtonElement>) => {
    if (event.pointerId !== finger.current) return;
    finger.current = undefined;
    event.currentTarget.classList.remove('held');
    controls.release(source);
    // Pausing on the press would put the menu under a finger that is still down.
    if (action === 'pause') pause.open();
  };
  // Assistive tools click with no pointer behind it.
  const click = ({ detail }: MouseEvent) => detail === 0 && (action === 'pause' ? pause.open() : controls.tap(action));

  return (
    <button
      type="button"
      class={`action-button ${extra}`}
      data-control={action}
      aria-label={label}
      tabIndex={-1}
      onPointerDown={press}
      {...onRelease(lift)}
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
      onClick={click}
    >
      {children}
    </button>
  );
}

interface StickProps extends TouchControlProps {
  /** The clockwise quarter turns that styles have given it, for a player at another edge of the screen. */
  turns?: number;
}

/** A virtual stick. The element is the zone that takes the finger; `.stick-base` and `.stick-knob` are its looks. */
export function Stick({ controls: own, turns = 0, class: extra = '' }: StickProps) {
  const { controls: shared } = useArcade();
  const controls = own ?? shared;
  const base = useRef<HTMLDivElement>(null);
  const knob = useRef<HTMLDivElement>(null);
  const grip = useRef<{ finger: number; x: number; y: number; radius: number } | undefined>(undefined);

  const tilt = (x: number, y: number, radius = 0) => {
    knob.current?.style.setProperty('translate', `${x * radius}px ${y * radius}px`);
    controls.moveStick('touch', stickAxis(x), stickAxis(y));
  };
  const letGo = () => {
    grip.current = undefined;
    tilt(0, 0);
  };
  useSignalEffect(() => void (controls.clearings.value && knob.current?.style.removeProperty('translate')));
  useEffect(() => letGo, []);

  const move = ({ pointerId, clientX, clientY }: PointerEvent) => {
    if (pointerId !== grip.current?.finger) return;
    const { x, y, radius } = grip.current;
    const reach = Math.max(radius, length(clientX - x, clientY - y));
    let [right, down] = [(clientX - x) / reach, (clientY - y) / reach];
    for (let turn = 0; turn < turns; turn++) [right, down] = [down, -right];
    tilt(right, down, radius * 0.6);
  };
  const press = (event: TargetedPointerEvent<HTMLDivElement>) => {
    if (grip.current || !base.current) return;
    const { left, top, width } = base.current.getBoundingClientRect();
    grip.current = { finger: event.pointerId, x: left + width / 2, y: top + width / 2, radius: width / 2 };
    event.currentTarget.setPointerCapture(event.pointerId);
    move(event);
  };
  const lift = ({ pointerId }: PointerEvent) => pointerId === grip.current?.finger && letGo();

  return (
    <div class={`stick ${extra}`} data-control="stick" onPointerDown={press} onPointerMove={move} {...onRelease(lift)}>
      <div class="stick-base" ref={base}>
        <div class="stick-knob" ref={knob} />
      </div>
    </div>
  );
}
