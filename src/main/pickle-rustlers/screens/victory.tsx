import { medalFor } from '../../../shared/pickle-rustlers/medals';
import type { Run } from '../../../shared/pickle-rustlers/save';
import { CardButton } from '../../runtime/share/card-button';
import { Button, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { Medal } from '../art/medal';
import { drawScoreCard } from '../art/score-card';
import { dollars, tally } from '../figures';
import { freshRide, progress } from '../rides';
import { RematchButton } from '../rides/rematch-button';
import { useCardNote } from '../rides/run-ride';
import { ChallengeButton } from './challenge';
import { Poster } from './poster';
import { RideButton } from './ride-button';

/** The five days, which add up to the bounty. A run from before they were counted has no such list. */
function Days({ days, pace }: Run) {
  if (days.includes(0)) return null;
  return (
    <ol class="medals best-days">
      {days.map((bounty, index) => (
        <li key={index} data-earned={medalFor(index + 1, pace, bounty) !== 'none'}>
          <small>Day {index + 1}</small>
          <Medal medal={medalFor(index + 1, pace, bounty)} />
          {dollars(bounty)}
        </li>
      ))}
    </ol>
  );
}

/** It can be put up again from the title, after the player has ridden into an Encore or a new run. */
export function Victory({ run }: { run: Run }) {
  const { totals, valley, pace } = run;
  const bounty = dollars(totals.bounty);
  const note = useCardNote(run);
  const justWon = progress().run?.celebrating;
  const toTitle = () => arcade.toTitle();
  return (
    <Poster
      name="victory"
      kicker="The Onion King is peeled"
      title="THE WEST IS BRINED"
      ledger={tally(totals)}
      bounty={totals.bounty}
      isRecord={totals.bounty >= progress().best[pace]}
      choices={
        justWon ? (
          <Primary onClick={() => arcade.commands.order('nextDay')}>Keep riding</Primary>
        ) : (
          <Primary onClick={toTitle}>Title</Primary>
        )
      }
      buttons={
        <>
          {justWon && <RideButton ride={() => freshRide(pace)}>Ride again</RideButton>}
          <CardButton
            cardId={`${valley} ${pace} ${totals.bounty} ${totals.seconds}`}
            draw={(name) => drawScoreCard(run, name)}
            note={note}
            hashtag="picklerustlers"
            description={`A wanted poster with a bounty of ${bounty}, over fireworks and a giant pickle jar`}
          />
          <RematchButton />
          <ChallengeButton />
          {justWon && <Button onClick={toTitle}>Title</Button>}
        </>
      }
    >
      <Days {...run} />
    </Poster>
  );
}
