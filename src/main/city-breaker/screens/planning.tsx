import { nameOf } from '../../../shared/city-breaker/places';
import {
  HEIGHTS,
  MISSIONS,
  type Plan,
  ROLE_IDS,
  ROLES,
  type Role,
  STORES,
  TIMES,
  WAYPOINTS,
  type Waypoint,
} from '../../../shared/city-breaker/plan';
import type { PlanView } from '../../../shared/city-breaker/views';
import { percent, range } from '../../../shared/city-breaker/wording';
import { KeyCap } from '../../runtime/ui/key-cap';
import { Button, Primary, Screen } from '../../runtime/ui/screen';
import { commands } from '../arcade';
import { MAP_ACTIONS } from '../bindings';
import { Lesson } from '../parts/lessons';
import { MapWindow } from '../parts/map-window';
import { Choice, Figure, Heading, MenuButton, Panel, TargetPicker } from '../parts/panel';
import { StatusBar } from '../parts/status-bar';

const HINTS: Record<Plan['time' | 'height' | 'store'], string> = {
  dawn: 'fair aim, some fighters',
  day: 'best aim, every fighter up',
  dusk: 'fair aim, searchlights',
  night: 'poor aim, few fighters',
  low: 'accurate; flak and hills',
  med: 'in missile reach',
  high: 'above the flak; scatters',
  fab250: 'many, light',
  fab500: 'for works and docks',
  fab1500: 'for bridges, mills, power',
  incendiary: 'burns fuel, and homes',
  guided: 'one each, steered down',
};

function Stepper({ role, plan, ready }: { role: Role; plan: Plan; ready: number }) {
  const sent = plan.aircraft[role];
  const send = (number: number) =>
    number >= 0 && number <= ready && commands.amend({ aircraft: { ...plan.aircraft, [role]: number } });
  return (
    <div class="stepper">
      <span>{ROLES[role]}</span>
      <Button aria-label={`Fewer ${ROLES[role]}`} onClick={() => send(sent - 1)}>
        −
      </Button>
      <b>
        {sent}
        <small>/{ready}</small>
      </b>
      <Button aria-label={`More ${ROLES[role]}`} onClick={() => send(sent + 1)}>
        +
      </Button>
    </div>
  );
}

function RouteKeys({ routeKm, held }: PlanView) {
  const hold = (waypoint: Waypoint) => commands.holdWaypoint(waypoint === held ? undefined : waypoint);
  return (
    <>
      <Heading aside={`${routeKm} km`}>Route</Heading>
      <Choice label="Waypoint to move" options={WAYPOINTS} value={held} onChoose={hold} />
      <p class="note">
        Drag a waypoint, or choose one and move it with <KeyCap action="panUp" /> <KeyCap action="panLeft" />{' '}
        <KeyCap action="panDown" /> <KeyCap action="panRight" />.
      </p>
    </>
  );
}

function Options(view: PlanView) {
  const { plan, briefing } = view;
  const strike = plan.mission === 'strike';
  return (
    <>
      <TargetPicker target={plan.target} onPick={(target) => commands.amend({ target })} />
      <Heading aside={HINTS[plan.time]}>Time</Heading>
      <Choice label="Time" options={TIMES} value={plan.time} onChoose={(time) => commands.amend({ time })} />
      <Heading aside={HINTS[plan.height]}>Height</Heading>
      <Choice label="Height" options={HEIGHTS} value={plan.height} onChoose={(height) => commands.amend({ height })} />
      {strike && (
        <>
          <Heading aside={HINTS[plan.store]}>Bombs</Heading>
          <Choice label="Bombs" options={STORES} value={plan.store} onChoose={(store) => commands.amend({ store })} />
          <Heading aside={`fatigue ${percent(briefing.fatigue)}`}>Package</Heading>
          {ROLE_IDS.map(
            (role) => role !== 'recon' && <Stepper key={role} role={role} plan={plan} ready={briefing.ready[role]} />,
          )}
        </>
      )}
      <RouteKeys {...view} />
    </>
  );
}

function Outlook({ plan, problem, estimate, briefing }: PlanView) {
  return (
    <div class="outlook figures" role="status">
      {problem && <p class="alarm">⚠ {problem}</p>}
      {estimate && (
        <>
          {plan.mission === 'strike' ? (
            <Figure label="Damage" tone="amber">
              {range(estimate.damage, percent)}
            </Figure>
          ) : (
            <Figure label="Cloud">{percent(briefing.forecast[0]?.cloud ?? 0)}</Figure>
          )}
          <Figure label="Our losses">{range(estimate.losses)}</Figure>
          <Figure label="Civilian dead" tone="red">
            {range(estimate.deaths)}
          </Figure>
        </>
      )}
    </div>
  );
}

export function Planning(view: PlanView) {
  const { day, toll, plan, advice, problem } = view;
  const resting = plan.mission === 'rest';
  return (
    <Screen name="plan" class="desk" actions={MAP_ACTIONS} onBack={() => commands.closePlan()}>
      <StatusBar day={day} toll={toll}>
        <MenuButton />
      </StatusBar>
      <MapWindow>
        <Lesson screen="plan" day={day} />
      </MapWindow>
      <Panel label={`Plan for ${nameOf(plan.target)}`}>
        <Lesson screen="plan" day={day} />
        <Choice
          label="Mission"
          options={MISSIONS}
          value={plan.mission}
          onChoose={(mission) => commands.amend({ mission })}
        />
        <p class="note">Staff: {advice}</p>
        {resting ? (
          <p class="note">Nobody flies. Crews rest, aircraft are mended, and so is the city.</p>
        ) : (
          <Options {...view} />
        )}
        <Button onClick={() => commands.restoreProposal()}>Restore the staff’s plan</Button>
      </Panel>
      <footer class="orders">
        <Outlook {...view} />
        <Button class="back" aria-label="Back to HQ" onClick={() => commands.closePlan()}>
          ←
        </Button>
        {!resting && (
          <Button class="command" data-action="fly" disabled={Boolean(problem)} onClick={() => commands.launch('air')}>
            Fly it
          </Button>
        )}
        <Primary
          data-action={resting ? 'rest' : 'bunker'}
          disabled={Boolean(problem)}
          onClick={() => commands.launch('bunker')}
        >
          {resting ? 'Stand down' : 'Bunker'}
        </Primary>
      </footer>
    </Screen>
  );
}
