import type { ComponentChildren } from 'preact';
import { SaveNotice } from '../../runtime/screens/save-notice';
import { Screen } from '../../runtime/ui/screen';
import { dollars, type Line } from '../figures';
import { RaceLedger } from '../rides/race-ledger';

interface PosterProps {
  name: string;
  kicker: string;
  title: string;
  ledger: Line[];
  bounty: number;
  isRecord: boolean;
  /** Goes under the bounty. */
  award?: ComponentChildren;
  /** The ways on, which stay in view however long the poster is. */
  choices: ComponentChildren;
  buttons: ComponentChildren;
  children?: ComponentChildren;
}

/** The sheet of paper that is nailed up after a day. */
export function Poster({
  name,
  kicker,
  title,
  ledger,
  bounty,
  isRecord,
  award,
  choices,
  buttons,
  children,
}: PosterProps) {
  return (
    <Screen name={name} class={`board ${name}`}>
      <section class="poster itemised">
        <div class="story">
          <p class="kicker">{kicker}</p>
          <h1>{title}</h1>
          <dl>
            {ledger.map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <p class="reward">
            <small>{isRecord ? 'Best bounty yet' : 'Bounty'}</small> <b>{dollars(bounty)}</b>
          </p>
          {award}
          <RaceLedger />
        </div>
        <div class="onward">
          {children}
          <div class="choices">{choices}</div>
          <div class="buttons">{buttons}</div>
          <SaveNotice />
        </div>
      </section>
    </Screen>
  );
}
