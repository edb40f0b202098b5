import type { ComponentChildren } from 'preact';
import { SaveNotice } from '../../runtime/screens/save-notice';
import { Screen } from '../../runtime/ui/screen';
import { dollars } from '../figures';
import { RaceLedger } from '../rides/race-ledger';

interface PosterProps {
  name: string;
  kicker: string;
  title: string;
  ledger: [label: string, value: string][];
  bounty: number;
  isRecord: boolean;
  buttons: ComponentChildren;
  children?: ComponentChildren;
}

/** The sheet of paper that is nailed up after a day. */
export function Poster({ name, kicker, title, ledger, bounty, isRecord, buttons, children }: PosterProps) {
  return (
    <Screen name={name} class={`board ${name}`}>
      <section class="poster">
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
        </div>
        <div class="onward">
          <RaceLedger />
          {children}
          <div class="buttons">{buttons}</div>
          <SaveNotice />
        </div>
      </section>
    </Screen>
  );
}
