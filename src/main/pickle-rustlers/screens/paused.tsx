import { PauseMenu } from '../../runtime/screens/pause-menu';
import { ChallengeButton } from './challenge';
import { Instructions } from './instructions';

export function Paused() {
  return (
    <PauseMenu buttons={<ChallengeButton />}>
      <Instructions />
    </PauseMenu>
  );
}
