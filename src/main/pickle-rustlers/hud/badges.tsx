import { useComputed } from '@preact/signals';
import { MEDALS, medalBounties } from '../../../shared/pickle-rustlers/medals';
import { EVENING_TEARS, SHELLS } from '../../../shared/pickle-rustlers/protocol';
import { MAX_TEARS, type Pace } from '../../../shared/pickle-rustlers/save';
import { arcade } from '../arcade';
import { Icon } from '../art/icons';
import { Medal } from '../art/medal';
import { dollars } from '../figures';
import { Pips } from './pips';

const { hud } = arcade;
const TRAIN_WARNING_SECONDS = 3;

export function Quota({ quota }: { quota: number }) {
  return (
    <p class="badge quota">
      <Icon name="jar" />
      <b>
        <span data-hud="delivered">{hud.delivered}</span>/{quota}
      </b>
      <small class="dills" title="A golden dill counts three" hidden={useComputed(() => hud.golden.value === 0)}>
        <Icon name="dill" />
        =3
      </small>
    </p>
  );
}

/** Takes the quota's place once the day is won: what is left to ride for. */
export function NextMedal({ day, pace }: { day: number; pace: Pace }) {
  const earned = hud.dayBounty.value;
  const needed = medalBounties(day, pace);
  const next = needed.findIndex((bounty) => bounty > earned);
  const medal = MEDALS[next < 0 ? needed.length : next + 1] ?? 'none';
  return (
    <p class="badge quota" data-hud="medal">
      {medal === 'none' ? <Icon name="jar" /> : <Medal medal={medal} />}
      {next < 0 ? (
        <b>{medal === 'none' ? 'Won' : 'Gold!'}</b>
      ) : (
        <span class="to-go">
          {dollars((needed[next] ?? 0) - earned)} <small>to {medal}</small>
        </span>
      )}
    </p>
  );
}

export function Tears() {
  return (
    <p class="badge minor">
      <Pips name="tears" icon="tear" of={hud.won.value ? EVENING_TEARS : MAX_TEARS} label="tears" />
    </p>
  );
}

export function Shells() {
  return (
    <p class="badge minor" hidden={useComputed(() => hud.tankSeconds.value > 0)}>
      <Pips name="shells" icon="shell" of={SHELLS} label="shells" />
    </p>
  );
}

export function Bounty() {
  return (
    <p class="badge bounty">
      <b data-hud="bounty">{useComputed(() => dollars(hud.bounty.value))}</b>
    </p>
  );
}

export function Timer({ name, label }: { name: 'tank' | 'sauce'; label: string }) {
  const seconds = hud[`${name}Seconds`];
  return (
    <p class="badge minor timer" hidden={useComputed(() => seconds.value === 0)}>
      <Icon name={name} />
      <small>{label}</small> <b data-hud={name}>{seconds}</b>
    </p>
  );
}

export function Timetable() {
  const seconds = hud.trainSeconds;
  return (
    <p
      class="badge minor timer"
      hidden={useComputed(() => seconds.value < 0)}
      data-late={useComputed(() => seconds.value <= TRAIN_WARNING_SECONDS)}
    >
      <Icon name="train" />
      <small>{useComputed(() => (seconds.value > 0 ? 'Train in' : 'Train'))}</small>
      <b data-hud="train">{useComputed(() => seconds.value || 'now!')}</b>
    </p>
  );
}

export function KingBar({ layers }: { layers: number }) {
  return (
    <p class="badge minor king" hidden={useComputed(() => hud.kingLayers.value === 0)}>
      <Icon name="crown" />
      <progress aria-label="The Onion King’s layers" max={layers} value={hud.kingLayers} />
      <b data-hud="king">{hud.kingLayers}</b>
    </p>
  );
}
