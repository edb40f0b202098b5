import { useState } from 'preact/hooks';
import type { Briefing, HqView } from '../../../shared/city-breaker/views';
import { plural } from '../../../shared/city-breaker/wording';
import { Primary, Screen } from '../../runtime/ui/screen';
import { commands } from '../arcade';
import { MAP_ACTIONS } from '../bindings';
import { Agenda, Gauges } from '../parts/agenda';
import { Chart } from '../parts/chart';
import { Forecast, Links, SupplyKey } from '../parts/intelligence';
import { Lesson } from '../parts/lessons';
import { MapWindow } from '../parts/map-window';
import { Heading, LastDebrief, MenuButton, News, Panel, TargetPicker } from '../parts/panel';
import { Requisitions } from '../parts/requisitions';
import { SiteCard } from '../parts/site-card';
import { StatusBar } from '../parts/status-bar';
import { useTabs } from '../parts/tabs';
import { Wing } from '../parts/wing';

const TABS = { today: 'Today', links: 'Links', wing: 'Wing' };

/** Deliveries stay high for days after a good raid, and the commander should know why. */
function explainGap({ output, deliveries }: Briefing): string[] {
  const isHidden = output[1] < (deliveries.at(-1) ?? 1) - 0.1;
  return isHidden ? ['The depots make up for lost output. Deliveries will sink to it as they empty.'] : [];
}

function nextStep({ briefing, selected, hasDraft }: HqView): string {
  if (briefing.offers.length > 0) return 'Requisition';
  if (selected) return 'Plan this raid';
  return hasDraft ? 'Back to the plan' : 'Plan the day';
}

export function Headquarters(view: HqView) {
  const { day, toll, briefing, selected, hasDebrief } = view;
  const { deliveries, goal, lastDay, news, offers, offensive } = briefing;
  const [choosing, setChoosing] = useState(false);
  const { tabs, part } = useTabs(TABS, 'today', selected !== undefined);
  return (
    <Screen name="hq" class="desk" actions={MAP_ACTIONS} onBack={selected && (() => commands.select(undefined))}>
      <StatusBar day={day} toll={toll}>
        <MenuButton />
      </StatusBar>
      <MapWindow note={<Lesson topic="hq" day={day} />}>
        {tabs}
        <SupplyKey />
      </MapWindow>
      <Panel label="Situation" key={day}>
        {part(
          'today',
          <>
            <Lesson topic="hq" day={day} />
            <Gauges {...briefing} />
            <Agenda {...briefing} />
            <News lines={[...news, ...explainGap(briefing)]} />
            <Heading aside={`${plural(lastDay - day + 1, 'day')} left`}>Deliveries</Heading>
            <Chart deliveries={deliveries} goal={goal} lastDay={lastDay} offensiveDay={offensive.day} />
          </>,
        )}
        {part(
          'links',
          <>
            <Links briefing={briefing} selected={selected} onPick={commands.select} />
            <div class="tabbed-only">
              <SupplyKey />
            </div>
          </>,
        )}
        {part(
          'wing',
          <>
            <Forecast {...briefing} />
            <Wing {...briefing} />
          </>,
        )}
        {hasDebrief && part('today', <LastDebrief />)}
      </Panel>
      <SiteCard {...view} />
      <footer class="orders">
        <TargetPicker briefing={briefing} target={undefined} onPick={commands.select} />
        <Primary onClick={() => (offers.length > 0 ? setChoosing(true) : commands.openPlan())}>
          {nextStep(view)}
        </Primary>
      </footer>
      {choosing && <Requisitions {...view} onClose={() => setChoosing(false)} />}
    </Screen>
  );
}
