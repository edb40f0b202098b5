import { LIMITS } from '../../../shared/kronkorken/party/limits';
import { fillIn } from '../../../shared/kronkorken/party/template';
import { linesProblem } from '../../draft/problems';
import { Field } from '../fields';
import { draft, edit, party } from '../store';

export function WordsStep() {
  const { lines, postscript } = draft.value;
  const say = (template: string) => fillIn(template, party.value);
  return (
    <section class="panel">
      <h2>Was nur ihr wisst</h2>
      <p class="hint">Beides darf leer bleiben. Aber darüber wird am meisten gelacht.</p>
      <Field
        label={say('Anekdoten über {king}')}
        rows={7}
        value={lines}
        placeholder={say(
          'Weißt du noch, wie {king} am Gardasee das Zelt vergessen hat?\n{king} kommt nie zu spät. Die anderen sind nur zu früh.',
        )}
        hint={`Eine pro Zeile, bis zu ${LIMITS.lines} mit je ${LIMITS.line} Zeichen. Im Spiel erzählt man sie sich im Dorf.`}
        problem={linesProblem(lines)}
        onInput={(typed) => edit({ lines: typed })}
      />
      <Field
        label="Geheimes P.S."
        rows={6}
        value={postscript}
        most={LIMITS.postscript}
        placeholder={party.value.postscript}
        hint={say(
          'Das liest nur, wer die Urkunde erspielt. Es kommt von {partner} und steht nicht auf dem Bild zum Teilen.',
        )}
        onInput={(typed) => edit({ postscript: typed })}
      />
    </section>
  );
}
