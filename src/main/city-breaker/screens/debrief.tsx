import { useEffect, useRef } from 'preact/hooks';
import { nameOf } from '../../../shared/city-breaker/places';
import { HEIGHTS, STORES, TIMES } from '../../../shared/city-breaker/plan';
import type { Report } from '../../../shared/city-breaker/save';
import type { DebriefView } from '../../../shared/city-breaker/views';
import { count } from '../../../shared/city-breaker/wording';
import { Primary, Screen } from '../../runtime/ui/screen';
import { commands } from '../arcade';
import { accountOf, damageFigures } from '../parts/assessment';
import { Lesson } from '../parts/lessons';
import { Figure, Heading, MenuButton, News, Panel } from '../parts/panel';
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
    // An engine that fails here is reported by the runtime, and the prints stay blank.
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
  const { headline, story, column, aside } = paper;
  return (
    <article class="newspaper">
      <p class="masthead">Hafenstädter Bote</p>
      <p class="dateline">
        <span>No. {11_203 + day}</span> <span>Passed by the censor</span> <span>10 Pf.</span>
      </p>
      <h2>{headline}</h2>
      <p class="story">{story}</p>
      {column ? (
        <p class="family">
          <b>{column.title}</b> {column.text}
        </p>
      ) : (
        <p class="small-ad">{aside}</p>
      )}
    </article>
  );
}

function Assessment(report: Report) {
  const { plan, aborted, bombs, hits, toll, complication, findings } = report;
  const { claimed, confirmed } = damageFigures(report);
  return (
    <div class="assessment">
      {aborted && <p class="verdict">Aborted</p>}
      {plan.mission === 'strike' && !aborted && (
        <div class="figures">
          <Figure label="On target">
            {hits ?? '?'}/{bombs}
          </Figure>
          <Figure label="Claimed">{claimed}</Figure>
          <Figure label="Confirmed" tone="amber">
            {confirmed}
          </Figure>
          <Figure label="Killed" tone="red">
            {count(toll.dead)}
          </Figure>
        </div>
      )}
      <News lines={accountOf(report).concat(complication ?? [], findings)} />
    </div>
  );
}

function Losses({ lost, sent, damaged, leader }: Report) {
  return (
    <div class="losses">
      <Heading aside={`${sent - lost.length} of ${sent} back, ${damaged} damaged`}>
        {lost.length > 0 ? 'Did not return' : 'All crews home'}
      </Heading>
      <ul class="fallen">
        {lost.map(({ crew, cause }) => (
          <li key={crew}>
            <b>{crew === leader ? `Major ${crew}` : crew}</b> and crew: {cause}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Debrief({ day, toll, report, practice, reopened }: DebriefView) {
  const { plan, target, flown, height, leader, aborted } = report;
  const isRecon = plan.mission === 'recon';
  const details = [
    TIMES[plan.time],
    HEIGHTS[height],
    !isRecon && STORES[plan.store],
    leader && `Led by ${leader}`,
    flown ? 'Flown by you' : 'From the bunker',
  ];
  const close = () => commands.closeDebrief();
  const onward = practice ? 'Back to the title' : 'Next morning';
  return (
    <Screen name="debrief" class="debrief" onBack={reopened ? close : undefined}>
      <StatusBar day={day} toll={toll} practice={practice}>
        <MenuButton />
      </StatusBar>
      <Panel label="Debrief" class="dossier">
        <Heading aside={details.filter(Boolean).join(' · ')}>
          {isRecon ? 'Reconnaissance' : 'Raid'}: {nameOf(target)}
        </Heading>
        <div class="column">
          <Assessment {...report} />
          {!aborted && <Photographs day={day} />}
        </div>
        <div class="column">
          <Losses {...report} />
          {!practice && !aborted && <Lesson topic={`debrief ${plan.mission}`} day={day} />}
          <Newspaper {...report} />
        </div>
      </Panel>
      <footer class="orders">
        <Primary onClick={close}>{reopened ? 'Put it away' : onward}</Primary>
      </footer>
    </Screen>
  );
}
