import type { Role } from '../../shared/kronkorken/party/description';
import { LIMITS } from '../../shared/kronkorken/party/limits';
import { fillIn } from '../../shared/kronkorken/party/template';
import { type Guest, idOf } from '../draft/draft';
import { OPEN_ROLES, PARTS } from '../draft/parts';
import { tidy } from '../draft/text';
import { Modal } from '../ui/modal';
import { Check, Field, FileButton, GenderChoice, GuestPortrait } from './fields';
import { LookEditor } from './look-editor';
import { draft, edit, editGuest, editing, notice, party, photoQueue } from './store';

function close(): void {
  editing.value = undefined;
}

function remove(guest: Guest): void {
  const index = draft.value.guests.indexOf(guest);
  edit({ guests: draft.value.guests.filter((other) => other !== guest) });
  close();
  const undo = () => {
    const guests = [...draft.value.guests];
    const role = guests.some((other) => other.role === guest.role) ? undefined : guest.role;
    guests.splice(index, 0, { ...guest, role });
    edit({ guests });
  };
  notice.value = { text: `${tidy(guest.name) || 'Der Gast'} ist ausgeladen.`, undo };
}

export function PhotoButton({ guest }: { guest: Guest }) {
  const onFiles = (files: File[]) => {
    photoQueue.value = { files, owner: guest.number };
  };
  return (
    <FileButton accept="image/*" class={guest.photo ? '' : 'primary'} onFiles={onFiles}>
      📷 {guest.photo ? 'Anderes Foto' : 'Foto wählen'}
    </FileButton>
  );
}

/** Asks whether whoever plays a part is really family, which decides how the game speaks of them. */
export function Kinship({ guest }: { guest: Guest }) {
  const question = guest.role && PARTS[guest.role].kinship;
  if (!question) return null;
  return (
    <Check
      label={fillIn(question, party.value)}
      checked={guest.related}
      onChange={(related) => editGuest(guest.number, { related })}
    />
  );
}

function RoleChoice({ guest }: { guest: Guest }) {
  const playerOf = (role: Role) => draft.value.guests.find((other) => other !== guest && other.role === role);
  return (
    <label class="field">
      Rolle
      <select
        value={guest.role ?? ''}
        onChange={({ currentTarget }) =>
          editGuest(guest.number, { role: OPEN_ROLES.find((role) => role === currentTarget.value) })
        }
      >
        <option value="">Feiert im Dorf mit</option>
        {OPEN_ROLES.map((role) => (
          <option key={role} value={role}>
            {PARTS[role].label}
            {playerOf(role) && ` (statt ${playerOf(role)?.name})`}
          </option>
        ))}
      </select>
    </label>
  );
}

export function GuestDialog({ guest }: { guest: Guest }) {
  const { number } = guest;
  const isHonoured = guest.role === 'king';
  const invented = party.value.people[idOf(guest)];
  return (
    <Modal title={tidy(guest.name) || (isHonoured ? 'Ehrengast' : 'Neuer Gast')} onClose={close}>
      <div class="beside">
        <GuestPortrait guest={guest} />
        <div class="row">
          <PhotoButton guest={guest} />
          {guest.photo && (
            <button type="button" onClick={() => editGuest(number, { photo: undefined })}>
              Ohne Foto
            </button>
          )}
        </div>
      </div>
      <Field label="Name" value={guest.name} most={LIMITS.name} onInput={(name) => editGuest(number, { name })} />
      <GenderChoice guest={guest} words={isHonoured ? ['Königin', 'König'] : ['sie', 'er']} />
      {!isHonoured && <RoleChoice guest={guest} />}
      <Kinship guest={guest} />
      <Field
        label="Hof-Titel"
        value={guest.title}
        most={LIMITS.title}
        placeholder={invented?.title}
        onInput={(title) => editGuest(number, { title })}
      />
      <Field
        label="Spruch"
        rows={2}
        value={guest.quote}
        most={LIMITS.quote}
        placeholder={invented?.quote}
        onInput={(quote) => editGuest(number, { quote })}
      />
      <h3>Spielfigur</h3>
      <LookEditor guest={guest} />
      <div class="row foot">
        {!isHonoured && (
          <button type="button" onClick={() => remove(guest)}>
            Ausladen
          </button>
        )}
        <button type="button" class="primary" onClick={close}>
          Fertig
        </button>
      </div>
    </Modal>
  );
}
