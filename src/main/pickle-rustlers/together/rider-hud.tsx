import { type ReadonlySignal, useComputed } from '@preact/signals';
import { ROPES, SHELLS, SPARE_MISSES } from '../../../shared/pickle-rustlers/protocol';
import { MAX_TEARS } from '../../../shared/pickle-rustlers/save';
import type { Lineup, Member } from '../../../shared/pickle-rustlers/together/lineup';
import {
  POINTER_STEPS,
  POINTS_AT,
  RIDER_HUD,
  type RiderNumber,
} from '../../../shared/pickle-rustlers/together/protocol';
import { arcade } from '../arcade';
import { Icon } from '../art/icons';
import { dollars } from '../figures';
import { Timetable } from '../hud/badges';
import { Pips } from '../hud/pips';
import { nameOf, Portrait } from './portrait';

export function riderNumber(seat: number, name: RiderNumber): ReadonlySignal<number> {
  return arcade.hud[RIDER_HUD[seat]?.[name] ?? 'count'];
}

export function RiderBounty({ seat }: { seat: number }) {
  return <b data-hud={`bounty${seat}`}>{useComputed(() => dollars(riderNumber(seat, 'bounty').value))}</b>;
}

function Timer({ seat, name }: { seat: number; name: 'tank' | 'sauce' }) {
  const seconds = riderNumber(seat, `${name}Seconds`);
  return (
    <p class="badge minor" hidden={useComputed(() => seconds.value === 0)}>
      <Icon name={name} /> <b>{seconds}</b>
    </p>
  );
}

/** A new key plays the stamping again with each step. */
function Price({ seat }: { seat: number }) {
  const price = riderNumber(seat, 'price').value;
  if (price < 2) return null;
  return (
    <p class="badge minor">
      <Icon name="jar" />
      <b key={price} class="brine-price" data-heat={Math.min(price, 5)}>
        ×{price}
      </b>
    </p>
  );
}

/** Nobody runs out of tears in a Showdown, so only a Posse's are shown. */
export function RiderHud({ seat, member, tears }: { seat: number; member: Member; tears: boolean }) {
  const names = RIDER_HUD[seat];
  // Whoever just holds the buttons has no streak to spoil, and is not nagged.
  const noMisses = useComputed(() => {
    const misses = riderNumber(seat, 'misses').value;
    return misses === 0 || (misses > SPARE_MISSES && riderNumber(seat, 'price').value === 1);
  });
  return (
    <div class="own">
      <p class="badge minor rider">
        <Portrait {...member} />
        <span>
          <span class="row">
            <Pips name="towing" source={names?.towing} label="ropes in use" icon="pickle" of={ROPES} />
            <Pips name="shells" source={names?.shells} label="shells" icon="shell" of={SHELLS} />
          </span>
          {tears ? (
            <Pips name="tears" source={names?.tears} label="tears" icon="tear" of={MAX_TEARS} />
          ) : (
            <RiderBounty seat={seat} />
          )}
        </span>
      </p>
      <Price seat={seat} />
      <p class="badge minor" hidden={noMisses}>
        <Pips name="misses" source={names?.misses} label="misses" icon="miss" of={SPARE_MISSES + 1} />
        <small aria-hidden="true">misses</small>
      </p>
      <Timer seat={seat} name="tank" />
      <Timer seat={seat} name="sauce" />
      <Timetable />
    </div>
  );
}

/** Rides round the pane's edge toward what matters most: a fallen friend, gold, or a rider out of sight. */
export function Pointer({ seat, lineup }: { seat: number; lineup: Lineup }) {
  const target = riderNumber(seat, 'pointsAt').value;
  const other = lineup.members[target];
  const angle = (riderNumber(seat, 'pointer').value * 2 * Math.PI) / POINTER_STEPS;
  if (target === POINTS_AT.nothing) return null;
  const place = `left: ${50 + Math.sin(angle) * 32}%; top: ${61 - Math.cos(angle) * 18}%; --turn: ${angle}rad`;
  return (
    <span class="pointer" style={place} role="img" aria-label={`Toward ${other ? nameOf(other) : 'the gold'}`}>
      {other ? <Portrait {...other} /> : <Icon name="dill" class="portrait" />}
    </span>
  );
}
