import { PARTY, say } from '../../shared/kronkorken/party/party';
import { TITLES } from '../../shared/kronkorken/party/titles';
import { groupPicture } from '../../worker/kronkorken/view/group-picture';
import { COURT } from '../../worker/kronkorken/view/scenes/throne-hall';
import { PixelPicture } from '../ui/pixel-picture';
import { Face } from './faces';
import { nameOf, standings } from './store';

/** Shown on the page, and the only thing that is printed. */
export function GuestBook() {
  const writers = standings.value.filter(({ greeting }) => greeting);
  return (
    <article class="book">
      <h2>{say("{king's} Gästebuch")}</h2>
      <p>{say(TITLES.subtitle)}</p>
      <PixelPicture class="court" label="Der ganze Hofstaat" version="" paint={() => groupPicture(COURT, PARTY.age)} />
      {writers.length === 0 && <p>Noch hat niemand eine Zeile geschrieben. Das Feld dafür steht auf der Urkunde.</p>}
      <ul>
        {writers.map((writer) => (
          <li key={writer.run}>
            <Face name={writer.name} />
            <p>
              <q>{writer.greeting}</q>
              <b>{nameOf(writer)}</b>
            </p>
          </li>
        ))}
      </ul>
    </article>
  );
}
