import { peopleIn } from '../../../shared/pickle-rustlers/together/lineup';
import { type Pane, panesFor } from '../../../shared/pickle-rustlers/together/panes';
import { type PossePlay, type ShowdownPlay, STARS_TO_WIN } from '../../../shared/pickle-rustlers/together/protocol';
import { Button, Dialog, Screen } from '../../runtime/ui/screen';
import { ActionButton, Stick } from '../../runtime/ui/touch';
import { arcade } from '../arcade';
import { Icon } from '../art/icons';
import { changeRiders } from './flow';
import { nameOf, Portrait, tint } from './portrait';
import { Pointer, RiderHud } from './rider-hud';
import { Coach, Stamp } from './rider-notices';
import { hasRoom, TooSmall } from './room';
import { Scoreboard } from './scoreboard';
import { type RiderSeat, seats } from './seats';

type PlayView = ShowdownPlay | PossePlay;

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

/** The 3, 2, 1 before a round, and who took it afterwards. */
function RoundCall({ view, seat }: { view: ShowdownPlay; seat: number }) {
  const count = arcade.hud.count.value;
  const { roundWinners, lineup, standings, round } = view;
  if (roundWinners.length > 0) {
    const winners = lineup.members.filter((_, other) => roundWinners.includes(other));
    const [winner] = winners;
    const sole = roundWinners.includes(seat) ? 'You take' : `${winner && nameOf(winner)} takes`;
    return (
      <header class="call verdict">
        {winners.map((member) => (
          <Portrait key={member.outfit.colour} {...member} />
        ))}
        <h1>{winners.length === 1 ? `${sole} round ${round}!` : 'Dead heat!'}</h1>
      </header>
    );
  }
  if (count === 0) return null;
  const matchPoint = standings.some(({ stars }) => stars === STARS_TO_WIN - 1);
  return (
    <header class="call">
      <h1>
        Round {round}
        {matchPoint && ': match point'}
      </h1>
      <b key={count}>{count}</b>
    </header>
  );
}

function DayBanner({ day }: PossePlay) {
  return (
    <header class="banner">
      <h1>
        <small>Day {day.number}</small> {day.name}
      </h1>
      <b>{day.kingLayers > 0 ? `Peel the King, and jar ${day.quota}.` : `Jar ${day.quota} pickles together.`}</b>
    </header>
  );
}

/** Lays a box over a pane of the picture, turned as the picture is. */
function boxOf({ x, y, width, height, turns }: Pane): string {
  const { cssWidth, cssHeight } = arcade.engine.canvas.size.value;
  const sides = [width * cssWidth, height * cssHeight];
  const [across = 0, down = 0] = turns % 2 ? sides.reverse() : sides;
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
      data-seat={device.device}
    >
      {lineup.facing && <Scoreboard view={view} />}
      <RiderHud seat={seat} member={member} tears={view.screen === 'posse'} />
      <Pointer seat={seat} lineup={lineup} />
      {view.screen === 'showdown' ? <RoundCall view={view} seat={seat} /> : lineup.facing && <DayBanner {...view} />}
      <Stamp seat={seat} />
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
      {!facing && view.screen === 'posse' && <DayBanner {...view} />}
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
