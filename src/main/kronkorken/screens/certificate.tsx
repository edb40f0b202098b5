import { useState } from 'preact/hooks';
import type { Certificate as Result } from '../../../shared/kronkorken/views';
import { tidyName } from '../../runtime/share/picture';
import { PictureDialog } from '../../runtime/share/picture-dialog';
import { Button, Primary } from '../../runtime/ui/screen';
import { play, resetGame, withDots } from '../arcade';
import { drawCertificate, NAMELESS } from './certificate-picture';
import { Portrait } from './portrait';

const MOST_LETTERS = 40;

export function Certificate(result: Result) {
  const { rows, total, rank, honours, postscript } = result;
  const [typed, setTyped] = useState(result.name);
  const [picture, setPicture] = useState<File>();
  const name = tidyName(typed, MOST_LETTERS);
  const sign = (text: string) => {
    setTyped(text);
    play({ do: 'sign', name: tidyName(text, MOST_LETTERS) });
  };
  return (
    <div class="certificate">
      <article class="parchment">
        <Portrait id="sascha" />
        <h2>Königliche Urkunde</h2>
        <label for="guest">Für die Rettung des Jubiläums ehrt König Sascha I.</label>
        <p class="signature">
          <input
            id="guest"
            type="text"
            value={typed}
            placeholder="✎ Dein Name"
            autocomplete="nickname"
            onInput={(event) => sign(event.currentTarget.value)}
          />
          <span class="guest" aria-hidden="true">
            {name}
          </span>
        </p>
        <p class="message" role="status">
          {name !== tidyName(typed, MOST_LETTERS + 1) &&
            `Auf die Urkunde passen ${MOST_LETTERS} Zeichen, der Rest wird gekürzt.`}
        </p>
        <p class="rank">
          <b class="seal">{rank.letter}</b>
          <span>
            <strong>„{rank.title}“</strong>
            {rank.letter}-Rang ({rank.grade})
          </span>
        </p>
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
        {honours.map((honour) => (
          <p key={honour}>🏅 {honour}</p>
        ))}
        <p class="postscript">
          <Portrait id="verena" />
          Geheimes P.S.: {postscript}
        </p>
        <Primary onClick={() => drawCertificate({ ...result, name }).then(setPicture)}>
          📸 URKUNDE DRUCKEN / SCREENSHOT
        </Primary>
        <Button onClick={resetGame}>🔄 NOCHMAL SPIELEN</Button>
      </article>
      {picture && (
        <PictureDialog
          title="Königliche Urkunde"
          picture={picture}
          description={`${name || NAMELESS}: ${withDots(total)} Punkte und ${rank.letter}-Rang bei Saschas Kronkorken Kreuzzug`}
          onClose={() => setPicture(undefined)}
        />
      )}
    </div>
  );
}
