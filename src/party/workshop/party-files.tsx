import { signal } from '@preact/signals';
import { LIMITS } from '../../shared/kronkorken/party/limits';
import { type Draft, newDraft } from '../draft/draft';
import { tidy } from '../draft/text';
import { readPartyFile } from '../file/party-file';
import { Modal } from '../ui/modal';
import { FileButton } from './fields';
import { draft, edit, newPartyId, notice } from './store';

const REFUSALS = {
  foreign: 'ist kein Spiel aus der Werkstatt.',
  damaged: 'ist beschädigt oder nicht vollständig heruntergeladen.',
  newer: 'stammt aus einer neueren Werkstatt. Lade diese Seite neu.',
  large: `ist größer als ${LIMITS.fileMegabytes} MB und damit kein Spiel aus der Werkstatt.`,
};

/** A draft that waits for the host's word to replace the present one. */
const successor = signal<Draft | undefined>(undefined);

function replaceDraft(next: Draft): void {
  const before = draft.value;
  edit(next);
  successor.value = undefined;
  location.hash = '';
  const text = next.honoured.name
    ? `Die Party für ${tidy(next.honoured.name)} ist geöffnet.`
    : 'Die Werkstatt ist aufgeräumt.';
  notice.value = { text, undo: () => edit(before) };
}

function offer(next: Draft): void {
  const isBlank = JSON.stringify(draft.value) === JSON.stringify(newDraft(draft.value.id));
  if (isBlank) replaceDraft(next);
  else successor.value = next;
}

export async function openPartyFile(file: File): Promise<void> {
  const reading =
    file.size > LIMITS.fileMegabytes * 1e6
      ? ({ ok: false, problem: 'large' } as const)
      : readPartyFile(await file.text());
  if (reading.ok) offer(reading.data);
  else notice.value = { text: `„${file.name}“ ${REFUSALS[reading.problem]}` };
}

export function PartyFileButtons() {
  return (
    <div class="row">
      <FileButton accept=".html,.htm,text/html" onFiles={([file]) => file && openPartyFile(file)}>
        📂 Fertiges Spiel öffnen
      </FileButton>
      <button type="button" onClick={() => offer(newDraft(newPartyId()))}>
        Neue Party
      </button>
    </div>
  );
}

export function ReplaceDialog() {
  const next = successor.value;
  if (!next) return null;
  const keep = () => {
    successor.value = undefined;
  };
  return (
    <Modal title="Entwurf ersetzen?" onClose={keep}>
      <p>
        Dein Entwurf für {tidy(draft.value.honoured.name) || 'den Ehrengast'} (Gäste: {draft.value.guests.length}) wird
        ersetzt. Wenn du ihn noch brauchst, lade vorher das Spiel herunter.
      </p>
      <div class="row">
        <button type="button" onClick={keep}>
          Behalten
        </button>
        <button type="button" class="primary" onClick={() => replaceDraft(next)}>
          Ersetzen
        </button>
      </div>
    </Modal>
  );
}
