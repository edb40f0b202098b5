import { LINK_IDS, LINKS, nameOf } from '../../../shared/city-breaker/places';
import type { Briefing, View } from '../../../shared/city-breaker/views';
import { percent, plural } from '../../../shared/city-breaker/wording';
import { Button, Primary, Screen } from '../../runtime/ui/screen';
import { commands } from '../arcade';
import { MAP_ACTIONS } from '../bindings';
import { Chart } from '../parts/chart';
import { Forecast, Links, SiteCard } from '../parts/intelligence';
import { Lesson } from '../parts/lessons';
import { MapWindow } from '../parts/map-window';
import { Heading, MenuButton, Panel, TargetPicker } from '../parts/panel';
import { StatusBar } from '../parts/status-bar';
import { Wing } from '../parts/wing';

/** Deliveries stay high for days after a good raid, and the commander should know why. */
function hiddenCuts({ links, deliveries }: Briefing): string[] {
  const cut = (deliveries.at(-1) ?? 1) > 0.8 ? LINK_IDS.filter((link) => links[link].working < 0.6) : [];
  return cut.map(
    (link) =>
      `${LINKS[link]}: the city is living on its stockpiles, about ${plural(links[link].reserveDays, 'day')} of them.`,
  );
}

export function Headquarters({ day, toll, briefing, selected }: Extract<View, { screen: 'hq' }>) {
  const { deliveries, goal, lastDay, daysBelow, daysToHold, standing, warning, directive, news } = briefing;
  return (
    <Screen name="hq" class="desk" actions={MAP_ACTIONS} onBack={() => commands.select(undefined)}>
      <StatusBar day={day} toll={toll}>
        <MenuButton />
      </StatusBar>
      <MapWindow>
        <Lesson screen="hq" day={day} />
      </MapWindow>
      {selected && (
        <div class="card">
          <Heading
            aside={
              <Button aria-label="Clear selection" onClick={() => commands.select(undefined)}>
                ×
              </Button>
            }
          >
            {nameOf(selected)}
          </Heading>
          <SiteCard briefing={briefing} target={selected} />
        </div>
      )}
      <Panel label="Situation">
        <Lesson screen="hq" day={day} />
        {warning && <p class="alarm">⚠ {warning}</p>}
        <Heading aside={`${lastDay - day + 1} days left`}>
          Deliveries <b class={daysBelow ? 'green' : 'amber'}>{percent(deliveries.at(-1) ?? 1)}</b>
        </Heading>
        <Chart deliveries={deliveries} goal={goal} lastDay={lastDay} />
        <p class="tally">
          <span class={daysBelow ? 'green' : ''}>
            Held {'■'.repeat(daysBelow)}
            {'□'.repeat(Math.max(0, daysToHold - daysBelow))}
          </span>
          <span class={warning ? 'red' : ''}>Standing {standing}</span>
        </p>
        <ul class="news">
          {directive && (
            <li class="amber">
              Directive: strike the {nameOf(directive.target)} by day {directive.by}.
            </li>
          )}
          {[...news, ...hiddenCuts(briefing)].map((item) => (
            <li key={item}>{item}</li>
          ))}
        </ul>
        <Links briefing={briefing} selected={selected} onPick={commands.select} />
        <Heading aside="cloud and wind">Forecast</Heading>
        <Forecast {...briefing} />
        <Wing {...briefing} />
      </Panel>
      <footer class="orders">
        <TargetPicker target={undefined} onPick={commands.select} />
        <Primary onClick={() => commands.openPlan()}>{selected ? 'Plan this raid' : 'Plan the day'}</Primary>
      </footer>
    </Screen>
  );
}
