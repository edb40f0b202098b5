import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { save } from '../../shared/kronkorken/save';
import { writeSave } from '../../shared/runtime/save-format';
import { type PreviewStop, previewSave } from '../../worker/kronkorken/rules/preview';
import type { Draft } from '../draft/draft';
import { partyOf } from '../draft/party-of';
import { inlineJson } from '../file/escape';
import { partyFile } from '../file/party-file';
import { GAME_TEMPLATE } from './built-in';
import { draft } from './store';
import { useSettled } from './use-settled';

const SETTLE_MS = 900;
const STOPS: Record<PreviewStop | 'title', string> = {
  title: 'Titel',
  balcony: 'Balkon',
  climb: 'Klettern',
  tavern: 'Gaststube',
  atelier: 'Atelier',
  market: 'Markt',
  hinterland: 'Alm',
  mountains: 'Berge',
  bunker: 'Bunker',
  concert: 'Konzert',
  coronation: 'Krönung',
  certificate: 'Urkunde',
};
type Stop = keyof typeof STOPS;

const stop = signal<Stop>('title');

/** The game has no way to jump. The preview gives it a store that holds a save, and presses "Weiterspielen". */
function prelude(stored: Record<string, string>, resumes: boolean): string {
  return `<script>{
    const kept = new Map(Object.entries(${inlineJson(JSON.stringify(stored))}));
    const store = { getItem: (key) => kept.get(key) ?? null, setItem: (key, text) => kept.set(key, text), removeItem: (key) => kept.delete(key) };
    Object.defineProperty(window, 'localStorage', { value: store });
    const watch = ${resumes} && setInterval(() => {
      const button = document.querySelector('[data-engine] [data-resumes]');
      if (button) button.click();
      else if (document.querySelector('[data-screen]:not([data-screen=title])')) clearInterval(watch);
    }, 50);
  }</script>`;
}

function previewPage(shown: Draft, at: Stop): string {
  const stored = at === 'title' ? {} : { [partyOf(shown).saveKey]: writeSave(save, previewSave(at)) };
  return partyFile(GAME_TEMPLATE, shown).replace('<body>', (tag) => tag + prelude(stored, at !== 'title'));
}

/** The real game, as the draft would make it now. */
export function Preview() {
  const shown = useSettled(draft.value, SETTLE_MS);
  const page = useMemo(() => previewPage(shown, stop.value), [shown, stop.value]);
  return (
    <div class="preview">
      <div class="stops">
        {(Object.keys(STOPS) as Stop[]).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === stop.value}
            onClick={() => {
              stop.value = name;
            }}
          >
            {STOPS[name]}
          </button>
        ))}
      </div>
      {/* A new frame for each page, since loading another into the old one would add to the browser's history. */}
      <iframe key={page} title="Vorschau des Spiels" sandbox="allow-scripts" srcdoc={page} />
    </div>
  );
}
