import { type Member, MOST_RIDERS } from '../../../shared/pickle-rustlers/together/lineup';
import { Button, Primary, Screen } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { BILLING } from './billing';
import { Key, KeysButton, RidingKeys, SeatInstructions } from './keys';
import { capitalised, nameOf, Portrait, STRENGTH_NAMES, tint } from './portrait';
import { hasRoom, TooSmall } from './room';
import { botStrength, change, changeBots, lineup, mode, type RiderSeat, seats } from './seats';

/** Seats whoever clicked or tapped. */
function joinByPointer(): void {
  const device = arcade.controls.device.value === 'touch' ? 'touch' : 'keys';
  const [slot] = seats.freeSlots(device);
  if (slot !== undefined) seats.join(device, slot);
}

function RiderCard({ seat, member }: { seat: RiderSeat; member: Member }) {
  const { hat, colour } = member.outfit;
  return (
    <li class="card" style={tint(member.outfit)} data-seat={seat.device} data-repeats>
      <Portrait key={hat + colour} {...member} />
      <Button class="leave" aria-label={`${nameOf(member)} leaves`} onClick={() => seats.leave(seat)}>
        ×
      </Button>
      <Button data-choice="hat" onClick={() => change(seat, 'hat', 1)}>
        <i aria-hidden="true">↔</i> {capitalised(hat)}
      </Button>
      <Button data-choice="colour" onClick={() => change(seat, 'colour', 1)}>
        <i aria-hidden="true">↕</i> {capitalised(colour)}
      </Button>
      <SeatInstructions seat={seat} />
    </li>
  );
}

/** `offer` counts the empty seats, so that each names another way to join. */
function EmptyCard({ bot, offer }: { bot: Member | undefined; offer: number }) {
  const device = arcade.controls.device.value === 'touch' ? 'touch' : 'keys';
  const slot = seats.freeSlots(device)[offer];
  return (
    <li class="card empty" data-repeats>
      <Button data-action="join" disabled={slot === undefined} onClick={joinByPointer}>
        {bot ? <Portrait {...bot} /> : <span class="nobody">?</span>}
        {bot?.bot && (
          <span class="stand-in">
            {nameOf(bot)} <small>{STRENGTH_NAMES[bot.bot]} bot</small>
          </span>
        )}
        <b class="how-to-join">
          {slot === undefined ? 'Join with a pad’s button' : device === 'touch' ? 'Tap to join' : 'Join with'}{' '}
          {slot !== undefined && device === 'keys' && <RidingKeys seat={{ device, slot, pad: undefined }} />}
        </b>
      </Button>
    </li>
  );
}

export function Lobby({ onStart, onBack }: { onStart(): void; onBack(): void }) {
  const taken = seats.taken.value;
  const [first] = taken;
  const { members, facing } = lineup();
  const { title, rules } = BILLING[mode.value ?? 'showdown'];
  const strength = botStrength();
  const people = Math.max(1, taken.length);
  const start = () => {
    if (!first) joinByPointer();
    onStart();
  };
  return (
    <Screen name="lobby" class="saloon" onBack={onBack}>
      <section class="poster">
        <header>
          <h1>{title}</h1>
          <p>{facing ? <b>Lay the screen flat, and sit at opposite ends.</b> : rules}</p>
        </header>
        {!hasRoom(people) && <TooSmall people={people} />}
        <ul class="cards" aria-live="polite">
          {Array.from({ length: MOST_RIDERS }, (_, place) => {
            const [seat, member] = [taken[place], members[place]];
            if (seat && member) return <RiderCard key={place} seat={seat} member={member} />;
            // Whoever presses Ride! gets the first seat, so no bot stands in it.
            return <EmptyCard key={place} bot={place > 0 ? member : undefined} offer={place - taken.length} />;
          })}
        </ul>
        <div class="buttons">
          <Button onClick={onBack}>Back</Button>
          {(arcade.controls.device.value === 'keys' || taken.some((seat) => seat.device === 'keys')) && <KeysButton />}
          {taken.length < (mode.value === 'posse' ? 2 : MOST_RIDERS) && (
            <Button data-action="bots" data-repeats onClick={changeBots}>
              {first && <Key seat={first} action="lasso" />} Bots: {strength ? STRENGTH_NAMES[strength] : 'none'}
            </Button>
          )}
          <Primary disabled={!hasRoom(people)} onClick={start}>
            {first && first.device !== 'touch' && <kbd>{first.pad ? 'A' : 'Enter'}</kbd>} Ride!
          </Primary>
        </div>
      </section>
    </Screen>
  );
}
