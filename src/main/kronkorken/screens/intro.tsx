import { useState } from 'preact/hooks';
import { PARTY, say } from '../../../shared/kronkorken/party/party';
import { TITLES } from '../../../shared/kronkorken/party/titles';
import type { Progress } from '../../../shared/kronkorken/save';
import { FullscreenButton } from '../../runtime/phone/fullscreen-button';
import { Confirm } from '../../runtime/screens/confirm';
import { SaveNotice } from '../../runtime/screens/save-notice';
import { MenuLink } from '../../runtime/screens/title-buttons';
import { Button, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { Portrait } from './portrait';

const START = 'SPIEL STARTEN / RETTE DAS JUBILÄUM!';
const PREVIEW = [
  '🏰 Kriegsrat halten',
  '🌀 {captives} retten',
  '🎲 Das Dorf besiegen',
  '🎸 Die Laute rocken',
  '👑 Urkunde kassieren',
];

const start = (saved: Progress | null) => arcade.commands.start(Date.now(), saved);

export function Intro() {
  const saved = arcade.saves.data.value;
  const { age, place, people } = PARTY;
  const [asking, setAsking] = useState(false);
  return (
    <div class="intro">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys and pads must be able to scroll it */}
      <section class="lore" tabIndex={0} aria-label="Die Sage">
        <div class="sheet">
          <Portrait id="king" alt={people.king.name} />
          <h1>
            {say(TITLES.game)}: <span>{say(TITLES.subtitle)}</span>
          </h1>
          <p>
            Seit {age} Jahren herrscht <b>{people.king.name}</b> über {place}, wo sogar die Kirchenglocken 135 BPM
            schlagen. Doch in der Nacht vor dem Jubiläum werden die <b>{age} heiligen Kronkorken</b> gestohlen! Hol sie
            zurück: fünf Akte, ein Daumen, etwa 20 Minuten.
          </p>
          <ol>
            {PREVIEW.map((act) => (
              <li key={act}>{say(act)}</li>
            ))}
          </ol>
          <p class="how">👆 Tipp auf Leute und Dinge. Beim Klettern hältst du links oder rechts gedrückt.</p>
          <div class="buttons">
            <MenuLink />
            <FullscreenButton />
          </div>
        </div>
      </section>
      <div class="start">
        <SaveNotice />
        <p>🔊 Smartphone-Lautstärke aufdrehen für echten 135-BPM-Mittelalter-Techno!</p>
        <Primary data-resumes={saved ? '' : undefined} onClick={() => start(saved)}>
          {saved ? 'Weiterspielen' : START}
        </Primary>
        {saved && <Button onClick={() => setAsking(true)}>{START}</Button>}
      </div>
      {asking && (
        <Confirm
          title="Von vorn anfangen?"
          text="Dein bisheriger Kreuzzug wird dabei gelöscht."
          yes="Ja, neu starten"
          onYes={() => start(null)}
          onNo={() => setAsking(false)}
        />
      )}
    </div>
  );
}
