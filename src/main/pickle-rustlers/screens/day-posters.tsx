import type { ComponentChildren } from 'preact';
import { MEDALS, medalBounties, starsFor, starsOf } from '../../../shared/pickle-rustlers/medals';
import type { Pace } from '../../../shared/pickle-rustlers/save';
import { unlockedBetween } from '../../../shared/pickle-rustlers/unlocks';
import type { DayBill, Evening, SoloView } from '../../../shared/pickle-rustlers/views';
import { Button, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { Medal } from '../art/medal';
import { dayBountyOf, dollars, ledgerLines } from '../figures';
import { progress } from '../rides';
import { RematchButton } from '../rides/rematch-button';
import { ChallengeButton } from './challenge';
import { Poster } from './poster';
import { StableButton } from './stable';

const DEFEATS = {
  sundown: {
    title: 'Sundown!',
    tip: 'Gallop, and rope three pickles before you ride home. A golden dill counts three.',
  },
  tears: {
    title: 'All cried out',
    tip: 'An onion squats before it pounces: shoot it or swerve. Nobody cries inside the tank.',
  },
};
const KING_TIP = 'The King still stands. The tank’s cannon peels three layers, and so does a pillar that he charges.';

function NextDay({ children }: { children: ComponentChildren }) {
  return <Primary onClick={() => arcade.commands.order('nextDay')}>{children}</Primary>;
}

function OtherButtons({ children }: { children?: ComponentChildren }) {
  return (
    <>
      {children}
      <RematchButton />
      <ChallengeButton />
      <Button onClick={() => arcade.toTitle()}>Title</Button>
    </>
  );
}

/** The day's three medals with their prices, of which those that are earned shine. */
function Medals({ day, pace, earned }: { day: number; pace: Pace; earned: number }) {
  const stars = starsFor(day, pace, earned);
  const needed = medalBounties(day, pace);
  if (needed.length === 0) return null;
  return (
    <ol class="medals" aria-label="Medals for this day">
      <li class="today">
        <small>Today</small> {dollars(earned)}
      </li>
      {needed.map((bounty, index) => (
        <li key={bounty} data-earned={index < stars}>
          <Medal medal={MEDALS[index + 1] ?? 'none'} />
          {dollars(bounty)}
        </li>
      ))}
    </ol>
  );
}

function RideOn({ seconds, price }: Evening) {
  return (
    <Button class="ride-on" data-action="ride-on" onClick={() => arcade.commands.order('rideOn')}>
      Ride on
      <small>
        {seconds} s of light{price > 1 && `, jar pays ×${price}`}. The day stays won, but tears carry over.
      </small>
    </Button>
  );
}

function Tomorrow({ day }: { day: DayBill }) {
  return (
    <div class="tomorrow">
      <h2>
        <small>Tomorrow, {day.quota} pickles</small> {day.name}
      </h2>
      <p>{day.twist}</p>
      <p class="tip">{day.tip}</p>
    </div>
  );
}

export function DayEnd(view: Extract<SoloView, { screen: 'day-end' }>) {
  const { day, next, run, dried, evening, rodeOn, starsBefore } = view;
  const unlocked = unlockedBetween(starsBefore, starsOf(progress()));
  return (
    <Poster
      name="day-end"
      kicker={`Day ${day.number}: ${day.name}`}
      title={rodeOn ? 'Good night!' : run.celebrating ? 'The King is peeled!' : 'Quota met!'}
      ledger={ledgerLines(view)}
      bounty={view.bounty}
      isRecord={view.isRecord}
      award={<Medals day={day.number} pace={run.pace} earned={dayBountyOf(view)} />}
      choices={
        <>
          {evening && <RideOn {...evening} />}
          <NextDay>
            <span>
              {run.celebrating ? 'Collect' : 'Sleep'}
              <span class="rest">{run.celebrating ? ' your bounty' : ` until day ${next.number}`}</span>
            </span>
            {dried > 0 && !run.celebrating && <small>Dries {dried === 1 ? 'a tear' : `${dried} tears`}</small>}
          </NextDay>
        </>
      }
      buttons={
        <OtherButtons>{unlocked.length > 0 && <StableButton>★ New: {unlocked.join(', ')}</StableButton>}</OtherButtons>
      }
    >
      {!run.celebrating && <Tomorrow day={next} />}
    </Poster>
  );
}

export function Lost(view: Extract<SoloView, { screen: 'lost' }>) {
  const { day, cause, delivered } = view;
  const kingStands = cause === 'sundown' && delivered >= day.quota;
  return (
    <Poster
      name="lost"
      kicker={`Day ${day.number}: ${delivered} of ${day.quota} in the jar`}
      title={DEFEATS[cause].title}
      ledger={ledgerLines(view)}
      bounty={view.bounty}
      isRecord={view.isRecord}
      choices={<NextDay>Try day {day.number} again</NextDay>}
      buttons={<OtherButtons />}
    >
      <p class="tomorrow">{kingStands ? KING_TIP : DEFEATS[cause].tip}</p>
    </Poster>
  );
}
