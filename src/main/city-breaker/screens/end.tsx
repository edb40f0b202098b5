import { useState } from 'preact/hooks';
import { LINKS } from '../../../shared/city-breaker/places';
import { DIFFICULTIES } from '../../../shared/city-breaker/plan';
import type { EndView } from '../../../shared/city-breaker/views';
import { count, percent } from '../../../shared/city-breaker/wording';
import { CopyBox } from '../../runtime/screens/copy-box';
import { PictureDialog } from '../../runtime/share/picture-dialog';
import { Button, Primary, Screen } from '../../runtime/ui/screen';
import { arcade, hud } from '../arcade';
import { MAP_ACTIONS } from '../bindings';
import { writeInvitation } from '../invitation';
import { Chart, RangeBar } from '../parts/chart';
import { drawEndPicture } from '../parts/end-picture';
import { Leaders } from '../parts/leaders';
import { MapWindow } from '../parts/map-window';
import { Figure, Heading, LastDebrief, News, Panel } from '../parts/panel';
import { StatusBar } from '../parts/status-bar';
import { costs, overclaim, verdictOf } from '../parts/verdict';

function TimeLapse({ deliveries, dead }: EndView) {
  const day = hud.lapseDay.value;
  return (
    <div class="lapse figures">
      <Figure label="Replay">{day ? `Day ${day}` : 'Before'}</Figure>
      <Figure label="Deliveries" tone="amber">
        {percent(deliveries[day] ?? 1)}
      </Figure>
      <Figure label="Dead" tone="red">
        {count(dead[day] ?? 0)}
      </Figure>
    </div>
  );
}

function LapseChart(view: EndView) {
  return <Chart {...view} cursor={Math.min(hud.lapseDay.value, view.deliveries.length - 1)} />;
}

function Truths(view: EndView) {
  return (
    <>
      <Heading aside="believed, and true (|)">Without each link</Heading>
      {view.links.map(({ link, believed, atFirst, truth }) => (
        <p key={link} class="truth-row">
          {LINKS[link]} <RangeBar range={believed} goal={view.goal} truth={truth} />
          <span>
            {percent(atFirst) !== percent(truth) && `${percent(atFirst)} → `}
            {percent(truth)}
          </span>
        </p>
      ))}
      <p class="note">{overclaim(view)}</p>
    </>
  );
}

export function End(view: EndView) {
  const { day, toll, outcome, seed, difficulty, diagnosis, epilogue, leaders, fallen, totals } = view;
  const { result, title, text } = verdictOf(view);
  const [picture, setPicture] = useState<File>();
  return (
    <Screen name="end" class="desk end" actions={MAP_ACTIONS}>
      <StatusBar day={day} toll={toll} />
      <MapWindow still note={<TimeLapse {...view} />} />
      <Panel label="End report">
        <div class="report">
          <h2 class="verdict" data-outcome={outcome}>
            {result}: {title}
          </h2>
          <p>{text}</p>
          <div class="figures costs">
            {costs(view).map(({ label, value, isHuman }) => (
              <Figure key={label} label={label} tone={isHuman ? 'red' : ''}>
                {value}
              </Figure>
            ))}
          </div>
          <Heading>Why</Heading>
          <News lines={diagnosis} />
          <Heading aside="true, and believed (dashed)">Deliveries</Heading>
          <LapseChart {...view} />
          <Truths {...view} />
          <Heading>People</Heading>
          <p class="epilogue">{epilogue}</p>
          <Leaders leaders={leaders} />
          {fallen.length > 0 && <p class="note">Did not return: {fallen.join(', ')}, and their crews.</p>}
          {totals.raids > 0 && <LastDebrief />}
          <CopyBox
            label={`Send a friend to this city, on ${DIFFICULTIES[difficulty]}.`}
            text={writeInvitation(arcade.host.address, seed, difficulty)}
          />
        </div>
      </Panel>
      <footer class="orders">
        <Button class="command" data-action="picture" onClick={() => drawEndPicture(view).then(setPicture)}>
          Picture
        </Button>
        <Primary onClick={() => arcade.toTitle()}>Title</Primary>
      </footer>
      {picture && (
        <PictureDialog
          picture={picture}
          title="End report"
          description={`City Breaker, seed ${seed}. ${result} on day ${day}. ${text}`}
          onClose={() => setPicture(undefined)}
        />
      )}
    </Screen>
  );
}
