import { LIMITS } from '../../../shared/kronkorken/party/limits';
import { fillIn } from '../../../shared/kronkorken/party/template';
import { TITLES } from '../../../shared/kronkorken/party/titles';
import { ageProblem } from '../../draft/problems';
import { CourtPicture } from '../court-picture';
import { Field, GenderChoice, GuestPortrait } from '../fields';
import { PhotoButton } from '../guest-dialog';
import { PartyFileButtons } from '../party-files';
import { draft, edit, editGuest, editing, party } from '../store';

export function HonouredStep() {
  const { honoured, age, place } = draft.value;
  const say = (template: string) => fillIn(template, party.value);
  return (
    <>
      <div class="poster">
        <CourtPicture />
        <p>
          <b>{honoured.name.trim() ? say(TITLES.game) : 'Euer eigener Kronkorken Kreuzzug'}</b>
          {ageProblem(age) ? 'Ein Geburtstagsspiel mit euch in allen Rollen' : say(TITLES.subtitle)}
        </p>
      </div>
      <section class="panel">
        <h2>Wer wird gefeiert?</h2>
        <div class="pair">
          <Field
            label="Vorname"
            value={honoured.name}
            most={LIMITS.name}
            placeholder="z. B. Gabi"
            onInput={(name) => editGuest(honoured.number, { name })}
          />
          <Field
            label="Alter"
            value={age}
            inputMode="numeric"
            placeholder="z. B. 50"
            problem={age.length > 1 ? ageProblem(age) : undefined}
            onInput={(typed) => edit({ age: typed })}
          />
        </div>
        <GenderChoice guest={honoured} words={['Königin', 'König']} />
        <Field
          label="Herrscht über"
          value={place}
          most={LIMITS.place}
          placeholder={party.value.place}
          hint="Ein Ortsname ohne Artikel, echt oder erfunden."
          onInput={(typed) => edit({ place: typed })}
        />
        <div class="beside">
          <GuestPortrait guest={honoured} />
          <div class="row">
            <PhotoButton guest={honoured} />
            <button
              type="button"
              onClick={() => {
                editing.value = honoured.number;
              }}
            >
              Figur und Spruch
            </button>
          </div>
        </div>
        <p class="hint">
          🔒 Fotos und Namen bleiben auf diesem Gerät. Die Werkstatt lädt nichts hoch und merkt sich deinen Entwurf.
        </p>
      </section>
      <PartyFileButtons />
    </>
  );
}
