import type { KnownRide } from '../../../shared/pickle-rustlers/rides/known-ride';
import type { DaySummary } from '../../../shared/pickle-rustlers/rides/protocol';
import { dollars } from '../figures';
import { courseName, outcomeOf } from './share-text';

const OUTCOMES = {
  gold: { mark: '★★★', label: 'gold medal' },
  silver: { mark: '★★', label: 'silver medal' },
  bronze: { mark: '★', label: 'bronze medal' },
  none: { mark: '✓', label: 'won' },
  lost: { mark: '✕', label: 'lost' },
};

function DayToken({ day, number }: { day: DaySummary; number: number }) {
  const outcome = outcomeOf(day);
  const { mark, label } = OUTCOMES[outcome];
  return (
    <li data-outcome={outcome}>
      <small>Day {number}</small>
      <span role="img" aria-label={label}>
        {mark}
      </span>
      <b>{dollars(day.bounty)}</b>
    </li>
  );
}

/** A ride's bounty, valley and days, as its replay found them. */
export function RideCard({ known: { ride, bounty, days } }: { known: KnownRide }) {
  return (
    <div class="ride-card">
      <b class="ride-bounty">{dollars(bounty)}</b>
      <p>
        in <b class="selectable">{courseName(ride)}</b>
      </p>
      <ol>
        {days.map((day, index) => (
          <DayToken key={index} day={day} number={index + 1} />
        ))}
      </ol>
    </div>
  );
}
