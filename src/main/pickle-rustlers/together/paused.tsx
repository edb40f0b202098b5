import type { PossePlay, ShowdownPlay } from '../../../shared/pickle-rustlers/together/protocol';
import { FullscreenButton } from '../../runtime/phone/fullscreen-button';
import { Opener } from '../../runtime/screens/opener';
import { SettingsDialog } from '../../runtime/screens/settings-dialog';
import { Button, Dialog, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { BILLING } from './billing';
import { changeRiders, leave } from './flow';
import { KeysButton, SeatInstructions } from './keys';
import { nameOf, Portrait } from './portrait';
import { posseNotice } from './posse-save';
import { seats } from './seats';

function sleep(): void {
  void arcade.commands.order('sleep');
  arcade.pause.close();
}

export function PausedTogether({ view }: { view: ShowdownPlay | PossePlay }) {
  const { pause, words } = arcade;
  const taken = seats.taken.value;
  return (
    <Dialog kind="paused" title={words.paused} class="pause roll-call" onBack={() => pause.close()}>
      <p>{BILLING[view.screen].rules}</p>
      <ul>
        {view.lineup.members.map((member, place) => {
          const seat = taken[place];
          return (
            seat && (
              <li key={place}>
                <Portrait {...member} />
                {seat.lost.value ? (
                  <b role="alert">{nameOf(member)}’s pad is gone. Connect it again, or press a button on a spare.</b>
                ) : (
                  <SeatInstructions seat={seat} />
                )}
              </li>
            )
          );
        })}
      </ul>
      <div class="buttons">
        <Primary onClick={() => pause.close()}>{words.resume}</Primary>
        {view.screen === 'posse' && arcade.hud.won.value === 1 && <Button onClick={sleep}>Sleep now</Button>}
        <Button onClick={changeRiders}>Change riders</Button>
        {taken.some((seat) => seat.device === 'keys') && <KeysButton />}
        <Opener dialog={SettingsDialog}>{words.settings.title}</Opener>
        <FullscreenButton />
        <Button data-action="quit" onClick={leave}>
          {words.toTitle}
        </Button>
      </div>
      {view.screen === 'posse' && <p role="status">{posseNotice.value}</p>}
    </Dialog>
  );
}
