import { useMemo } from 'preact/hooks';
import type { Action } from '../../../shared/pickle-rustlers/protocol';
import type { Lineup } from '../../../shared/pickle-rustlers/together/lineup';
import { ADVICE, type Advice, NEWS, type News } from '../../../shared/pickle-rustlers/together/protocol';
import { arcade } from '../arcade';
import { Key, RidingKeys } from './keys';
import { nameOf, Portrait } from './portrait';
import { riderNumber } from './rider-hud';
import type { RiderSeat } from './seats';

/** Good news is stamped in gold. `other` replaces a text that needs no other rider's portrait, where one follows. */
const STAMPS: Record<News, { text: string; good?: true; other?: string }> = {
  go: { text: 'Ride!', good: true },
  streakUp: { text: 'Clean load! Price up', good: true },
  streakLost: { text: 'Streak lost' },
  spoiled: { text: 'Three misses: no raise' },
  fullLoad: { text: 'Full load!', good: true },
  golden: { text: 'Golden dill!', good: true },
  thief: { text: 'Onion thief!' },
  tankDrop: { text: 'An Abrams! Follow the beam' },
  tankIn: { text: 'Tank time!', good: true },
  sauce: { text: 'Hot Sauce!', good: true },
  whirled: { text: 'The devil took your load!' },
  lastLight: { text: 'Ten seconds!' },
  rustled: { text: 'Rustled from', good: true },
  robbed: { text: 'Robbed by' },
  winged: { text: 'Ouch!', other: 'Winged by' },
  hit: { text: 'You winged', good: true },
  lead: { text: 'You lead!', good: true },
  secondWind: { text: 'Second wind: faster!', good: true },
  goldRush: { text: 'Gold rush!', good: true },
  lastTear: { text: 'One tear left!' },
  friendDown: { text: 'Rider down!' },
  rescued: { text: 'Saved by', good: true },
  hero: { text: 'You saved', good: true },
  kingComing: { text: 'The Onion King!' },
  kingDown: { text: 'The King is peeled!', good: true },
  quota: { text: 'Quota met. Now the King!', good: true },
};

const LINES: Record<Exclude<Advice, 'none'>, { text: string; action?: Action }> = {
  ride: { text: 'Gallop to the pickles!' },
  lasso: { text: 'Lasso it!', action: 'lasso' },
  rustle: { text: 'Steal it!', action: 'lasso' },
  deliver: { text: 'To the jar!' },
  blast: { text: 'Blast one loose!', action: 'shoot' },
  down: { text: 'All cried out. Holler for a lasso!' },
  rescue: { text: 'Lasso your friend!', action: 'lasso' },
  hopIn: { text: 'Ride into the tank to man its gun!' },
  gunner: { text: 'You’re the gunner!', action: 'shoot' },
};

export function Stamp({ seat, lineup }: { seat: number; lineup: Lineup }) {
  const news = riderNumber(seat, 'news');
  const stale = useMemo(() => news.peek(), []);
  const name = news.value === stale || news.value === 0 ? undefined : NEWS[news.value % NEWS.length];
  const other = lineup.members[riderNumber(seat, 'newsOf').value];
  return (
    <div role="status">
      {name && (
        <p key={news.value} class="stamp" data-news={name} data-good={STAMPS[name].good}>
          {(other && STAMPS[name].other) ?? STAMPS[name].text}
          {other && (
            <span role="img" aria-label={nameOf(other)}>
              <Portrait {...other} />
            </span>
          )}
        </p>
      )}
    </div>
  );
}

/** A pane's edges flash blue when its rider cries. */
export function CryEdges({ seat }: { seat: number }) {
  const cries = riderNumber(seat, 'cries');
  const stale = useMemo(() => cries.peek(), []);
  if (cries.value === stale || !arcade.settings.values.value.flashes) return null;
  return (
    <>
      {['left', 'right'].map((side) => (
        <div key={side + cries.value} class={`cry-edge at-${side}`} />
      ))}
    </>
  );
}

export function Coach({ seat, device }: { seat: number; device: RiderSeat }) {
  const advice = ADVICE[riderNumber(seat, 'advice').value] ?? 'none';
  if (advice === 'none') return null;
  const { text, action } = LINES[advice];
  return (
    <p class="badge minor advice" data-advice={advice} data-hint={action ?? advice}>
      {advice === 'ride' && device.device !== 'touch' && <RidingKeys seat={device} />}
      {action && <Key seat={device} action={action} />}
      {text}
    </p>
  );
}
