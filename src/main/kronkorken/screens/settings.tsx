import { useState } from 'preact/hooks';
import { say } from '../../../shared/kronkorken/party/party';
import type { Panel } from '../../../shared/kronkorken/views';
import { FullscreenButton } from '../../runtime/phone/fullscreen-button';
import { Confirm } from '../../runtime/screens/confirm';
import { Opener } from '../../runtime/screens/opener';
import { SaveCodeDialog } from '../../runtime/screens/save-code-dialog';
import { SaveNotice } from '../../runtime/screens/save-notice';
import { SettingsDialog } from '../../runtime/screens/settings-dialog';
import { Button, Dialog, Primary } from '../../runtime/ui/screen';
import { arcade, resetGame } from '../arcade';

const HOW_TO: Partial<Record<Panel['kind'], string>> = {
  explore:
    '👆 Tipp Leute, Dinge oder den Boden an. Noch mal tippen heißt rennen. Aus dem Beutel: erst das Ding, dann das Ziel.',
  talk: '👆 Tipp irgendwohin, um weiterzublättern oder eine Szene zu überspringen.',
  climb: '👆 Halte die linke oder rechte Hälfte des Bildschirms gedrückt. Gehüpft wird von allein.',
  pour: '👆 Halte den Knopf gedrückt und lass zwischen den grünen Pfeilen los.',
  concert: '👆 Tippe D, G oder A, wenn die Note ihren Ring erreicht.',
};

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
        <FullscreenButton />
        <Button data-action="quit" onClick={() => arcade.toTitle()}>
          🏰 {words.toTitle}
        </Button>
        <Button onClick={() => setAsking(true)}>🔄 Spielstand zurücksetzen</Button>
      </div>
      <p class="how-to">{HOW_TO[arcade.view.value?.panel.kind ?? 'talk'] ?? HOW_TO.explore}</p>
      <SaveNotice />
      {asking && (
        <Confirm
          title="Wirklich alles löschen?"
          text={say('Kronkorken, Helle und Ruhm sind danach weg. {king} bleibt trotzdem {age}.')}
          yes="Ja, zurücksetzen"
          onYes={resetGame}
          onNo={() => setAsking(false)}
        />
      )}
    </Dialog>
  );
}
