import type { ComponentChildren } from 'preact';
import { FullscreenButton } from '../phone/fullscreen-button';
import { useArcade } from '../ui/context';
import { Button, Dialog, Primary } from '../ui/screen';
import { Opener } from './opener';
import { SaveCodeDialog } from './save-code-dialog';
import { SaveNotice } from './save-notice';
import { SettingsDialog } from './settings-dialog';

interface PauseMenuProps {
  /** The game's own, which follow Resume. */
  buttons?: ComponentChildren;
  /** Said in place of "Saved." where the save holds less than this very moment. */
  kept?: string;
  children?: ComponentChildren;
}

/** The usual pause menu. A game may add to it, or give `mount` its own dialog of the kind `paused`. */
export function PauseMenu({ buttons, kept, children }: PauseMenuProps) {
  const arcade = useArcade();
  const { words, pause } = arcade;
  return (
    <Dialog kind="paused" title={words.paused} class="pause" onBack={() => pause.close()}>
      <div class="buttons stacked">
        <Primary onClick={() => pause.close()}>{words.resume}</Primary>
        {buttons}
        <Opener dialog={SettingsDialog}>{words.settings.title}</Opener>
        <Opener dialog={SaveCodeDialog}>{words.codes.title}</Opener>
        <FullscreenButton />
        <Button data-action="quit" onClick={() => arcade.toTitle()}>
          {words.toTitle}
        </Button>
      </div>
      {children}
      <SaveNotice kept={kept} />
    </Dialog>
  );
}
