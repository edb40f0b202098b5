import type { ComponentChildren } from 'preact';
import type { PanelOf } from '../../../shared/kronkorken/views';
import { Primary } from '../../runtime/ui/screen';
import { next } from '../arcade';
import { TalkingPortrait } from './portrait';
import { Choices, CloseButton } from './talk';
import { Verse } from './verse';

const VERDICT_MARKS = { won: '✔', lost: '✘', drawn: '=' };

function Tally({ name, count, goal }: { name: string; count: number; goal: number }) {
  return (
    <span class="tally" role="img" aria-label={`${name}: ${count} von ${goal}`}>
      {name} <b>{'●'.repeat(count)}</b>
      {'○'.repeat(Math.max(0, goal - count))}
    </span>
  );
}

/** What all three duels share: the rival, the score, the way out and the verdict of a round. */
export function DuelPanel({
  duel,
  children,
}: {
  duel: PanelOf<'gstanzl' | 'boar' | 'dice'>;
  children: ComponentChildren;
}) {
  const { kind, rival, says, wins, losses, toWin, toLose, verdict } = duel;
  const singer = kind === 'gstanzl' && verdict ? 'king' : rival.id;
  return (
    <section class={`panel duel ${kind}`} aria-label={`Duell gegen ${rival.name}`}>
      <div class="speech" aria-live="polite">
        <TalkingPortrait key={singer} id={singer} words={says} />
        <h2>
          <Tally name="Du" count={wins} goal={toWin} /> <Tally name={rival.called} count={losses} goal={toLose} />
        </h2>
        {duel.kind === 'gstanzl' ? (
          <Verse key={duel.sung} sung={duel.sung} outcome={verdict?.outcome} />
        ) : (
          <p key={says} class="words">
            {says}
          </p>
        )}
      </div>
      {children}
      {verdict && (
        <>
          <p class={`verdict ${verdict.outcome}`} role="status" data-mark={VERDICT_MARKS[verdict.outcome]}>
            {verdict.text}
          </p>
          <Primary class="onward" onClick={next}>
            Weiter ▸
          </Primary>
        </>
      )}
      <CloseButton />
    </section>
  );
}

export function Duel(duel: PanelOf<'gstanzl' | 'boar'>) {
  return <DuelPanel duel={duel}>{!duel.verdict && <Choices choices={duel.choices} />}</DuelPanel>;
}
