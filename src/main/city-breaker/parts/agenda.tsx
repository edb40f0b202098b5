import { LINKS, nameOf, type TargetId } from '../../../shared/city-breaker/places';
import type { Briefing } from '../../../shared/city-breaker/views';
import { percent, plural, range } from '../../../shared/city-breaker/wording';
import { commands } from '../arcade';
import { Figure } from './panel';

/** Where the war stands, in the figures that decide it. */
export function Gauges({ deliveries, goal, daysBelow, daysToHold, output, depotDays, standing, warning }: Briefing) {
  return (
    <>
      <div class="figures">
        <Figure label="Deliveries" tone={daysBelow ? 'green' : 'amber'}>
          {percent(deliveries.at(-1) ?? 1)}
          <small>goal {percent(goal)}</small>
        </Figure>
        <Figure label="Output">
          {range(output, percent)}
          <small>still made</small>
        </Figure>
        <Figure label="Depots">
          {depotDays} d<small>in store</small>
        </Figure>
        <Figure label="Standing" tone={warning ? 'red' : ''}>
          {standing}
          <small>of 100</small>
        </Figure>
      </div>
      {daysBelow > 0 && (
        <p class="green">
          Held {'■'.repeat(daysBelow)}
          {'□'.repeat(Math.max(0, daysToHold - daysBelow))} {daysBelow} of {daysToHold} days
        </p>
      )}
    </>
  );
}

function Deadline({ target, daysLeft, children }: { target: TargetId; daysLeft: number; children: string }) {
  return (
    <button type="button" class="deadline" data-deadline={target} onClick={() => commands.select(target)}>
      <span>{children}</span> <b>{daysLeft === 1 ? 'Last day' : plural(daysLeft, 'day')}</b>
    </button>
  );
}

function offensiveNews({ day, offensive, goal }: Briefing): string | undefined {
  if (!offensive.announced) return undefined;
  if (day < offensive.day) return `His offensive opens in ${plural(offensive.day - day, 'day')}.`;
  const retreat =
    offensive.groundLostKm > 0 ? `Our front has fallen back ${offensive.groundLostKm} km` : 'Our front holds';
  return `Offensive, day ${day - offensive.day + 1}. ${retreat}, and gives way while deliveries are over ${percent(goal)}.`;
}

/** What will not wait: warnings, the offensive, orders and the enemy's projects. Pressing one finds it on the map. */
export function Agenda(briefing: Briefing) {
  const { day, warning, directive, projects } = briefing;
  const offensive = offensiveNews(briefing);
  return (
    <>
      {warning && <p class="alarm">⚠ {warning}</p>}
      {offensive && <p class="alarm">{offensive}</p>}
      {directive && (
        <Deadline target={directive.target} daysLeft={directive.by - day + 1}>
          {`Directive: strike the ${nameOf(directive.target)}`}
        </Deadline>
      )}
      {projects.map(({ kind, link, due }) => (
        <Deadline key={kind} target={kind} daysLeft={due - day + 1}>
          {`Building: ${nameOf(kind)}${link ? ` (${LINKS[link]})` : ''}`}
        </Deadline>
      ))}
    </>
  );
}
