import { about } from '../../../shared/pickle-rustlers/about';
import type { Run } from '../../../shared/pickle-rustlers/save';
import { type Closable, Opener } from '../../runtime/screens/opener';
import { Dialog } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { dailyRide, invitationTo, progress } from '../rides';
import { BoardButton } from '../rides/board/board-dialog';
import { GhostsButton } from '../rides/ghosts-dialog';
import { rival, runOnScreen } from '../rides/racing';
import { useRideOf } from '../rides/run-ride';
import { BackFromMessage, Message, SendDialog } from '../rides/send-dialog';
import { courseName, PACE_NAMES } from '../rides/share-text';

function ValleyInvitation({ run }: { run: Run }) {
  const text = arcade.host.address ? invitationTo(run) : `${about.title}\nValley: ${courseName(run)}`;
  return (
    <>
      <p>
        Your valley is <b class="selectable">{run.valley}</b>, and your pace is <b>{PACE_NAMES[run.pace]}</b>. A friend
        who rides it gets the same rocks, pickles and onions.{' '}
        {run.day === 1
          ? 'Finish a day, and you can send your ghost too.'
          : 'This run was not recorded, so it has no ghost.'}
      </p>
      <Message label="Send this, or tell them to type the name under New ride." text={text} />
    </>
  );
}

function ChallengeDialog({ onClose }: Closable) {
  const run = runOnScreen();
  const known = useRideOf(run);
  const others = (
    <>
      <GhostsButton />
      {run?.valley === dailyRide().valley && <BoardButton />}
    </>
  );
  if (known && known !== 'waiting') {
    return (
      <SendDialog known={known} onClose={onClose}>
        {others}
      </SendDialog>
    );
  }
  return (
    <Dialog title="Race a friend" class="send-ride" onBack={onClose}>
      {known === 'waiting' ? <p role="status">Replaying your ride…</p> : run && <ValleyInvitation run={run} />}
      <div class="buttons">
        {others}
        <BackFromMessage onClose={onClose} />
      </div>
    </Dialog>
  );
}

export function ChallengeButton() {
  const answers = rival.value?.rider.kind === 'friend' && progress().trail.length > 0;
  return <Opener dialog={ChallengeDialog}>{answers ? 'Send an answer' : 'Race a friend'}</Opener>;
}
