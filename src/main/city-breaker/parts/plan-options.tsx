import { TRAITS } from '../../../shared/city-breaker/people';
import {
  HEIGHTS,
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
import { percent, riskWord } from '../../../shared/city-breaker/wording';
import { KeyCap } from '../../runtime/ui/key-cap';
import { Button } from '../../runtime/ui/screen';
import { commands } from '../arcade';
import { Choice, Heading } from './panel';

const HINTS: Record<Plan['time' | 'height' | 'store'], string> = {
  dawn: 'fair aim, some fighters',
  day: 'best aim, every fighter up',
  dusk: 'fair aim, searchlights',
  night: 'poor aim, few fighters',
  low: 'accurate; flak and hills',
  med: 'in missile reach',
  high: 'less flak; scatters',
  fab250: 'many, light',
  fab500: 'for works and docks',
  fab1500: 'for bridges, mills, power',
  incendiary: 'burns fuel, and homes',
  guided: 'one each, steered down',
};

function Stepper({ role, sent, ready }: { role: Role; sent: number; ready: number }) {
  return (
    <div class="stepper" data-repeats>
      <span>{ROLES[role]}</span>
      <Button aria-label={`Fewer ${ROLES[role]}`} onClick={() => commands.addAircraft(role, -1)}>
        −
      </Button>
      <b>
        {sent}
        <small>/{ready}</small>
      </b>
      <Button aria-label={`More ${ROLES[role]}`} onClick={() => commands.addAircraft(role, 1)}>
        +
      </Button>
    </div>
  );
}

function LeaderChoice({ plan, briefing }: PlanView) {
  const fit = briefing.leaders.filter((one) => one.fit);
  if (fit.length === 0 || plan.aircraft.heavy === 0) return <Heading aside="none flies today">Leader</Heading>;
  const chosen = fit.find(({ crew }) => crew === plan.leader);
  return (
    <>
      <Heading aside={chosen && TRAITS[chosen.trait].effect}>Leader</Heading>
      <fieldset class="choice" aria-label="Leader">
        {fit.map(({ crew, trait, fatigue }) => (
          <Button
            key={crew}
            class="leader"
            aria-pressed={crew === plan.leader}
            onClick={() => commands.amend({ leader: crew })}
          >
            {crew.split(' ').at(-1)}
            <small>{TRAITS[trait].name}</small>
            <small>tired {percent(fatigue)}</small>
          </Button>
        ))}
      </fieldset>
    </>
  );
}

export function FlightOptions({ plan, briefing, routeKm, risk, held }: PlanView) {
  const hold = (waypoint: Waypoint) => commands.holdWaypoint(waypoint === held ? undefined : waypoint);
  return (
    <>
      <Heading aside={HINTS[plan.time]}>Time</Heading>
      <Choice label="Time" options={TIMES} value={plan.time} onChoose={(time) => commands.amend({ time })} />
      <Heading aside={`${HINTS[plan.height]}; cloud ${percent(briefing.forecast[0]?.cloud ?? 0)}`}>Height</Heading>
      <Choice label="Height" options={HEIGHTS} value={plan.height} onChoose={(height) => commands.amend({ height })} />
      <Heading aside={`${routeKm} km, risk ${risk.toFixed(1)}: ${riskWord(risk)}`}>Route</Heading>
      <p class="note">
        Drag the waypoints. Red haze is flak, and rings are missiles. Risk is the aircraft that they would cost a full
        package.
      </p>
      <div class="part not-touch">
        <Choice label="Waypoint to move" options={WAYPOINTS} value={held} onChoose={hold} />
        <p class="note">
          Or choose one and move it with <KeyCap action="panUp" /> <KeyCap action="panLeft" />{' '}
          <KeyCap action="panDown" /> <KeyCap action="panRight" />.
        </p>
      </div>
    </>
  );
}

export function ForceOptions(view: PlanView) {
  const { plan, briefing } = view;
  return (
    <>
      <Heading aside={HINTS[plan.store]}>Bombs</Heading>
      <Choice
        label="Bombs"
        class="bombs"
        options={STORES}
        value={plan.store}
        onChoose={(store) => commands.amend({ store })}
      />
      <LeaderChoice {...view} />
      <Heading aside={`fatigue ${percent(briefing.fatigue)}`}>Package</Heading>
      {ROLE_IDS.filter((role) => role !== 'recon').map((role) => (
        <Stepper key={role} role={role} sent={plan.aircraft[role]} ready={briefing.ready[role]} />
      ))}
    </>
  );
}
