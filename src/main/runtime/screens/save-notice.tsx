import { useEffect, useState } from 'preact/hooks';
import { useArcade } from '../ui/context';
import { Button, Dialog, Primary } from '../ui/screen';

/** What the player must know about their save. Every title shows it; any other screen may. */
export function SaveNotice() {
  const { saves, words, wipesOnUpdate, layers } = useArcade();
  const unreadable = saves.unreadable.value;
  const status = words.saves.status[saves.status.value];
  const warnOfUpdates = wipesOnUpdate && saves.data.value !== null && layers.screen.value === 'title';
  const text = [
    unreadable && words.saves.unreadable[unreadable.problem],
    status || (warnOfUpdates && words.saves.shellWipes),
  ]
    .filter(Boolean)
    .join(' ');
  return (
    <p class="save-notice message" role="status" data-status={saves.status.value}>
      {text}
    </p>
  );
}

/** Asks which progress is to stand. It waits until real-time play is over or paused. */
export function SaveConflict() {
  const arcade = useArcade();
  const { saves, layers, pause } = arcade;
  const { conflict } = arcade.words.saves;
  const [putOff, setPutOff] = useState(false);
  const inConflict = saves.status.value === 'conflict';
  const screen = layers.screen.value;
  // Back on the title the question is asked again, so that putting it off is never final.
  useEffect(() => void (screen === 'title' && setPutOff(false)), [screen]);
  if (!inConflict || putOff || (screen === 'play' && !pause.menuOpen.value)) return null;

  const takeStored = async () => {
    await arcade.toTitle();
    saves.takeStored();
  };
  return (
    <Dialog title={conflict.title} class="conflict" onBack={() => setPutOff(true)}>
      <p>{conflict.text}</p>
      <div class="buttons stacked">
        <Primary onClick={takeStored}>{conflict.takeStored}</Primary>
        <Button onClick={() => setPutOff(true)}>{conflict.later}</Button>
        <Button onClick={() => saves.keepMine()}>{conflict.keepMine}</Button>
      </div>
    </Dialog>
  );
}
