import { arcade } from '../arcade';
import { RideButton } from '../screens/ride-button';
import { rival, runOnScreen } from './racing';

/** The same valley from day 1, against the same ghost or else the player's own best. */
export function RematchButton() {
  const run = runOnScreen();
  const screen = arcade.view.value?.screen;
  if (!run || !(screen === 'victory' || (screen === 'day-end' && rival.value))) return null;
  return <RideButton ride={() => ({ valley: run.valley, pace: run.pace })}>Rematch</RideButton>;
}
