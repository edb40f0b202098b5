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
import { Chart, RangeBar } from '../parts/chart';
import { drawEndPicture } from '../parts/end-picture';
import { MapWindow } from '../parts/map-window';
import { Figure, Heading, Panel } from '../parts/panel';
import { StatusBar } from '../parts/status-bar';
import { costs, overclaim, VERDICTS, weakestLink } from '../parts/verdict';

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

const LapseChart = (view: EndView) => (
  <Chart {...view} cursor={Math.min(hud.lapseDay.value, view.deliveries.length - 1)} />
);

export function End(view: EndView) {
  const { day, toll, outcome, seed, difficulty, links, goal, fallen } = view;
  const [title, text] = VERDICTS[outcome];
  const [picture, setPicture] = useState<File>();
  return (
    <Screen name="end" class="desk end" actions={MAP_ACTIONS}>
      <StatusBar day={day} toll={toll} />
      <MapWindow still>
        <TimeLapse {...view} />
      </MapWindow>
      <Panel label="End report">
        <h2 class="verdict" data-outcome={outcome}>
          {title}
        </h2>
        <p>{text}</p>
        <div class="figures costs">
          {costs(view).map(([label, value], index) => (
            <Figure key={label} label={label} tone={index < 4 ? 'red' : ''}>
              {value}
            </Figure>
          ))}
        </div>
        <Heading aside="true, and believed (dashed)">Deliveries</Heading>
        <LapseChart {...view} />
        <Heading aside="believed, and true (|)">Without each link</Heading>
        <p class="note">
          {weakestLink(view)} {overclaim(view)}
        </p>
        {links.map(({ link, believed, truth }) => (
          <p key={link} class="truth-row">
            {LINKS[link]} <RangeBar range={believed} goal={goal} truth={truth} /> {percent(truth)}
          </p>
        ))}
        {fallen.length > 0 && <Heading>Did not return</Heading>}
        <p class="note">{fallen.join(', ')}</p>
        <CopyBox
          label={`Seed, on ${DIFFICULTIES[difficulty]}. A friend who types it gets this city.`}
          text={seed}
          rows={1}
        />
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
          description={`City Breaker, seed ${seed}. ${text}`}
          onClose={() => setPicture(undefined)}
        />
      )}
    </Screen>
  );
}
