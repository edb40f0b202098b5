import { type ReadonlySignal, useComputed } from '@preact/signals';
import { ROPES, SHELLS } from '../../../shared/pickle-rustlers/protocol';
import { MAX_TEARS } from '../../../shared/pickle-rustlers/save';
import type { Lineup } from '../../../shared/pickle-rustlers/together/lineup';
import {
  POINTER_STEPS,
  POINTS_AT,
  RIDER_HUD,
  type RiderNumber,
} from '../../../shared/pickle-rustlers/together/protocol';
import { arcade } from '../arcade';
import { Icon, type IconName } from '../art/icons';
import { dollars } from '../figures';
import { nameOf, Portrait } from './portrait';

export function riderNumber(seat: number, name: RiderNumber): ReadonlySignal<number> {
  return arcade.hud[RIDER_HUD[seat]?.[name] ?? 'count'];
}

export function RiderBounty({ seat }: { seat: number }) {
  return <b data-hud={`bounty${seat}`}>{useComputed(() => dollars(riderNumber(seat, 'bounty').value))}</b>;
}

function Pips({ seat, name, icon, of }: { seat: number; name: RiderNumber; icon: IconName; of: number }) {
  const count = riderNumber(seat, name);
  const spoken = useComputed(() => `${count.value} of ${of} ${icon}s`);
  return (
    <span class={`pips ${name}`} role="img" aria-label={spoken} data-hud={name + seat} data-count={count}>
      {Array.from({ length: of }, (_, index) => (
        <Icon key={index} name={icon} />
      ))}
    </span>
  );
}

function Timer({ seat, name }: { seat: number; name: 'tank' | 'sauce' }) {
  const seconds = riderNumber(seat, `${name}Seconds`);
  return (
    <p class="badge minor" hidden={useComputed(() => seconds.value === 0)}>
      <Icon name={name} /> <b>{seconds}</b>
    </p>
  );
}

/** Nobody runs out of tears in a Showdown, so only a Posse's are shown. */
export function RiderHud({ seat, lineup, tears }: { seat: number; lineup: Lineup; tears: boolean }) {
  const member = lineup.members[seat];
  const price = riderNumber(seat, 'price');
  const plain = useComputed(() => price.value < 2);
  if (!member) return null;
  return (
    <div class="own">
      <p class="badge minor rider">
        <Portrait {...member} />
        <span>
          <RiderBounty seat={seat} />
          <span class="row">
            <Pips seat={seat} name="towing" icon="pickle" of={ROPES} />
            <Pips seat={seat} name="shells" icon="shell" of={SHELLS} />
          </span>
        </span>
        <b class="price" hidden={plain}>
          ×{price}
        </b>
      </p>
      {tears && (
        <p class="badge minor">
          <Pips seat={seat} name="tears" icon="tear" of={MAX_TEARS} />
        </p>
      )}
      <Timer seat={seat} name="tank" />
      <Timer seat={seat} name="sauce" />
    </div>
  );
}

/** Rides round the pane's edge toward what matters most: a fallen friend, the pickles, or a rider out of sight. */
export function Pointer({ seat, lineup }: { seat: number; lineup: Lineup }) {
  const target = riderNumber(seat, 'pointsAt').value;
  const other = lineup.members[target];
  const angle = (riderNumber(seat, 'pointer').value * 2 * Math.PI) / POINTER_STEPS;
  if (target === POINTS_AT.nothing) return null;
  const place = `left: ${50 + Math.sin(angle) * 41}%; top: ${58 - Math.cos(angle) * 20}%; --turn: ${angle}rad`;
  return (
    <span class="pointer" style={place} role="img" aria-label={`Toward ${other ? nameOf(other) : 'the pickles'}`}>
      {other ? <Portrait {...other} /> : <Icon name="pickle" class="portrait" />}
    </span>
  );
}
