import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Certificate as Earned } from '../../../shared/kronkorken/party/certificate';
import { GREETING_LETTERS, SIGNATURE_LETTERS } from '../../../shared/kronkorken/party/limits';
import { PARTY, say } from '../../../shared/kronkorken/party/party';
import type { Result } from '../../../shared/kronkorken/party/result-code';
import { TITLES } from '../../../shared/kronkorken/party/titles';
import { Confirm } from '../../runtime/screens/confirm';
import { CopyBox } from '../../runtime/screens/copy-box';
import { tidyName } from '../../runtime/share/picture';
import { PictureDialog } from '../../runtime/share/picture-dialog';
import { Button, Dialog, Primary } from '../../runtime/ui/screen';
import { arcade, play, resetGame, withDots } from '../arcade';
import { linkTo, podiumAddress, qrPicture } from './certificate-code';
import { drawCertificate, HONOURS_WHOM } from './certificate-picture';
import { Portrait, toCanvas } from './portrait';

/** An emoji may be a dozen code points, and a code must stay coarse enough to scan from a screen. */
const MOST_UNITS_PER_LETTER = 2;

function fitted(typed: string, most: number): string {
  let text = tidyName(typed, most);
  for (let letters = most; text.length > most * MOST_UNITS_PER_LETTER; letters--) text = tidyName(typed, letters);
  return text;
}

function Overflow({ typed, most }: { typed: string; most: number }) {
  return (
    <p class="message" role="status">
      {fitted(typed, most) !== tidyName(typed, typed.length) && `Hier passen ${most} Zeichen, der Rest wird gekürzt.`}
    </p>
  );
}

function GroupPicture() {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    arcade.commands.groupPicture().then(
      (image) => setSource(toCanvas(image).toDataURL()),
      () => {},
    );
  }, []);
  return source ? <img class="group" src={source} alt="Der ganze Hofstaat im Thronsaal" /> : <span class="group" />;
}

function Points({ rows, total }: Earned) {
  return (
    <table>
      <tbody>
        {rows.map(({ label, detail, points }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{detail}</td>
            <td>{withDots(points)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            Punkte
          </th>
          <td>{withDots(total)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

function PodiumCode({ result }: { result: Result }) {
  const [sending, setSending] = useState(false);
  const link = linkTo(result);
  const code = useMemo(() => qrPicture(link).toDataURL(), [link]);
  const advice = podiumAddress()
    ? 'Lass den Code an der Bar scannen: Dort steht das Siegerpodest.'
    : 'Schick dein Ergebnis an die Bar. Dort wird es ins Siegerpodest eingefügt.';
  const close = () => setSending(false);
  return (
    <>
      <p>🏆 {result.name ? advice : 'Trag oben deinen Namen ein, sonst stehst du namenlos auf dem Siegerpodest.'}</p>
      <img class="code" src={code} alt="QR-Code für das Siegerpodest" />
      <Button onClick={() => setSending(true)}>Ergebnis als Text schicken</Button>
      {sending && (
        <Dialog title="Dein Ergebnis" onBack={close}>
          <CopyBox label="Für das Siegerpodest" text={link} />
          <Primary onClick={close}>{arcade.words.back}</Primary>
        </Dialog>
      )}
    </>
  );
}

export function Certificate(earned: Earned) {
  const { total, rank, honours } = earned;
  const [signature, setSignature] = useState(earned.result.name);
  const [line, setLine] = useState(earned.result.greeting);
  const [picture, setPicture] = useState<File>();
  const [asking, setAsking] = useState(false);
  const result = {
    ...earned.result,
    name: fitted(signature, SIGNATURE_LETTERS),
    greeting: fitted(line, GREETING_LETTERS),
  };
  const sign = (text: string) => {
    setSignature(text);
    play({ do: 'sign', name: fitted(text, SIGNATURE_LETTERS) });
  };
  const greet = (text: string) => {
    setLine(text);
    play({ do: 'greet', text: fitted(text, GREETING_LETTERS) });
  };
  return (
    <div class="certificate">
      <article class="parchment">
        <Portrait id="king" />
        <h2>Königliche Urkunde</h2>
        <label for="guest">{HONOURS_WHOM}</label>
        <p class="signature">
          <input
            id="guest"
            type="text"
            value={signature}
            placeholder="✎ Dein Name"
            autocomplete="nickname"
            onInput={(event) => sign(event.currentTarget.value)}
          />
          <span class="guest" aria-hidden="true">
            {result.name}
          </span>
        </p>
        <Overflow typed={signature} most={SIGNATURE_LETTERS} />
        <p class="rank">
          <b class="seal">{rank.letter}</b>
          <span>
            <strong>„{rank.title}“</strong>
            {rank.letter}-Rang ({rank.grade})
          </span>
        </p>
        <Points {...earned} />
        {honours.map((honour) => (
          <p key={honour}>🏅 {honour}</p>
        ))}
        <Primary
          onClick={() =>
            drawCertificate({ ...earned, result }, document.querySelector('.parchment > img.portrait')).then(setPicture)
          }
        >
          📸 URKUNDE DRUCKEN / SCREENSHOT
        </Primary>
        <label for="greeting">{say("Deine Zeile für {king's} Gästebuch:")}</label>
        <textarea
          id="greeting"
          rows={3}
          value={line}
          placeholder={say('✎ {king:Lieber|Liebe} {king}, …')}
          onInput={(event) => greet(event.currentTarget.value)}
        />
        <Overflow typed={line} most={GREETING_LETTERS} />
        <PodiumCode result={result} />
        <GroupPicture />
        <p class="postscript">
          <Portrait id="partner" />
          Geheimes P.S.: {PARTY.postscript}
        </p>
        <Button class="again" onClick={() => setAsking(true)}>
          🔄 NOCHMAL SPIELEN
        </Button>
      </article>
      {picture && (
        <PictureDialog
          title="Königliche Urkunde"
          picture={picture}
          description={`${result.name || TITLES.nameless}: ${withDots(total)} Punkte und ${rank.letter}-Rang bei ${arcade.about.title}`}
          onClose={() => setPicture(undefined)}
        />
      )}
      {asking && (
        <Confirm
          title="Nochmal von vorn?"
          text="Deine Urkunde wird dabei gelöscht. Lass sie vorher scannen oder speichere das Bild."
          yes="Ja, neu starten"
          onYes={resetGame}
          onNo={() => setAsking(false)}
        />
      )}
    </div>
  );
}
