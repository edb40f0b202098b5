import { useComputed } from '@preact/signals';
import { ROPES, SHELLS } from '../../../shared/pickle-rustlers/protocol';
import { MAX_TEARS } from '../../../shared/pickle-rustlers/save';
import { arcade } from '../arcade';
import { Icon, type IconName } from '../art/icons';
import { dollars } from '../figures';

const { hud } = arcade;
const HURRY_SECONDS = 10;

/** A row of icons of which the first `count` are filled. The styles read `data-count`, so nothing is redrawn. */
function Pips({
  name,
  icon,
  of,
  label,
}: {
  name: 'tears' | 'shells' | 'towing';
  icon: IconName;
  of: number;
  label: string;
}) {
  const spoken = useComputed(() => `${hud[name].value} of ${of} ${label}`);
  return (
    <span class={`pips ${name}`} role="img" aria-label={spoken} data-hud={name} data-count={hud[name]}>
      {Array.from({ length: of }, (_, index) => (
        <Icon key={index} name={icon} />
      ))}
    </span>
  );
}

export function Quota({ quota }: { quota: number }) {
  return (
    <p class="badge quota">
      <Icon name="jar" />
      <b>
        <span data-hud="delivered">{hud.delivered}</span>/{quota}
      </b>
      <Pips name="towing" icon="pickle" of={ROPES} label="ropes in use" />
    </p>
  );
}

export function Tears() {
  return (
    <p class="badge minor">
      <Pips name="tears" icon="tear" of={MAX_TEARS} label="tears" />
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
    <p class="badge">
      <b data-hud="bounty">{useComputed(() => dollars(hud.bounty.value))}</b>
    </p>
  );
}

export function SunClock({ day }: { day: number }) {
  const turn = useComputed(() => `rotate(${hud.dusk.value * 170 - 85})`);
  const late = useComputed(() => hud.daylight.value <= HURRY_SECONDS);
  return (
    <p class="badge clock" data-late={late}>
      <svg viewBox="-30 -30 60 31" aria-hidden="true">
        <path d="M-23 0a23 23 0 0 1 46 0" fill="none" stroke="#96602e" stroke-width="2" stroke-dasharray="3 3" />
        <circle cy="-23" r="5.5" fill="#ffb61a" stroke="#3a1d12" stroke-width="1.5" transform={turn} />
      </svg>
      <b data-hud="daylight">{hud.daylight}</b>
      <small>Day {day}</small>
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

export function KingBar({ layers }: { layers: number }) {
  return (
    <p class="badge minor king" hidden={useComputed(() => hud.kingLayers.value === 0)}>
      <Icon name="crown" />
      <progress aria-label="The Onion King’s layers" max={layers} value={hud.kingLayers} />
      <b data-hud="king">{hud.kingLayers}</b>
    </p>
  );
}
