import { CopyBox } from '../../runtime/screens/copy-box';
import { type Closable, Opener } from '../../runtime/screens/opener';
import { Dialog, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { invitationTo, progress } from '../rides';

function ChallengeDialog({ onClose }: Closable) {
  const { run } = progress();
  return (
    <Dialog title="Race a friend" onBack={onClose}>
      <p>
        Your valley is <b class="selectable">{run?.valley}</b>. A friend who types that under New ride gets the same
        rocks, pickles and onions at each dawn.
      </p>
      {run && (
        <CopyBox label={arcade.host.address ? 'Or send this link' : 'The valley’s name'} text={invitationTo(run)} />
      )}
      <Primary onClick={onClose}>Back</Primary>
    </Dialog>
  );
}

export function ChallengeButton() {
  return <Opener dialog={ChallengeDialog}>Race a friend</Opener>;
}
