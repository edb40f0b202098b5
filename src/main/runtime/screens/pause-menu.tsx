import type { ComponentChildren } from 'preact';
import { useArcade } from '../ui/context';
import { Button, Dialog, Primary } from '../ui/screen';
import { Opener } from './opener';
import { SaveCodeDialog } from './save-code-dialog';
import { SaveNotice } from './save-notice';
import { SettingsDialog } from './settings-dialog';

/** The usual pause menu. A game may add to it, or give `mount` its own dialog named `paused`. */
export function PauseMenu({ children }: { children?: ComponentChildren }) {
  const arcade = useArcade();
  const { words, pause } = arcade;
  return (
    <Dialog name="paused" title={words.paused} class="pause" onBack={() => pause.close()}>
      <div class="buttons stacked">
        <Primary onClick={() => pause.close()}>{words.resume}</Primary>
        <Opener dialog={SettingsDialog}>{words.settings.title}</Opener>
        <Opener dialog={SaveCodeDialog}>{words.codes.title}</Opener>
        <Button data-action="quit" onClick={() => arcade.toTitle()}>
          {words.toTitle}
        </Button>
      </div>
      {children}
      <SaveNotice />
    </Dialog>
  );
}
