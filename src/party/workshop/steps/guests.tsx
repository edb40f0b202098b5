import { computed } from '@preact/signals';
import { LIMITS } from '../../../shared/kronkorken/party/limits';
import { withListed } from '../../draft/casting';
import { type Guest, idOf, newGuest } from '../../draft/draft';
import { readGuestList } from '../../draft/guest-list';
import { CourtPicture } from '../court-picture';
import { Field, FileButton, GuestPortrait } from '../fields';
import { draft, edit, editGuest, editing, notice, party, pasted, photoQueue, problems } from '../store';

const EXAMPLE = 'Anna, Bernd und Clara\nOnkel Willi – Grillmeister: Die Wurst braucht noch!';

const isTooLong = computed(() => pasted.value.length > LIMITS.pastedList);
const list = computed(() => readGuestList(isTooLong.value ? '' : pasted.value));

/** Also called when the host moves on, so that a list which was typed and not confirmed is not left out. */
export function invitePasted(): void {
  const { draft: larger, fits, fresh } = withListed(draft.value, list.value.guests);
  if (!fits || fresh.length === 0) return;
  edit(larger);
  pasted.value = '';
  const undo = () =>
    edit({
      guests: draft.value.guests.filter(
        ({ number }) => number < larger.nextNumber - fresh.length || number >= larger.nextNumber,
      ),
    });
  notice.value = {
    text: fresh.length === 1 ? 'Ein Gast ist eingeladen.' : `${fresh.length} Gäste sind eingeladen.`,
    undo,
  };
}

function addOne(): void {
  const { guests, nextNumber } = draft.value;
  edit({ guests: [...guests, newGuest(nextNumber)], nextNumber: nextNumber + 1 });
  editing.value = nextNumber;
}

function ListBox() {
  const { guests, skipped } = list.value;
  const { fits, fresh, known } = withListed(draft.value, guests);
  const overflow = `Das wären ${draft.value.guests.length + fresh.length} Gäste, ${LIMITS.guests} passen. Kürze die Liste.`;
  const tooLong = `Der Text ist zu lang für eine Gästeliste: ${LIMITS.pastedList.toLocaleString('de')} Zeichen passen.`;
  const few = (texts: readonly string[]) => texts.slice(0, LIMITS.guests).join(' · ');
  return (
    <section class="panel">
      <h2>Wer feiert mit?</h2>
      <Field
        label="Gästeliste"
        rows={4}
        value={pasted.value}
        placeholder={EXAMPLE}
        hint={`Tippen oder aus Chat, Notiz oder Tabelle einfügen: bis zu ${LIMITS.guests} Namen, gern mit Titel und Spruch.`}
        problem={isTooLong.value ? tooLong : fits ? undefined : overflow}
        onInput={(text) => {
          pasted.value = text;
        }}
      />
      {fresh.length > 0 && <p class="hint">Erkannt: {few(fresh.map(({ name }) => name))}</p>}
      {known.length > 0 && <p class="hint">Schon dabei: {few(known)}</p>}
      {skipped.length > 0 && <p class="hint">Übergangen, weil ohne Namen oder abgesagt: {few(skipped)}</p>}
      <button type="button" class="primary" disabled={!fits || fresh.length === 0} onClick={invitePasted}>
        {fresh.length > 1 ? `${fresh.length} Gäste einladen` : 'Einladen'}
      </button>
    </section>
  );
}

function GuestCard({ guest }: { guest: Guest }) {
  const { number, name, female } = guest;
  const problem = problems.value.find(({ where }) => where === number);
  return (
    <li>
      <button
        type="button"
        class="plain"
        onClick={() => {
          editing.value = number;
        }}
      >
        <GuestPortrait guest={guest} />
        <b>{name}</b>
        <span class={problem ? 'alarm' : 'hint'}>{problem?.text ?? party.value.people[idOf(guest)]?.title}</span>
      </button>
      <button
        type="button"
        class="gender"
        aria-label={`${name}: ${female ? 'sie' : 'er'}, umschalten`}
        onClick={() => editGuest(number, { female: !female })}
      >
        <span>{female ? 'sie' : 'er'}</span>
      </button>
    </li>
  );
}

export function GuestsStep() {
  const { guests } = draft.value;
  const frame = (files: File[]) => {
    photoQueue.value = { files };
  };
  return (
    <>
      <ListBox />
      {guests.length > 0 && (
        <section class="panel">
          <h2>Der Hofstaat ({guests.length})</h2>
          <CourtPicture />
          <FileButton accept="image/*" multiple class="primary" onFiles={frame}>
            📷 Fotos wählen ({guests.filter(({ photo }) => photo).length} von {guests.length})
          </FileButton>
          <p class="hint">
            Wähle gleich mehrere, auch Gruppenfotos. Ob „sie“ oder „er“, ist geraten: Ein Tipp darauf ändert es.
          </p>
          <ul class="guests">
            {guests.map((guest) => (
              <GuestCard key={guest.number} guest={guest} />
            ))}
          </ul>
          <button type="button" disabled={guests.length >= LIMITS.guests} onClick={addOne}>
            ＋ Noch ein Gast
          </button>
        </section>
      )}
    </>
  );
}
