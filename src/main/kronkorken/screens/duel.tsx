import type { ComponentChildren } from 'preact';
import type { PanelOf, Standing } from '../../../shared/kronkorken/views';
import { Primary } from '../../runtime/ui/screen';
import { next } from '../arcade';
import { TalkingPortrait } from './portrait';
import { Choices, CloseButton } from './talk';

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
export function DuelPanel({ duel, kind, children }: { duel: Standing; kind: string; children: ComponentChildren }) {
  const { rival, says, wins, losses, toWin, toLose, verdict } = duel;
  return (
    <section class={`panel duel ${kind}`} aria-label={`Duell gegen ${rival.name}`}>
      <div class="speech" aria-live="polite">
        <TalkingPortrait id={rival.id} words={says} />
        <h2>
          <Tally name="Du" count={wins} goal={toWin} />{' '}
          <Tally name={rival.name.replace(/ \(.*/, '')} count={losses} goal={toLose} />
        </h2>
        <p key={says} class="words">
          {says}
        </p>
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
  return (
    <DuelPanel duel={duel} kind={duel.kind}>
      {!duel.verdict && <Choices choices={duel.choices} />}
    </DuelPanel>
  );
}
