import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isSite } from '../../../shared/city-breaker/places';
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
  const name = TOUCH_NAMES[action];
  // Only the station whose turn it is renders again when the call changes.
  const wanted = useComputed(() => {
    const [, , ...actions] = currentCall();
    return actions.some((one) => TOUCH_NAMES[one] === name);
  });
  return (
    <ActionButton action={action} class={wanted.value ? 'wanted' : ''}>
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
    <div class="stations">
      <Station action="doors">{hud.doors.value ? 'open' : 'shut'}</Station>
      <Station action="mode">{RELEASE_MODES[hud.mode.value]}</Station>
      <Station action="mark">{hud.flares}</Station>
      <Station action="turret">{hud.heat.value === 10 ? 'jam' : `${hud.heat.value * 10}°`}</Station>
      <Station action="fix">crew</Station>
      <Station action="formation">{FORMATIONS[hud.formation.value]}</Station>
    </div>
  );
}

function Triggers() {
  return (
    <div class="triggers">
      <Station action="chaff">{hud.chaff}</Station>
      <Station action="atoll">{hud.atolls} left</Station>
      <Station action="fire">{hud.doors.value ? hud.bombs : 'guns'}</Station>
    </div>
  );
}

function Switches() {
  return (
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
      <ActionButton action="handOver" class={hud.auto.value ? 'wanted' : ''}>
        AI <KeyCap action="handOver" />
      </ActionButton>
    </div>
  );
}

function Gauges({ target, mission }: RaidView) {
  return (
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
      <Figure label="Wing">
        {hud.aircraft}/{hud.sent}
      </Figure>
      {/* Bombs on homes are never counted as hits. */}
      {mission === 'strike' && isSite(target) && <Figure label="Hits">{hud.hits}</Figure>}
    </div>
  );
}

export function Cockpit(view: RaidView) {
  const { day, toll, practice, radio } = view;
  const [legend, setLegend] = useState(false);
  useEffect(
    () =>
      arcade.onAction((action) => {
        if (action === 'legend') setLegend(true);
      }),
    [],
  );
  return (
    <Screen kind="play" class="cockpit">
      <div class="overhead">
        <StatusBar day={day} toll={toll} practice={practice} live />
        <Switches />
      </div>
      <div class="windscreen">
        <MapWindow still />
        <Gauges {...view} />
        <ol class="radio">
          {radio.slice(-RADIO_LINES).map(({ second, text }) => (
            <li key={second + text}>{text}</li>
          ))}
        </ol>
        <CrewCall />
        {hud.auto.value === 1 && (
          <Primary class="skip" onClick={() => commands.skip()}>
            Skip
          </Primary>
        )}
      </div>
      <div class="hands">
        <Stick />
        <div class="throttle">
          <Station action="slower" />
          <Station action="faster" />
        </div>
        <Stations />
        <Triggers />
      </div>
      {legend && <Legend onClose={() => setLegend(false)} />}
    </Screen>
  );
}
