import { peopleIn } from '../../../shared/pickle-rustlers/together/lineup';
import { type Pane, panesFor } from '../../../shared/pickle-rustlers/together/panes';
import type { PossePlay, ShowdownPlay } from '../../../shared/pickle-rustlers/together/protocol';
import { Button, Dialog, Screen } from '../../runtime/ui/screen';
import { ActionButton, Stick } from '../../runtime/ui/touch';
import { arcade } from '../arcade';
import { Icon } from '../art/icons';
import { DayBanner, RoundCall } from './calls';
import { changeRiders } from './flow';
import { nameOf, tint } from './portrait';
import { Pointer, RiderHud } from './rider-hud';
import { Coach, CryEdges, Stamp } from './rider-notices';
import { hasRoom, TooSmall } from './room';
import { Scoreboard } from './scoreboard';
import { type RiderSeat, seats } from './seats';

type PlayView = ShowdownPlay | PossePlay;

/** In CSS pixels. Under this width there is no room for advice between the thumbs. */
const NARROW_PANE = 560;

function TouchControls({ device: { controls }, turns }: { device: RiderSeat; turns: number }) {
  return (
    <>
      <Stick controls={controls} turns={turns} />
      <ActionButton action="lasso" controls={controls} class="brass">
        <Icon name="lasso" />
        LASSO
      </ActionButton>
      <ActionButton action="shoot" controls={controls} class="brass">
        <Icon name="gun" />
        SHOOT
      </ActionButton>
    </>
  );
}

/** In CSS pixels, as its rider sees it. */
function sizeOf({ width, height, turns }: Pane): [across: number, down: number] {
  const { cssWidth, cssHeight } = arcade.engine.canvas.size.value;
  return turns % 2 ? [height * cssHeight, width * cssWidth] : [width * cssWidth, height * cssHeight];
}

/** Lays a box over a pane of the picture, turned as the picture is. */
function boxOf(pane: Pane): string {
  const { cssWidth, cssHeight } = arcade.engine.canvas.size.value;
  const { x, y, width, height, turns } = pane;
  const [across, down] = sizeOf(pane);
  const left = (x + width / 2) * cssWidth - across / 2;
  const top = (y + height / 2) * cssHeight - down / 2;
  const thumb = Math.min(across, down) * 0.21;
  return `left: ${left}px; top: ${top}px; width: ${across}px; height: ${down}px; rotate: ${turns * 90}deg;
    --thumb: clamp(44px, ${thumb}px, 104px);`;
}

function RiderPane({ view, seat, pane }: { view: PlayView; seat: number; pane: Pane }) {
  const { lineup } = view;
  const device = seats.taken.value[seat];
  const member = lineup.members[seat];
  if (!device || !member) return null;
  return (
    <section
      class="pane play"
      style={boxOf(pane) + tint(member.outfit)}
      aria-label={nameOf(member)}
      data-pane={seat}
      data-side={pane.x > 0 && !lineup.facing ? 'right' : 'left'}
      data-lower={pane.y > 0 || undefined}
      data-turned={pane.turns > 0 || undefined}
      data-narrow={sizeOf(pane)[0] < NARROW_PANE || undefined}
      data-seat={device.device}
    >
      <CryEdges seat={seat} />
      {lineup.facing && <Scoreboard view={view} />}
      <RiderHud seat={seat} member={member} tears={view.screen === 'posse'} />
      <Pointer seat={seat} lineup={lineup} />
      {view.screen === 'showdown' ? (
        <RoundCall view={view} seat={seat} />
      ) : (
        lineup.facing && <DayBanner key={view.evening} {...view} />
      )}
      <Stamp seat={seat} lineup={lineup} />
      <Coach seat={seat} device={device} />
      {device.device === 'touch' && <TouchControls device={device} turns={pane.turns} />}
    </section>
  );
}

export function PlayTogether({ view }: { view: PlayView }) {
  const { cssWidth, cssHeight } = arcade.engine.canvas.size.value;
  const people = peopleIn(view.lineup);
  const { facing } = view.lineup;
  const panes = panesFor(people, facing, cssWidth, cssHeight);
  const rows = panes.some((pane) => pane.y > 0);
  const columns = panes.some((pane) => pane.x > 0);
  return (
    <Screen kind="play" class={`together ${people === 3 ? 'spare-quarter' : rows && !facing ? 'rows' : ''}`}>
      {rows && <div class="divider across" />}
      {columns && <div class="divider down" />}
      {panes.map((pane, seat) => (
        <RiderPane key={seat} view={view} seat={seat} pane={pane} />
      ))}
      {!facing && view.screen === 'posse' && <DayBanner key={view.evening} {...view} />}
      {!facing && <Scoreboard view={view} />}
      {!hasRoom(people) && (
        <Dialog title="No room to ride" pauses>
          <TooSmall people={people} />
          <Button onClick={() => changeRiders()}>Change riders</Button>
        </Dialog>
      )}
    </Screen>
  );
}
