import { PLAIN_LOOK } from '../../../shared/kronkorken/content/look';
import type { Role } from '../../../shared/kronkorken/party/description';
import { createRng } from '../../../shared/runtime/random';
import { castByLot } from '../../draft/casting';
import { OPEN_ROLES, PARTS } from '../../draft/parts';
import { portraitOf } from '../../portraits/framed-photo';
import { PixelPicture } from '../../ui/pixel-picture';
import { Kinship } from '../guest-dialog';
import { draft, edit, editGuest, party } from '../store';

function RoleRow({ role }: { role: Role }) {
  const { guests } = draft.value;
  const { label, about, villager } = PARTS[role];
  const player = guests.find((guest) => guest.role === role);
  const look = { ...PLAIN_LOOK, ...party.value.people[role].look };
  const cast = (number: string) => {
    if (number) editGuest(Number(number), { role });
    else if (player) editGuest(player.number, { role: undefined });
  };
  return (
    <li class="beside">
      <PixelPicture
        class="portrait"
        version={JSON.stringify([look, player?.photo])}
        paint={() => portraitOf(look, player?.photo)}
      />
      <div class="field">
        <label for={role}>{label}</label>
        <p class="hint">{about}</p>
        <select id={role} value={player?.number ?? ''} onChange={(event) => cast(event.currentTarget.value)}>
          <option value="">{villager.name} (erfunden)</option>
          {guests.map((guest) => (
            <option key={guest.number} value={guest.number}>
              {guest.name}
              {guest.role && guest !== player && ` (jetzt: ${PARTS[guest.role].label})`}
            </option>
          ))}
        </select>
        {player && <Kinship guest={player} />}
      </div>
    </li>
  );
}

function RoleList({ roles }: { roles: readonly Role[] }) {
  return (
    <ul class="stack roles">
      {roles.map((role) => (
        <RoleRow key={role} role={role} />
      ))}
    </ul>
  );
}

export function RolesStep() {
  const drawLots = () => castByLot(draft.value, createRng(Date.now()));
  return (
    <>
      <section class="panel">
        <h2>Die Nächsten</h2>
        <p class="hint">
          Was du nicht besetzt, spielen erfundene Dorfleute. Wer keine Rolle hat, steht trotzdem im Dorf und kommt aufs
          Gruppenbild.
        </p>
        <RoleList roles={OPEN_ROLES.filter((role) => PARTS[role].kinship)} />
      </section>
      <section class="panel">
        <h2>Das Dorf</h2>
        <button type="button" class="primary" disabled={drawLots() === draft.value} onClick={() => edit(drawLots())}>
          🎲 Freie Rollen verlosen
        </button>
        <RoleList roles={OPEN_ROLES.filter((role) => !PARTS[role].kinship)} />
      </section>
    </>
  );
}
