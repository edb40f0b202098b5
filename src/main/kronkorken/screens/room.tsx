import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Box, contains, middleOf, type Wing } from '../../../shared/kronkorken/layout';
import type { Hotspot, RoomView } from '../../../shared/kronkorken/views';
import { Button, Primary } from '../../runtime/ui/screen';
import { arcade, play } from '../arcade';
import { Bag } from './bag';
import { type Camera, cameraOn } from './camera';

const DOUBLE_TAP_MS = 450;

const inPixels = (sizes: Record<string, number>) =>
  Object.fromEntries(Object.entries(sizes).map(([name, value]) => [name, `${value}px`]));

function Spot({ id, kind, label, area, badge, calling, camera }: Hotspot & { camera: Camera }) {
  const box = camera.onScreen(area);
  const middle = badge && camera.onScreen([...badge, 0, 0]);
  return (
    <button
      type="button"
      class={`hotspot ${kind}`}
      style={inPixels(box)}
      data-spot={id}
      aria-label={badge ? undefined : label}
      onClick={() => play({ do: 'poke', id })}
    >
      {middle && (
        <span
          class={calling ? 'badge calling' : 'badge'}
          style={inPixels({ left: middle.left - box.left, top: middle.top - box.top })}
        >
          {calling && <i>!</i>}
          <span>{label}</span>
        </span>
      )}
    </button>
  );
}

const walkTo = ({ clientX, clientY }: MouseEvent, wing: Wing) =>
  play({ do: 'walk', to: cameraOn(wing).inScenery(clientX, clientY) });

/**
 * Nothing may give it away: no look, no cursor, no tooltip and no stop for the Tab key. To a single tap it is floor.
 * Keys and pads stomp.
 */
function HiddenTrapdoor({ area, wing }: { area: Box; wing: Wing }) {
  const lastTapMs = useRef(Number.NEGATIVE_INFINITY);
  const open = () => play({ do: 'trapdoor' });
  const knock = (timeStamp: number) => {
    if (timeStamp - lastTapMs.current < DOUBLE_TAP_MS) open();
    lastTapMs.current = timeStamp;
  };
  const tap = (event: MouseEvent) => {
    walkTo(event, wing);
    knock(event.timeStamp);
  };
  useLayoutEffect(() => arcade.onAction((_, timeStamp) => knock(timeStamp)), []);
  const style = inPixels(cameraOn(wing).onScreen(area));
  return <div class="trapdoor-hotspot" aria-hidden="true" style={style} onClick={tap} onDblClick={open} />;
}

export function Room({ room }: { room: RoomView }) {
  const { wing } = room;
  const camera = cameraOn(wing);
  // A screen that shows the wings anyway needs no arrows to them.
  const inReach = ({ area, pansTo }: Hotspot) =>
    contains(camera.uncovered, middleOf(area)) && !(pansTo && camera.showsWings);
  return (
    <>
      <section class="hotspots" aria-label={room.name} data-repeats>
        <div class="floor" aria-hidden="true" onClick={(event) => walkTo(event, wing)} />
        {room.hotspots.filter(inReach).map((hotspot) => (
          <Spot key={hotspot.id} {...hotspot} camera={camera} />
        ))}
        {room.hiddenTrapdoor && <HiddenTrapdoor area={room.hiddenTrapdoor} wing={wing} />}
      </section>
      <div class="room-bars">
        <Bag room={room} />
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
      </div>
    </>
  );
}
