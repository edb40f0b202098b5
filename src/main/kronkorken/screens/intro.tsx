import { useState } from 'preact/hooks';
import type { Progress } from '../../../shared/kronkorken/save';
import { Confirm } from '../../runtime/screens/confirm';
import { SaveNotice } from '../../runtime/screens/save-notice';
import { MenuLink } from '../../runtime/screens/title-buttons';
import { Button, Primary } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { Portrait } from './portrait';

const START = 'SPIEL STARTEN / RETTE DAS JUBILÄUM!';
const PREVIEW = [
  '🏰 Kriegsrat halten',
  '🌀 Schwestern retten',
  '🎲 Das Dorf besiegen',
  '🎸 Die Laute rocken',
  '👑 Urkunde kassieren',
];

const start = (saved: Progress | null) => arcade.commands.start(Date.now(), saved);

export function Intro() {
  const saved = arcade.saves.data.value;
  const [asking, setAsking] = useState(false);
  return (
    <div class="intro">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys and pads must be able to scroll it */}
      <section class="lore" tabIndex={0} aria-label="Die Sage">
        <div class="sheet">
          <Portrait id="sascha" alt="König Sascha I. mit Sonnenbrille und goldener Krone" />
          <h1>
            Saschas Kronkorken Kreuzzug: <span>40 Jahre Bass & Gerstensaft</span>
          </h1>
          <p>
            Seit 40 Jahren herrscht <b>König Sascha I.</b> über Haumdaucher, wo sogar die Kirchenglocken 135 BPM
            schlagen. Doch in der Nacht vor dem Jubiläum werden die <b>40 heiligen Kronkorken</b> gestohlen! Hol sie
            zurück: fünf Akte, ein Daumen, eine gute Viertelstunde.
          </p>
          <ol>
            {PREVIEW.map((act) => (
              <li key={act}>{act}</li>
            ))}
          </ol>
          <SaveNotice />
          <MenuLink />
        </div>
      </section>
      <div class="start">
        <p>🔊 Smartphone-Lautstärke aufdrehen für echten 135-BPM-Mittelalter-Techno!</p>
        <Primary onClick={() => start(saved)}>{saved ? 'Weiterspielen' : START}</Primary>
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
