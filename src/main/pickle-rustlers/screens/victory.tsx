import type { Run } from '../../../shared/pickle-rustlers/save';
import { CardButton } from '../../runtime/share/card-button';
import { Button, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { drawScoreCard } from '../art/score-card';
import { dollars, tally } from '../figures';
import { freshRide, progress, start } from '../rides';
import { useCardNote } from '../rides/run-ride';
import { ChallengeButton } from './challenge';
import { Poster } from './poster';

export function Victory({ run }: { run: Run }) {
  const { totals, valley, pace } = run;
  const bounty = dollars(totals.bounty);
  const note = useCardNote(run);
  return (
    <Poster
      name="victory"
      kicker="The Onion King is peeled"
      title="THE WEST IS BRINED"
      ledger={tally(totals)}
      bounty={totals.bounty}
      isRecord={totals.bounty >= progress().best[pace]}
      buttons={
        <>
          <Primary onClick={() => arcade.commands.order('nextDay')}>Keep riding</Primary>
          <Button onClick={() => start(freshRide(pace))}>Ride again</Button>
          <CardButton
            cardId={`${valley} ${pace} ${totals.bounty} ${totals.seconds}`}
            draw={(name) => drawScoreCard(run, name)}
            note={note}
            hashtag="picklerustlers"
            description={`A wanted poster with a bounty of ${bounty}, over fireworks and a giant pickle jar`}
          />
          <ChallengeButton />
          <Button onClick={() => arcade.toTitle()}>Title</Button>
        </>
      }
    />
  );
}
