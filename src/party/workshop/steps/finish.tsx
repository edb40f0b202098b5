import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { files } from '../../../main/runtime/hosts/web';
import { PODIUM_HASH } from '../../../shared/kronkorken/party/result-code';
import { fillIn } from '../../../shared/kronkorken/party/template';
import { TITLES } from '../../../shared/kronkorken/party/titles';
import { isOwnDevice } from '../../cards/address';
import { type Sheet, sheetDocument, sheetMarkup } from '../../cards/sheet';
import { lookOfGuest } from '../../draft/party-of';
import { addressProblem, type Problem } from '../../draft/problems';
import { fileNameOf, partyFile } from '../../file/party-file';
import { pictureUrl } from '../../portraits/canvas';
import { portraitOf } from '../../portraits/framed-photo';
import { GAME_TEMPLATE } from '../built-in';
import { CourtPicture } from '../court-picture';
import { Field } from '../fields';
import { draft, edit, editing, notice, party, problems } from '../store';

const htmlFile = (html: string, name: string) => new File([html], name, { type: 'text/html' });

const gameFile = () => htmlFile(partyFile(GAME_TEMPLATE, draft.value), fileNameOf(draft.value));

function downloadGame(): void {
  const file = gameFile();
  files.download(file);
  notice.value = { text: `Der Download von „${file.name}“ ist gestartet.` };
}

function shareGame(): void {
  files.share(gameFile(), fillIn(TITLES.game, party.value)).catch(({ name }: Error) => {
    if (name !== 'AbortError') notice.value = { text: 'Das Teilen hat nicht geklappt. Lade die Datei herunter.' };
  });
}

function goTo(where: Problem['where']): void {
  if (typeof where === 'number') editing.value = where;
  else location.hash = where;
}

function Download() {
  const faults = problems.value;
  return (
    <section class="panel">
      <h2>1. Das Spiel</h2>
      <div class="poster">
        <CourtPicture />
        <p>
          <b>{fillIn(TITLES.game, party.value)}</b>
          {fillIn(TITLES.subtitle, party.value)}
        </p>
      </div>
      {faults.map(({ text, where }) => (
        <button key={`${where} ${text}`} type="button" class="problem" onClick={() => goTo(where)}>
          ⚠️ {text}
        </button>
      ))}
      <button type="button" class="primary" disabled={faults.length > 0} onClick={downloadGame}>
        ⬇ Spiel herunterladen
      </button>
      {files.canShare(htmlFile('', 'spiel.html')) && (
        <button type="button" disabled={faults.length > 0} onClick={shareGame}>
          Datei weitergeben
        </button>
      )}
      <p class="hint">Eine einzige Datei, mit Siegerpodest. Du kannst sie hier jederzeit wieder öffnen und ändern.</p>
    </section>
  );
}

function Hosting() {
  const { address } = party.value;
  const unreachable =
    address && isOwnDevice(address) ? 'Diese Adresse gibt es nur auf deinem Gerät. Kein Gast erreicht sie.' : undefined;
  return (
    <section class="panel">
      <h2>2. Ins Netz damit</h2>
      <p>Die Gäste brauchen eine Adresse, denn aus einem Chat öffnet ein iPhone die Datei nicht.</p>
      <ol class="recipe">
        <li>Lade die Datei auf deinen Webspace. Hast du keinen, such im Netz nach „HTML-Datei kostenlos hosten“.</li>
        <li>Trag die Adresse, die du dort bekommst, hier ein.</li>
        <li>Probier sie aus, und achte darauf, dass sie bis zur Party gilt.</li>
      </ol>
      <p class="hint">
        Ohne Internet: <code>pocket-arcade {fileNameOf(draft.value)}</code> auf einem Laptop bringt das Spiel ins WLAN
        der Party und nennt die Adresse.
      </p>
      <Field
        label="Adresse des Spiels"
        inputMode="url"
        value={draft.value.address}
        placeholder="z. B. meine-seite.example/party"
        problem={addressProblem(draft.value) ?? unreachable}
        hint={address && `Die Codes führen zu ${address}`}
        onInput={(typed) => edit({ address: typed })}
      />
      {address && (
        <a class="button" href={address} target="_blank" rel="noreferrer">
          Adresse ausprobieren
        </a>
      )}
      <p class="hint">
        🔒 Wer die Adresse kennt, sieht Namen und Porträts. Suchmaschinen werden gebeten, wegzuschauen.
      </p>
    </section>
  );
}

/** The sheet's styles stay within a shadow root, both in the small view and on the page that is printed. */
function showSheet(host: Element | null, markup: string): void {
  if (host) (host.shadowRoot ?? host.attachShadow({ mode: 'open' })).innerHTML = markup;
}

function Cards({ address }: { address: string }) {
  const view = useRef<HTMLDivElement>(null);
  const { honoured } = draft.value;
  const portrait = useMemo(() => pictureUrl(portraitOf(lookOfGuest(honoured), honoured.photo)), [honoured]);
  const sheet: Sheet = { party: party.value, portrait, address };
  useLayoutEffect(() => {
    const markup = sheetMarkup(sheet);
    for (const host of [view.current, document.querySelector('.paper')]) showSheet(host, markup);
  }, [party.value]);
  return (
    <>
      <div class="sheets" aria-hidden="true">
        <div ref={view} />
      </div>
      <div class="row">
        <button type="button" class="primary" onClick={files.print}>
          🖨 Drucken oder als PDF
        </button>
        <button
          type="button"
          onClick={() => files.download(htmlFile(sheetDocument(sheet), fileNameOf(draft.value, 'karten')))}
        >
          Karten herunterladen
        </button>
      </div>
      <p class="hint">Zwei A4-Seiten. Scanne einen Code, bevor du einen Stapel druckst.</p>
    </>
  );
}

export function FinishStep() {
  const { address } = party.value;
  return (
    <>
      <Download />
      <Hosting />
      <section class="panel">
        <h2>3. Tischkarten und Etiketten</h2>
        {address ? (
          <Cards address={address} />
        ) : (
          <p class="hint">Sie erscheinen hier, sobald oben die Adresse steht.</p>
        )}
      </section>
      <section class="panel">
        <h2>4. Am Abend</h2>
        <p>
          Jede Urkunde trägt einen QR-Code. Scanne ihn mit deiner Kamera-App, und das Ergebnis steht auf deinem
          Siegerpodest. Dort startest du die Siegerehrung und druckst das Gästebuch.
        </p>
        {address && (
          <a class="button" href={address.replace(/#.*|$/, PODIUM_HASH)} target="_blank" rel="noreferrer">
            Siegerpodest öffnen
          </a>
        )}
      </section>
    </>
  );
}
