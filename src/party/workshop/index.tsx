import { signal } from '@preact/signals';
import { render } from 'preact';
import { everyoneIn } from '../draft/draft';
import { GuestDialog } from './guest-dialog';
import { openPartyFile, ReplaceDialog } from './party-files';
import { PhotoDialog } from './photos/photo-dialog';
import { Preview } from './preview';
import { FinishStep } from './steps/finish';
import { GuestsStep, invitePasted } from './steps/guests';
import { HonouredStep } from './steps/honoured';
import { RolesStep } from './steps/roles';
import { WordsStep } from './steps/words';
import { draft, editing, notice, photoQueue, storageTrouble } from './store';
import '../ui/base.css';
import './workshop.css';
import './guests.css';
import './photos/studio.css';

const STEPS = [
  { id: 'honoured', icon: '👑', label: 'Krone', View: HonouredStep },
  { id: 'guests', icon: '🍻', label: 'Gäste', View: GuestsStep },
  { id: 'roles', icon: '🎭', label: 'Rollen', View: RolesStep },
  { id: 'words', icon: '📜', label: 'Worte', View: WordsStep },
  { id: 'preview', icon: '🎮', label: 'Probe', View: Preview },
  { id: 'finish', icon: '🎁', label: 'Fertig', View: FinishStep },
] as const;

/** Wide enough for the preview to stand beside every step. */
const wideScreen = matchMedia('(min-width: 62rem)');
const isWide = signal(wideScreen.matches);
wideScreen.addEventListener('change', () => {
  isWide.value = wideScreen.matches;
});

// The step is in the address, so that Back and a reload both keep their meaning.
const hash = signal(location.hash);
addEventListener('hashchange', () => {
  dismiss();
  if (hash.value === '#guests') invitePasted();
  hash.value = location.hash;
  editing.value = undefined;
  scrollTo(0, 0);
});

addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
addEventListener('drop', (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files[0]) return;
  event.preventDefault();
  if (files[0].type === 'text/html') void openPartyFile(files[0]);
  else photoQueue.value = { files, owner: files.length === 1 ? editing.value : undefined };
});

const NOTICE_MS = 9000;
function dismiss(): void {
  notice.value = undefined;
}
notice.subscribe((shown) => shown && setTimeout(() => notice.value === shown && dismiss(), NOTICE_MS));

function Notice() {
  const { text, undo } = notice.value ?? {};
  return (
    <div class="notice" role="status">
      {text && <p>{text}</p>}
      {undo && (
        <button
          type="button"
          onClick={() => {
            undo();
            dismiss();
          }}
        >
          Rückgängig
        </button>
      )}
    </div>
  );
}

function Workshop() {
  const steps = STEPS.filter(({ id }) => !(isWide.value && id === 'preview'));
  const step = steps.find(({ id }) => `#${id}` === hash.value) ?? STEPS[0];
  const next = steps[steps.indexOf(step) + 1];
  const edited = everyoneIn(draft.value).find(({ number }) => number === editing.value);
  const [photo] = photoQueue.value.files;
  return (
    <div class="workshop" data-step={step.id}>
      <header class="masthead">
        <h1>Kronkorken-Werkstatt</h1>
        <a href="../">Alle Spiele</a>
      </header>
      <nav aria-label="Schritte">
        {steps.map(({ id, icon, label }) => (
          <a key={id} href={`#${id}`} aria-current={id === step.id ? 'step' : undefined}>
            <span aria-hidden="true">{icon}</span>
            {label}
          </a>
        ))}
      </nav>
      <main class="stack">
        <p class="alarm" role="alert">
          {storageTrouble.value}
        </p>
        <step.View />
        {next && step.id !== 'preview' && (
          <a class="button primary" href={`#${next.id}`}>
            Weiter: {next.label} ▸
          </a>
        )}
        <Notice />
      </main>
      {isWide.value && (
        <aside aria-label="Vorschau">
          <Preview />
        </aside>
      )}
      {edited && <GuestDialog guest={edited} />}
      {photo && <PhotoDialog file={photo} />}
      <ReplaceDialog />
    </div>
  );
}

document.getElementById('splash')?.remove();
render(
  <>
    <Workshop />
    <div class="paper" />
  </>,
  document.body,
);
