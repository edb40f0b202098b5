import { computed, signal } from '@preact/signals';
import { LIMITS } from '../../shared/kronkorken/party/limits';
import { readSave, writeSave } from '../../shared/runtime/save-format';
import { type Draft, draftFormat, type Guest, newDraft, withGuest } from '../draft/draft';
import { partyOf } from '../draft/party-of';
import { problemsOf } from '../draft/problems';

const UNREADABLE_KEY = `${draftFormat.key}.unreadable`;
const PASTED_KEY = `${draftFormat.key}.pasted`;

export const newPartyId = () =>
  crypto
    .getRandomValues(new Uint32Array(1))
    .reduce((id, bits) => id + bits.toString(36), '')
    .padStart(7, '0');

/** Why the draft would not outlive this page, if it would not. */
export const storageTrouble = signal('');
const NOT_STORED =
  'Dieser Browser speichert den Entwurf nicht. Lade das Spiel herunter, bevor du die Seite schließt: Die Datei lässt sich hier wieder öffnen.';

function load(): Draft | undefined {
  try {
    const text = localStorage.getItem(draftFormat.key);
    const reading = text === null ? undefined : readSave(draftFormat, text);
    if (reading?.ok) return reading.data;
    if (text === null) return undefined;
    localStorage.setItem(UNREADABLE_KEY, text);
    storageTrouble.value =
      'Der gespeicherte Entwurf ist beschädigt oder aus einer neueren Werkstatt. Öffne dein heruntergeladenes Spiel, um weiterzumachen.';
  } catch {
    storageTrouble.value = NOT_STORED;
  }
  return undefined;
}

export const draft = signal(load() ?? newDraft(newPartyId()));
export const party = computed(() => partyOf(draft.value));
export const problems = computed(() => problemsOf(draft.value));

// Each change is stored at once, so following the other tabs is enough to keep them from undoing one another.
const follow = () => {
  if (!storageTrouble.value) draft.value = load() ?? draft.value;
};
addEventListener('storage', ({ key }) => key === draftFormat.key && follow());
addEventListener('pageshow', ({ persisted }) => persisted && follow());

export function edit(change: Partial<Draft>): void {
  draft.value = { ...draft.value, ...change };
  try {
    localStorage.setItem(draftFormat.key, writeSave(draftFormat, draft.value));
    storageTrouble.value = '';
  } catch {
    storageTrouble.value = NOT_STORED;
  }
}

export const editGuest = (number: number, change: Partial<Guest>) => edit(withGuest(draft.value, number, change));

/** The list that is being typed. It is no part of the draft, which goes into the game's file. */
export const pasted = signal('');
try {
  pasted.value = sessionStorage.getItem(PASTED_KEY) ?? '';
  pasted.subscribe((text) => sessionStorage.setItem(PASTED_KEY, text.slice(0, LIMITS.pastedList + 1)));
} catch {
  // The page already says that this browser keeps nothing.
}

/** The number of the guest whose dialog is open. */
export const editing = signal<number | undefined>(undefined);
/** Photos that wait to be framed, and whose they are if that is known. */
export const photoQueue = signal<{ files: readonly File[]; owner?: number }>({ files: [] });
/** A line at the foot of the page, perhaps with a way to take the deed back. */
export const notice = signal<{ text: string; undo?: () => void } | undefined>(undefined);
