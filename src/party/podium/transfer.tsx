import { useState } from 'preact/hooks';
import { podiumLink } from '../../shared/kronkorken/party/result-code';
import { listCodes, take } from './store';

const MOST_PASTED = 200_000;

/** For results that come as text, and for taking the whole list to the laptop at the TV. */
export function Transfer() {
  const [pasted, setPasted] = useState('');
  const codes = listCodes();
  const isTooLong = pasted.length > MOST_PASTED;
  const takePasted = () => {
    if (take(pasted)) setPasted('');
    scrollTo(0, 0);
  };
  return (
    <details class="panel">
      <summary>Ergebnisse einfügen oder weitergeben</summary>
      <div class="stack">
        <label>
          Geschickte Ergebnisse
          <textarea
            rows={3}
            value={pasted}
            placeholder="Link oder ganze Nachricht einfügen"
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
        {isTooLong && (
          <p class="alarm">Das ist zu viel auf einmal: {MOST_PASTED.toLocaleString('de')} Zeichen passen.</p>
        )}
        <button type="button" disabled={!pasted.trim() || isTooLong} onClick={takePasted}>
          Eintragen
        </button>
        {codes.length > 0 && (
          <label>
            Die ganze Liste als Link, etwa für den Laptop am Fernseher
            <textarea
              rows={3}
              readOnly
              value={podiumLink(location.href.replace(/#.*/, ''), codes)}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
        )}
      </div>
    </details>
  );
}
