import type { Order } from '../../../shared/pickle-rustlers/protocol';
import { PauseMenu } from '../../runtime/screens/pause-menu';
import { Button } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { ChallengeButton } from './challenge';
import { Instructions } from './instructions';

async function give(order: Order): Promise<void> {
  await arcade.commands.order(order);
  arcade.pause.close();
}

export function Paused() {
  const view = arcade.view.value;
  const day = view?.screen === 'play' ? view.day.number : 0;
  const won = arcade.hud.won.value === 1;
  return (
    <PauseMenu
      kept={
        won
          ? `Day ${day} is won and saved. If you leave now, you sleep.`
          : `Saved at the start of day ${day}. If you leave now, this day starts over.`
      }
      buttons={
        <>
          {won ? (
            <Button onClick={() => give('sleep')}>Sleep now</Button>
          ) : (
            <Button onClick={() => give('restartDay')}>Restart day</Button>
          )}
          <ChallengeButton />
        </>
      }
    >
      <Instructions />
    </PauseMenu>
  );
}
