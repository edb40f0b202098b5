import { useLayoutEffect, useState } from 'preact/hooks';
import { MEDALS, type Medal, medalFor } from '../../../shared/pickle-rustlers/medals';
import { type Cue, EVENING_TEARS } from '../../../shared/pickle-rustlers/protocol';
import { MAX_TEARS, type Pace } from '../../../shared/pickle-rustlers/save';
import { type DayBill, PLACES } from '../../../shared/pickle-rustlers/views';
import { arcade } from '../arcade';

const { hud } = arcade;
const CHEERS = ['Brine streak', 'Dill-icious', 'Big dill', 'Kosher', 'Relish it', 'Unjarrable'];

const lastTear = () => (hud.won.peek() ? EVENING_TEARS : MAX_TEARS);

/** What gets stamped on the screen. A cue's value may say that it is not worth a stamp. */
const STAMPS: Partial<Record<Cue, (value: number) => string | false>> = {
  roped: (towed) => towed === 0 && 'Golden dill! Counts 3',
  ropesFull: () => 'Three is the limit',
  stolen: (wasRoped) => wasRoped === 1 && 'Thief! Shoot him!',
  whirled: (wasRoped) => wasRoped === 1 && 'The devil took your load!',
  streakUp: (price) => `${CHEERS[Math.min(price - 2, CHEERS.length - 1)]}! Jar pays ×${price}`,
  spoiled: () => 'Third miss! This load is spoiled',
  streakHeld: (wasFull) => wasFull === 1 && 'Spoiled load: no raise',
  streakLost: (price) => `A tear! ×${price} is gone`,
  cry: (tears) => tears === lastTear() - 1 && `One more tear and ${hud.won.peek() ? 'it’s bedtime' : 'you’re done'}`,
  tankDrop: () => 'An Abrams! Follow the beam',
  tankIn: () => 'Tank time!',
  tankOut: () => 'Out of gas',
  sauce: () => 'Hot Sauce!',
  onionTank: () => 'Onion tank!',
  wreck: () => 'Wrecked! +$500',
  mineGold: (offPillar) => (offPillar ? 'Timber! Grab the gold' : 'Gold at the mine!'),
  kingComing: () => 'All hail the Onion King!',
  kingStunned: () => 'He’s seeing stars!',
  kingDown: () => 'Peeled! +$1,000',
  quota: () => 'Quota met. Now the King!',
  lastLight: (seconds) => seconds === 10 && 'Ten seconds to sundown!',
  dayWon: () => 'Yee-haw! The day is won',
  sleep: () => 'Time to sleep',
};

const GOOD_NEWS: readonly Cue[] = ['streakUp', 'dayWon', 'kingDown', 'quota'];

export interface DayOnShow {
  day: DayBill;
  valley?: string;
  pace?: Pace;
  /** The rider has ridden on from the day's poster. */
  evening?: boolean;
}

function Banner({ day, valley, evening, hidden }: DayOnShow & { hidden: boolean }) {
  if (evening) {
    return (
      <header class="banner brief" hidden={hidden}>
        <h1>Riding on</h1>
        <p>Until sundown, or a fourth tear.</p>
      </header>
    );
  }
  return (
    <header class="banner" hidden={hidden}>
      <p class="kicker">
        {PLACES[day.place]}
        {valley && <span class="valley-name"> ★ {valley}</span>}
      </p>
      <h1>
        <small>Day {day.number}</small> {day.name}
      </h1>
      <p class="goal">Bring {day.quota} pickles to the jar</p>
      <p>{day.twist}</p>
      <p class="tip">{day.tip}</p>
    </header>
  );
}

/** Follows an evening's bounty past the day's medals. Those of the day itself are told by its poster. */
function onNewMedal({ day, pace = 'rodeo', evening }: DayOnShow, tell: (medal: Medal) => void) {
  if (!evening) return undefined;
  let held = medalFor(day.number, pace, hud.dayBounty.peek());
  return hud.dayBounty.subscribe((bounty) => {
    const medal = medalFor(day.number, pace, bounty);
    if (MEDALS.indexOf(medal) > MEDALS.indexOf(held)) tell(medal);
    held = medal;
  });
}

/** The day's banner, and then the stamps. A new key starts an animation afresh. */
export function Notices(shown: DayOnShow) {
  const [stamp, setStamp] = useState({ text: '', good: false, count: 0 });
  const show = (text: string, good: boolean) => setStamp(({ count }) => ({ text, good, count: count + 1 }));
  useLayoutEffect(
    () =>
      arcade.onCue((cue, value) => {
        const text = STAMPS[cue]?.(value);
        if (text) show(text, GOOD_NEWS.includes(cue));
      }),
    [],
  );
  useLayoutEffect(() => onNewMedal(shown, (medal) => show(`That’s ${medal}!`, true)), []);
  return (
    <div class="notices">
      <Banner {...shown} hidden={stamp.count > 0} />
      <div role="status">
        {stamp.count > 0 && (
          <p key={stamp.count} class={stamp.count % 2 ? 'stamp' : 'stamp other-way'} data-good={stamp.good}>
            {stamp.text}
          </p>
        )}
      </div>
    </div>
  );
}

/** The edges flash blue when the rider cries. Four strips cost a phone far less than one veil over the whole picture. */
export function CryEdges() {
  const [tears, setTears] = useState(0);
  useLayoutEffect(
    () => arcade.onCue((cue, value) => cue === 'cry' && arcade.settings.values.value.flashes && setTears(value)),
    [],
  );
  if (tears === 0) return null;
  return (
    <>
      {['top', 'right', 'bottom', 'left'].map((side) => (
        <div key={side + tears} class={`cry-edge at-${side}`} />
      ))}
    </>
  );
}
