import type { View } from '../../../shared/pickle-rustlers/protocol';
import { Button, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { dollars } from '../figures';
import { progress } from '../rides';
import { ChallengeButton } from './challenge';
import { Poster } from './poster';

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

function Onward({ children }: { children: string }) {
  return (
    <>
      <Primary onClick={() => arcade.commands.order('nextDay')}>{children}</Primary>
      <ChallengeButton />
      <Button onClick={() => arcade.toTitle()}>Title</Button>
    </>
  );
}

export function DayEnd({ day, next, run, counts, ledger: paid, dried }: Extract<View, { screen: 'day-end' }>) {
  const ledger: [string, string][] = [
    [`Daylight left: ${counts.daylight} s`, `+${dollars(paid.daylight)}`],
    ['Pickles so far', `${run.totals.pickles}`],
  ];
  if (dried > 0) ledger.push(['Tears dried by sleep', `${dried}`]);
  return (
    <Poster
      name="day-end"
      kicker={`Day ${day.number}: ${day.name}`}
      title="Quota met!"
      ledger={ledger}
      bounty={run.totals.bounty}
      isRecord={run.totals.bounty >= progress().best[run.pace]}
      buttons={<Onward>{`Ride into day ${next.number}`}</Onward>}
    >
      <div class="tomorrow">
        <h2>
          <small>Tomorrow</small> {next.name}
        </h2>
        <p>
          {next.twist} Jar {next.quota}.
        </p>
      </div>
    </Poster>
  );
}

export function Lost({ day, run, cause, delivered, bounty }: Extract<View, { screen: 'lost' }>) {
  const kingStands = cause === 'sundown' && delivered >= day.quota;
  return (
    <Poster
      name="lost"
      kicker={`Day ${day.number}: ${day.name}`}
      title={DEFEATS[cause].title}
      ledger={[['In the jar', `${delivered} of ${day.quota}`]]}
      bounty={bounty}
      isRecord={bounty > 0 && bounty >= progress().best[run.pace]}
      buttons={<Onward>{`Try day ${day.number} again`}</Onward>}
    >
      <p class="tomorrow">
        {kingStands ? 'The King still stands. The tank’s cannon peels him three layers a shot.' : DEFEATS[cause].tip}
      </p>
    </Poster>
  );
}
