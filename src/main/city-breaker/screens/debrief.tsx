import { useEffect, useRef } from 'preact/hooks';
import { nameOf } from '../../../shared/city-breaker/places';
import { HEIGHTS, STORES, TIMES } from '../../../shared/city-breaker/plan';
import type { Report } from '../../../shared/city-breaker/save';
import type { View } from '../../../shared/city-breaker/views';
import { count, percent } from '../../../shared/city-breaker/wording';
import { Primary, Screen } from '../../runtime/ui/screen';
import { commands } from '../arcade';
import { Lesson } from '../parts/lessons';
import { Figure, Heading, MenuButton, Panel } from '../parts/panel';
import { StatusBar } from '../parts/status-bar';

const FRAMES = ['Close photograph of the target', 'Wide photograph of the streets around it'];

function Photographs({ day }: { day: number }) {
  const prints = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const hang = (photos: ImageBitmap[]) =>
      prints.current?.querySelectorAll('canvas').forEach((canvas, index) => {
        canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(photos[index] ?? null);
        canvas.classList.add('developed');
      });
    commands.strikePhotos().then(hang, () => {});
  }, [day]);
  return (
    <div class="photos" ref={prints}>
      {FRAMES.map((frame) => (
        <canvas key={frame} width={520} height={380} role="img" aria-label={frame} />
      ))}
    </div>
  );
}

function Newspaper({ day, paper }: Report) {
  return (
    <article class="newspaper">
      <p class="masthead">Hafenstädter Bote</p>
      <p class="dateline">
        <span>No. {11_203 + day}</span> <span>Passed by the censor</span> <span>10 Pf.</span>
      </p>
      <h2>{paper.headline}</h2>
      <p class="story">{paper.story}</p>
      <p class="small-ad">{paper.aside}</p>
    </article>
  );
}

function Assessment({ plan, bombs, hits, claimed, confirmed, toll, findings }: Report) {
  return (
    <div class="assessment">
      {plan.mission === 'strike' && (
        <div class="figures">
          <Figure label="On target">
            {hits ?? '?'}/{bombs}
          </Figure>
          <Figure label="Claimed">{percent(claimed)}</Figure>
          <Figure label="Confirmed" tone="amber">
            {confirmed === null ? 'No photo' : percent(confirmed)}
          </Figure>
          <Figure label="Civilians killed" tone="red">
            {count(toll.dead)}
          </Figure>
        </div>
      )}
      <ul class="news">
        {confirmed === null && <li>Cloud, darkness or losses left no usable photograph.</li>}
        {findings.map((finding) => (
          <li key={finding}>{finding}</li>
        ))}
      </ul>
    </div>
  );
}

function Losses({ lost, sent, damaged }: Report) {
  return (
    <div>
      <Heading aside={`${sent - lost.length} of ${sent} back, ${damaged} damaged`}>
        {lost.length > 0 ? 'Did not return' : 'All crews home'}
      </Heading>
      <ul class="fallen">
        {lost.map(({ crew, cause }) => (
          <li key={crew}>
            <b>{crew}</b> and crew: {cause}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Debrief({ day, toll, report, practice }: Extract<View, { screen: 'debrief' }>) {
  const { plan, target, flown } = report;
  const details = [
    TIMES[plan.time],
    HEIGHTS[plan.height],
    plan.mission === 'recon' ? 'Recon' : STORES[plan.store],
    flown ? 'Flown by you' : 'From the bunker',
  ];
  return (
    <Screen name="debrief" class="debrief">
      <StatusBar day={day} toll={toll} practice={practice}>
        <MenuButton />
      </StatusBar>
      <Panel label="Debrief" class="dossier">
        <Heading aside={details.join(' · ')}>
          {plan.mission === 'recon' ? 'Reconnaissance' : 'Damage assessment'}: {nameOf(target)}
        </Heading>
        <div class="column">
          <Photographs day={day} />
          <Assessment {...report} />
        </div>
        <div class="column">
          <Losses {...report} />
          <Newspaper {...report} />
          {!practice && <Lesson screen="debrief" day={day} />}
        </div>
      </Panel>
      <footer class="orders">
        <Primary onClick={() => commands.closeDebrief()}>{practice ? 'Back to the title' : 'Next morning'}</Primary>
      </footer>
    </Screen>
  );
}
