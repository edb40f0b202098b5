import { useState } from 'preact/hooks';
import { Confirm } from '../../runtime/screens/confirm';
import { Opener } from '../../runtime/screens/opener';
import { SaveCodeDialog } from '../../runtime/screens/save-code-dialog';
import { SaveNotice } from '../../runtime/screens/save-notice';
import { SettingsDialog } from '../../runtime/screens/settings-dialog';
import { Button, Dialog, Primary } from '../../runtime/ui/screen';
import { arcade, resetGame } from '../arcade';

export function SettingsMenu() {
  const { settings, pause, words } = arcade;
  const { sound } = settings.values.value;
  const [asking, setAsking] = useState(false);
  return (
    <Dialog kind="paused" title="⚙️ Brotzeit-Pause" onBack={() => pause.close()}>
      <div class="buttons stacked">
        <Primary onClick={() => pause.close()}>{arcade.view.value ? words.resume : words.back}</Primary>
        <Button onClick={() => settings.set('sound', !sound)}>{sound ? '🔊 Sound: AN' : '🔇 Sound: AUS'}</Button>
        <Opener dialog={SettingsDialog}>🎚️ Weitere Einstellungen</Opener>
        <Opener dialog={SaveCodeDialog}>📜 {words.codes.title}</Opener>
        <Button data-action="quit" onClick={() => arcade.toTitle()}>
          🏰 {words.toTitle}
        </Button>
        <Button onClick={() => setAsking(true)}>🔄 Spielstand zurücksetzen</Button>
      </div>
      <SaveNotice />
      {asking && (
        <Confirm
          title="Wirklich alles löschen?"
          text="Kronkorken, Helle und Ruhm sind danach weg. Sascha bleibt trotzdem 40."
          yes="Ja, zurücksetzen"
          onYes={resetGame}
          onNo={() => setAsking(false)}
        />
      )}
    </Dialog>
  );
}
