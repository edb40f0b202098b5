import type { KnownRide } from '../../../shared/pickle-rustlers/rides/known-ride';
import { RIDE_DAYS } from '../../../shared/pickle-rustlers/rides/trail';
import { arcade } from '../arcade';
import { dollars } from '../figures';
import { keptRide, rival } from './racing';
import { useAnswer } from './use-answer';

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

/** What each day earned, up to the one whose poster is up. Undefined after an Encore, in which no ghost rides. */
function ownDays(): number[] | undefined {
  const view = arcade.view.value;
  if (view?.screen === 'victory') return view.run.days;
  if ((view?.screen !== 'day-end' && view?.screen !== 'lost') || view.day.number > RIDE_DAYS) return undefined;
  const earlier = view.run.days.slice(0, view.day.number - 1);
  return [...earlier, sum(Object.values(view.ledger))];
}

function verdict(lead: number, name: string, isFinal: boolean): string {
  if (lead === 0) return 'Neck and neck!';
  if (lead > 0) return `You ${isFinal ? 'win' : 'lead'} by ${dollars(lead)}`;
  return `${name} ${isFinal ? 'wins' : 'leads'} by ${dollars(-lead)}`;
}

function Row({ name, days, against }: { name: string; days: (number | undefined)[]; against: (number | undefined)[] }) {
  return (
    <tr>
      <th scope="row">{name}</th>
      {days.map((bounty, index) => (
        <td key={index} data-ahead={bounty !== undefined && bounty > (against[index] ?? 0)}>
          {bounty === undefined ? '–' : dollars(bounty)}
        </td>
      ))}
    </tr>
  );
}

/** On a poster: the player and the ghost, day by day. */
export function RaceLedger() {
  const code = rival.value?.code;
  const answer = useAnswer(() => keptRide(code), code);
  const own = ownDays();
  if (!rival.value || !own || !answer) return null;
  // The table stands at its full size while the ghost is replayed, so that no button moves under a thumb.
  const ghost: KnownRide | undefined = answer === 'waiting' ? undefined : answer;
  const theirs = own.map((_, index) => ghost?.days[index]?.bounty);
  const lead = sum(own) - sum(theirs.map((bounty) => bounty ?? 0));
  const isFinal = arcade.view.value?.screen === 'victory';
  return (
    <table class="race-ledger" data-ahead={ghost && lead > 0}>
      <caption>{ghost ? verdict(lead, rival.value.rider.name, isFinal) : 'Counting…'}</caption>
      <tr>
        <th scope="col">Day</th>
        {own.map((_, index) => (
          <th key={index} scope="col">
            {index + 1}
          </th>
        ))}
      </tr>
      <Row name="You" days={own} against={theirs} />
      <Row name="Ghost" days={theirs} against={own} />
    </table>
  );
}
