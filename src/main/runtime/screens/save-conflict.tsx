import { useEffect, useState } from 'preact/hooks';
import { useArcade } from '../ui/context';
import { Button, Dialog, Primary } from '../ui/screen';

/** Asks which progress is to stand. It waits until real-time play is over or paused. */
export function SaveConflict() {
  const arcade = useArcade();
  const { saves, layers, pause } = arcade;
  const { conflict, nothing } = arcade.words.saves;
  const [putOff, setPutOff] = useState(false);
  const inConflict = saves.status.value === 'conflict';
  const screen = layers.screen.value;
  const paused = pause.menuOpen.value;
  // On the title and in each pause the question is asked again, so that putting it off is never final.
  useEffect(() => {
    if (screen === 'title' || paused) setPutOff(false);
  }, [screen, paused]);
  const rival = saves.rival.value;
  // An empty store is most often a sign-out, which a sign-in settles without any question.
  const canWait = screen === 'play' || (screen === 'menu' && rival === null);
  if (!inConflict || putOff || (canWait && !paused)) return null;

  const describe = (save: unknown) => (save === null ? nothing : arcade.describeSave(save));
  // The primary button changes nothing, since an Enter meant for the screen below may land on it.
  return (
    <Dialog
      title={rival === null ? conflict.emptyTitle : conflict.title}
      class="conflict"
      onBack={() => setPutOff(true)}
    >
      <p>{conflict.text}</p>
      <div class="buttons stacked">
        <Button class="side" data-action="keep-mine" onClick={() => saves.keepMine()}>
          {conflict.keepMine} <b>{describe(saves.data.value)}</b>
        </Button>
        <Button class="side" data-action="take-stored" onClick={() => saves.takeStored(arcade.toTitle)}>
          {conflict.takeStored} <b>{describe(rival)}</b>
        </Button>
        <Primary onClick={() => setPutOff(true)}>{conflict.later}</Primary>
      </div>
    </Dialog>
  );
}
