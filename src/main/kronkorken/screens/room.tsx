import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Box, visibleBox } from '../../../shared/kronkorken/layout';
import type { Hotspot, RoomView, View } from '../../../shared/kronkorken/views';
import { Button, Primary } from '../../runtime/ui/screen';
import { arcade, play } from '../arcade';

const DOUBLE_TAP_MS = 450;

/** The canvas fills the window, so art pixels become shares of it. */
function placed([x, y, width, height]: Box) {
  const { cssWidth, cssHeight } = arcade.engine.canvas.size.value;
  const [left, top, viewWidth, viewHeight] = visibleBox(cssWidth, cssHeight);
  const [across, down] = [cssWidth / viewWidth, cssHeight / viewHeight];
  return { left: (x - left) * across, top: (y - top) * down, width: width * across, height: height * down };
}

const inPixels = (sizes: Record<string, number>) =>
  Object.fromEntries(Object.entries(sizes).map(([name, value]) => [name, `${value}px`]));

function Spot({ id, kind, label, area, badge, leadsTo, calling }: Hotspot) {
  const box = placed(area);
  const middle = badge && placed([...badge, 0, 0]);
  return (
    <button
      type="button"
      class={`hotspot ${kind}`}
      style={inPixels(box)}
      data-spot={id}
      aria-label={badge ? undefined : label}
      onClick={() => play(leadsTo ? { do: 'go', room: leadsTo } : { do: 'poke', id })}
    >
      {middle && (
        <span
          class={calling ? 'badge calling' : 'badge'}
          style={inPixels({ left: middle.left - box.left, top: middle.top - box.top })}
        >
          {calling && <i>!</i>}
          {label}
        </span>
      )}
    </button>
  );
}

/** Nothing may give it away: no look, no cursor, no tooltip and no stop for the Tab key. Keys and pads stomp. */
function HiddenTrapdoor({ area }: { area: Box }) {
  const lastTapMs = useRef(Number.NEGATIVE_INFINITY);
  const open = () => play({ do: 'trapdoor' });
  const tap = ({ timeStamp }: { timeStamp: number }) => {
    if (timeStamp - lastTapMs.current < DOUBLE_TAP_MS) open();
    lastTapMs.current = timeStamp;
  };
  useLayoutEffect(() => arcade.onAction((_, timeStamp) => tap({ timeStamp })), []);
  return (
    <div class="trapdoor-hotspot" aria-hidden="true" style={inPixels(placed(area))} onClick={tap} onDblClick={open} />
  );
}

export function Room({ room, items }: { room: RoomView; items: View['items'] }) {
  return (
    <>
      <section class="hotspots" aria-label={room.name}>
        {room.hotspots.map((hotspot) => (
          <Spot key={hotspot.id} {...hotspot} />
        ))}
        {room.hiddenTrapdoor && <HiddenTrapdoor area={room.hiddenTrapdoor} />}
      </section>
      {items.length > 0 && (
        <ul class="items" aria-label="Im Beutel">
          {items.map(({ icon, name }) => (
            <li key={name}>
              {icon} <span>{name}</span>
            </li>
          ))}
        </ul>
      )}
      <nav class="scene-bottom-nav" aria-label="Orte">
        {room.tabs.map(({ id, label, icon }) => (
          <Button key={id} data-room={id} aria-current={id === room.id} onClick={() => play({ do: 'go', room: id })}>
            <i aria-hidden="true">{icon}</i>
            {label}
          </Button>
        ))}
        <Primary onClick={() => play({ do: 'hint' })}>
          <i aria-hidden="true">💡</i>Tipp
        </Primary>
      </nav>
    </>
  );
}
