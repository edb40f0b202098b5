import { nameOf, type TargetId } from '../../../shared/city-breaker/places';
import { HEIGHTS, MISSIONS, type Plan, STORES, TIMES } from '../../../shared/city-breaker/plan';
import type { PlanView } from '../../../shared/city-breaker/views';
import { percent, plural, range } from '../../../shared/city-breaker/wording';
import { Button, Primary, Screen } from '../../runtime/ui/screen';
import { commands } from '../arcade';
import { MAP_ACTIONS } from '../bindings';
import { Forecast } from '../parts/intelligence';
import { Lesson } from '../parts/lessons';
import { MapWindow } from '../parts/map-window';
import { Choice, Figure, Heading, MenuButton, Panel, TargetPicker } from '../parts/panel';
import { FlightOptions, ForceOptions } from '../parts/plan-options';
import { StatusBar } from '../parts/status-bar';
import { useTabs } from '../parts/tabs';

const TABS: Record<Plan['mission'], Record<string, string>> = {
  strike: { target: 'Target', flight: 'Flight', force: 'Force' },
  recon: { target: 'Target', flight: 'Flight' },
  rest: { target: 'Orders' },
};

/** What the other tabs hold, so that a phone shows the whole plan before it is launched. */
function summaryOf({ mission, time, height, store, aircraft }: Plan): string {
  const flight = `${TIMES[time]} · ${HEIGHTS[height]}`;
  if (mission === 'recon') return flight;
  return `${flight} · ${plural(aircraft.heavy + aircraft.light, 'bomber')} · ${STORES[store]}`;
}

function Outlook({ plan, problem, cautions, estimate, briefing }: PlanView) {
  return (
    <div class="outlook" role="status">
      {(problem ? [problem] : cautions).map((text) => (
        <p key={text} class="alarm">
          ⚠ {text}
        </p>
      ))}
      {estimate && (
        <div class="figures">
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
        </div>
      )}
    </div>
  );
}

/** A tap on the map only asks, so that the target never changes unnoticed. */
function Retarget({ from, to }: { from: TargetId; to: TargetId }) {
  return (
    <Panel label="Change of target" class="card retarget">
      <Heading>{nameOf(to)}</Heading>
      <Button class="command" data-action="retarget" onClick={() => commands.amend({ target: to })}>
        Make it the target
      </Button>
      <Button onClick={() => commands.select(undefined)}>Keep {nameOf(from)}</Button>
    </Panel>
  );
}

export function Planning(view: PlanView) {
  const { day, toll, briefing, plan, advice, problem, selected } = view;
  const { mission } = plan;
  const resting = mission === 'rest';
  const { tabs, part } = useTabs(TABS[mission], 'target', selected !== undefined);
  const lesson = <Lesson topic={`plan ${mission}`} day={day} />;
  return (
    <Screen name="plan" class="desk plan" actions={MAP_ACTIONS} onBack={() => commands.closePlan()}>
      <StatusBar day={day} toll={toll}>
        <MenuButton />
      </StatusBar>
      <MapWindow note={lesson}>{tabs}</MapWindow>
      <Panel label={`Plan for ${nameOf(plan.target)}`}>
        {part(
          'target',
          <>
            {lesson}
            <Choice
              label="Mission"
              options={MISSIONS}
              value={mission}
              onChoose={(to) => commands.amend({ mission: to })}
            />
            {!resting && (
              <TargetPicker briefing={briefing} target={plan.target} onPick={(target) => commands.amend({ target })} />
            )}
            <div class="advice">
              <p class="note">Staff: {advice}</p>
              <Button onClick={() => commands.restoreProposal()}>Staff’s plan</Button>
            </div>
            <div class={resting ? 'part' : 'tabbed-only'}>
              {!resting && <p>{summaryOf(plan)}</p>}
              <Forecast {...briefing} />
            </div>
          </>,
        )}
        {!resting && part('flight', <FlightOptions {...view} />)}
        {mission === 'strike' && part('force', <ForceOptions {...view} />)}
      </Panel>
      {selected && !resting && <Retarget from={plan.target} to={selected} />}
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
