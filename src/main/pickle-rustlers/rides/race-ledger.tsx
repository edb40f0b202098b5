import { RIDE_DAYS } from '../../../shared/pickle-rustlers/rides/trail';
import { arcade } from '../arcade';
import { GhostPortrait } from './ghost-portrait';
import { verdict } from './race-words';
import { keptRide, rival } from './racing';
import { useAnswer } from './use-answer';

const DAY_NUMBERS = Array.from({ length: RIDE_DAYS }, (_, index) => index + 1);
const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

/** What each day earned, up to the one whose poster is up. Undefined after an Encore, in which no ghost rides. */
function ownDays(): number[] | undefined {
  const view = arcade.view.value;
  if (view?.screen === 'victory') return view.run.days;
  if ((view?.screen !== 'day-end' && view?.screen !== 'lost') || view.day.number > RIDE_DAYS) return undefined;
  const earlier = view.run.days.slice(0, view.day.number - 1);
  return [...earlier, sum(Object.values(view.ledger))];
}

interface CellsProps {
  days: number[];
  against: number[];
  /** Later days are still to come, and nobody has won them. */
  ridden: number;
}

/** Without dollar signs, for which five columns have no room on a phone. */
function Cells({ days, against, ridden }: CellsProps) {
  return DAY_NUMBERS.map((day) => {
    const bounty = days[day - 1];
    const standing = day > ridden ? 'to-come' : (bounty ?? 0) > (against[day - 1] ?? 0) ? 'ahead' : undefined;
    return (
      <td key={day} data-standing={standing}>
        {bounty?.toLocaleString('en-US')}
      </td>
    );
  });
}

/** On a poster: the player and the ghost day by day, with what the ghost will earn on the days to come. */
export function RaceLedger() {
  const code = rival.value?.code;
  const answer = useAnswer(() => keptRide(code), code);
  const own = ownDays();
  if (!rival.value || !own || !answer) return null;
  const { rider } = rival.value;
  // The table stands at its full size while the ghost is replayed, so that no button moves under a thumb.
  const counting = answer === 'waiting';
  const theirs = counting ? [] : answer.days.map((day) => day.bounty);
  const lead = sum(own) - sum(theirs.slice(0, own.length));
  const screen = arcade.view.value?.screen;
  const isFinal = screen === 'victory' || (screen === 'day-end' && lead > 0 && own.length >= theirs.length);
  const ridden = counting ? 0 : own.length;
  return (
    <table class="race-ledger">
      <caption data-standing={!counting && (lead > 0 ? 'ahead' : 'behind')}>
        {counting ? 'Counting…' : verdict(lead, rider, isFinal)}
      </caption>
      <tr>
        <th scope="col">Day</th>
        {DAY_NUMBERS.map((day) => (
          <th key={day} scope="col">
            {day}
          </th>
        ))}
      </tr>
      <tr>
        <th scope="row">You</th>
        <Cells days={own} against={theirs} ridden={ridden} />
      </tr>
      <tr>
        <th scope="row">
          <GhostPortrait label={rider.name} />
        </th>
        <Cells days={theirs} against={own} ridden={ridden} />
      </tr>
    </table>
  );
}
