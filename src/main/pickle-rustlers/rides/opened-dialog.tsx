import { useState } from 'preact/hooks';
import type { KnownRide } from '../../../shared/pickle-rustlers/rides/known-ride';
import { isSameCourse } from '../../../shared/pickle-rustlers/rides/recorded-ride';
import { REFUSALS } from '../../../shared/pickle-rustlers/rides/refusals';
import type { RideRefusal } from '../../../shared/pickle-rustlers/rides/ride-code';
import { Button, Dialog, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { progress } from '../rides';
import { type GhostRider, keptFrom } from './ghost-shelf';
import { type Opening, opened } from './opening';
import { pitch } from './race-words';
import { shelf } from './racing';
import { RideCard } from './ride-card';
import { SendDialog } from './send-dialog';
import { courseName } from './share-text';
import { leaveRide, StartButton } from './start-button';
import { useAnswer } from './use-answer';
import { watch } from './watch';

function close(): void {
  opened.value = undefined;
}

function Offer({ known, rider }: { known: KnownRide; rider: GhostRider }) {
  const [sending, setSending] = useState(false);
  const { run } = progress();
  const choose = () => {
    shelf.race({ ...keptFrom(known), rider });
    close();
  };
  const goOn = async () => {
    await leaveRide();
    choose();
    void arcade.commands.resume(progress());
  };
  const underWay = run && isSameCourse(run, known.ride) && run.day > 1 && run.day <= known.days.length;
  const midDay = arcade.layers.screen.value === 'play' && arcade.view.value?.screen !== 'watch';
  return (
    <>
      <RideCard known={known} />
      <p class="pitch">
        {midDay
          ? 'Race and Watch both leave the day that you are riding.'
          : pitch(known.bounty, rider, shelf.bestOn(known.ride)?.bounty)}
      </p>
      <div class="buttons ride-choices">
        {underWay && <Primary onClick={goOn}>Race on from day {run.day}</Primary>}
        <StartButton course={known.ride} action="race" primary={!underWay} onStart={choose}>
          {underWay ? 'Race from day 1' : 'Race'}
        </StartButton>
        <Button data-action="watch" onClick={() => watch(known, rider).then(close)}>
          Watch
        </Button>
        {rider.kind === 'own' && <Button onClick={() => setSending(true)}>Send</Button>}
        <Button onClick={close}>Back</Button>
        {sending && <SendDialog known={known} onClose={() => setSending(false)} />}
      </div>
    </>
  );
}

function Refusal({ refusal }: { refusal: RideRefusal }) {
  const course = 'course' in refusal && refusal.course;
  return (
    <>
      <p role="alert" data-problem={refusal.problem}>
        {REFUSALS[refusal.problem]} {course && 'You can still ride its valley.'}
      </p>
      <div class="buttons">
        {course ? <Button onClick={close}>Back</Button> : <Primary onClick={close}>Back</Primary>}
        {course && (
          <StartButton course={course} onStart={close}>
            Ride {courseName(course)}
          </StartButton>
        )}
      </div>
    </>
  );
}

function OpenedDialog({ opening: { rider, checked } }: { opening: Opening }) {
  const answer = useAnswer(() => checked, checked);
  // Until the save has been read, nobody knows whether there is a run to ask about.
  const result = arcade.saves.status.value === 'loading' ? 'waiting' : answer;
  const refused = result !== 'waiting' && 'problem' in result;
  const title = refused ? 'That ride won’t open' : rider.kind === 'friend' ? 'Beat this ride' : rider.name;
  return (
    <Dialog title={title} class="opened-ride" pauses={arcade.layers.screen.value === 'play'} onBack={close}>
      {result === 'waiting' ? (
        <>
          <p role="status">{rider.kind === 'medal' ? 'The bot is riding…' : 'Replaying the ride…'}</p>
          <div class="buttons">
            <Button onClick={close}>Back</Button>
          </div>
        </>
      ) : 'problem' in result ? (
        <Refusal refusal={result} />
      ) : (
        <Offer known={result} rider={rider} />
      )}
    </Dialog>
  );
}

/** Stands above any screen while a ride is open. */
export function OpenedRide() {
  return opened.value ? <OpenedDialog opening={opened.value} /> : null;
}
