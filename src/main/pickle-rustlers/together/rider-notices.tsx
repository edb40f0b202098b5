import { useMemo } from 'preact/hooks';
import type { Action } from '../../../shared/pickle-rustlers/protocol';
import { ADVICE, type Advice, NEWS, type News } from '../../../shared/pickle-rustlers/together/protocol';
import { Key, RidingKeys } from './keys';
import { riderNumber } from './rider-hud';
import type { RiderSeat } from './seats';

const STAMPS: Record<News, string> = {
  go: 'Ride!',
  streakUp: 'Clean load! Price up',
  streakLost: 'Streak lost',
  spoiled: 'Load spoiled',
  fullLoad: 'Full load!',
  golden: 'Golden dill!',
  thief: 'Onion thief!',
  tankDrop: 'An Abrams! Follow the beam',
  tankIn: 'Tank time!',
  sauce: 'Hot Sauce!',
  lastLight: 'Ten seconds!',
  rustled: 'Rustled!',
  robbed: 'You’ve been robbed!',
  winged: 'Ouch!',
  hit: 'Got ’em!',
  lead: 'You lead!',
  secondWind: 'Second wind!',
  goldRush: 'Gold rush!',
  lastTear: 'One tear left!',
  friendDown: 'Rider down!',
  rescued: 'Back in the saddle!',
  hero: 'Hero!',
  kingComing: 'The Onion King!',
  quota: 'Quota met!',
};

const GOOD_NEWS: readonly News[] = [
  'go',
  'streakUp',
  'golden',
  'rustled',
  'hit',
  'lead',
  'goldRush',
  'hero',
  'rescued',
];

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

export function Stamp({ seat }: { seat: number }) {
  const news = riderNumber(seat, 'news');
  const stale = useMemo(() => news.peek(), []);
  const name = news.value === stale || news.value === 0 ? undefined : NEWS[news.value % NEWS.length];
  return (
    <div role="status">
      {name && (
        <p key={news.value} class="stamp" data-news={name} data-good={GOOD_NEWS.includes(name)}>
          {STAMPS[name]}
        </p>
      )}
    </div>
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
