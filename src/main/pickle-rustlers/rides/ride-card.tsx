import type { KnownRide } from '../../../shared/pickle-rustlers/rides/known-ride';
import type { DaySummary } from '../../../shared/pickle-rustlers/rides/protocol';
import { Icon } from '../art/icons';
import { Medal } from '../art/medal';
import { dollars } from '../figures';
import { GhostPortrait } from './ghost-portrait';
import { courseName } from './share-text';

function DayMark({ day: { won, medal } }: { day: DaySummary }) {
  if (medal !== 'none') return <Medal medal={medal} />;
  return (
    <span role="img" aria-label={won ? 'won' : 'lost'}>
      <Icon name={won ? 'pickle' : 'tear'} />
    </span>
  );
}

/** A wanted poster of a ride: its bounty, valley and days, as its replay found them. */
export function RideCard({ known: { ride, bounty, days } }: { known: KnownRide }) {
  return (
    <div class="ride-card">
      <header>
        <GhostPortrait label="A ghost rider" />
        <p>
          <b class="ride-bounty">{dollars(bounty)}</b> in <b class="selectable">{courseName(ride)}</b>
        </p>
      </header>
      <ol>
        {days.map((day, index) => (
          <li key={index}>
            Day {index + 1}
            <DayMark day={day} />
            <b>{dollars(day.bounty)}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
