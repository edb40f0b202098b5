import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Action } from '../../../shared/city-breaker/protocol';
import type { RaidView } from '../../../shared/city-breaker/raid-view';
import { FORMATIONS, RELEASE_MODES } from '../../../shared/city-breaker/sortie';
import { KeyCap } from '../../runtime/ui/key-cap';
import { Primary, Screen } from '../../runtime/ui/screen';
import { ActionButton, Stick } from '../../runtime/ui/touch';
import { arcade, commands, hud } from '../arcade';
import { CrewCall, currentCall, TOUCH_NAMES } from '../parts/crew-call';
import { Legend } from '../parts/legend';
import { MapWindow } from '../parts/map-window';
import { Figure } from '../parts/panel';
import { StatusBar } from '../parts/status-bar';

const RADIO_LINES = 3;

/** A button for a finger, and a readout with its key for everyone else. It lights up when the crew calls for it. */
function Station({ action, children }: { action: Action; children?: ComponentChildren }) {
  const [, , ...wanted] = currentCall();
  const name = TOUCH_NAMES[action];
  return (
    <ActionButton action={action} class={wanted.some((one) => TOUCH_NAMES[one] === name) ? 'wanted' : ''}>
      <span>
        {name} <KeyCap action={action} />
      </span>
      <small>{children}</small>
    </ActionButton>
  );
}

function Gauge({
  label,
  value,
  unit,
  low,
}: {
  label: string;
  value: ReadonlySignal<number>;
  unit: string;
  low: number;
}) {
  return (
    <Figure label={label} tone={value.value < low ? 'red' : ''}>
      {value}
      {unit}
    </Figure>
  );
}

function Stations() {
  return (
    <>
      <div class="stations">
        <Station action="doors">{hud.doors.value ? 'open' : 'shut'}</Station>
        <Station action="mode">{RELEASE_MODES[hud.mode.value]}</Station>
        <Station action="mark">{hud.flares}</Station>
        <Station action="turret">{hud.heat.value === 10 ? 'jam' : `${hud.heat.value * 10}°`}</Station>
        <Station action="fix">crew</Station>
        <Station action="formation">{FORMATIONS[hud.formation.value]}</Station>
      </div>
      <div class="throttle">
        <Station action="slower" />
        <Station action="faster" />
      </div>
      <div class="triggers">
        <Station action="chaff">{hud.chaff}</Station>
        <Station action="atoll">{hud.atolls} Atoll</Station>
        <Station action="fire">{hud.doors.value ? `${hud.bombs.value} bombs` : 'guns'}</Station>
      </div>
    </>
  );
}

export function Cockpit({ day, toll, practice, radio }: RaidView) {
  const [legend, setLegend] = useState(false);
  useEffect(() => arcade.onAction((action) => action === 'legend' && setLegend(true)), []);
  const auto = hud.auto.value === 1;
  return (
    <Screen kind="play" class="cockpit">
      <MapWindow still />
      <StatusBar day={day} toll={toll} practice={practice} live />
      <div class="switches">
        <ActionButton action="time">
          ×{hud.timeScale} <KeyCap action="time" />
        </ActionButton>
        <ActionButton action="map">
          MAP <KeyCap action="map" />
        </ActionButton>
        <ActionButton action="legend" label="Legend">
          ? <KeyCap action="legend" />
        </ActionButton>
        <ActionButton action="pause" label="Pause">
          ‖ <KeyCap action="pause" />
        </ActionButton>
        <ActionButton action="handOver" class={auto ? 'wanted' : ''}>
          AI <KeyCap action="handOver" />
        </ActionButton>
      </div>
      <div class="gauges">
        <Gauge label="Height" value={hud.clearance} unit=" m" low={250} />
        <Figure label="km/h">
          {hud.speed}
          <span class="throttle-keys">
            <KeyCap action="slower" /> <KeyCap action="faster" />
          </span>
        </Figure>
        <Gauge label="Fuel" value={hud.fuel} unit="%" low={20} />
        <Gauge label="Hull" value={hud.hull} unit="%" low={50} />
        <Figure label="Aircraft">
          {hud.aircraft}/{hud.sent}
        </Figure>
        <Gauge label="Hits" value={hud.hits} unit="" low={0} />
      </div>
      <CrewCall />
      <ol class="radio">
        {radio.slice(-RADIO_LINES).map(({ second, text }) => (
          <li key={second + text}>{text}</li>
        ))}
      </ol>
      <Stick />
      <Stations />
      {auto && (
        <Primary class="skip" onClick={() => commands.skip()}>
          Skip
        </Primary>
      )}
      {legend && <Legend onClose={() => setLegend(false)} />}
    </Screen>
  );
}
