import type { PanelOf } from '../../../shared/kronkorken/views';
import { Button, Primary } from '../../runtime/ui/screen';
import { next, play } from '../arcade';
import { Portrait } from './portrait';

/** The clues and the suspects. Nobody is struck off: that is the guest's work. */
export function Casebook({ text, suspects, clues, choices }: PanelOf<'casebook'>) {
  const accusing = choices.length > 0;
  return (
    <section class="panel casebook" aria-label="Steckbrief">
      <h2>{text}</h2>
      <ul class="clues">
        {clues.map(({ where, note }) => (
          <li key={where} class={note ? '' : 'missing'}>
            {note ? `🔎 ${note}` : `❔ Spur fehlt: ${where}`}
          </li>
        ))}
      </ul>
      <div class="suspects">
        {suspects.map(({ id, called, trait }, index) => {
          const card = (
            <>
              <Portrait id={id} />
              <span>
                <b>{called}</b> {trait}
              </span>
            </>
          );
          if (!accusing) return <p key={id}>{card}</p>;
          const Accuse = index === 0 ? Primary : Button;
          return (
            <Accuse key={id} data-suspect={id} onClick={() => play({ do: 'choose', index })}>
              {card}
            </Accuse>
          );
        })}
        {!accusing && <Primary onClick={next}>Zuklappen</Primary>}
      </div>
    </section>
  );
}
