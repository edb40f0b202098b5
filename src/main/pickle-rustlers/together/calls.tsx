import { type PossePlay, type ShowdownPlay, STARS_TO_WIN } from '../../../shared/pickle-rustlers/together/protocol';
import { PLACES } from '../../../shared/pickle-rustlers/views';
import { arcade } from '../arcade';
import { dollars } from '../figures';
import { nameOf, Portrait } from './portrait';
import { riderNumber } from './rider-hud';

/** Who took a round, and by how much. It is the margin that makes a loser want another. */
function Verdict({ view: { roundWinners, lineup, round }, seat }: { view: ShowdownPlay; seat: number }) {
  const winners = lineup.members.filter((_, other) => roundWinners.includes(other));
  const [winner] = winners;
  const won = roundWinners.includes(seat);
  const bounties = lineup.members.map((_, other) => riderNumber(other, 'bounty').value);
  const bestRival = Math.max(...bounties.filter((_, other) => other !== seat));
  const margin = Math.abs((bounties[seat] ?? 0) - bestRival);
  const sole = won ? 'You take' : `${winner && nameOf(winner)} takes`;
  return (
    <header class="call verdict" data-good={won}>
      {winners.map((member) => (
        <Portrait key={member.outfit.colour} {...member} />
      ))}
      <div>
        <h1>{winners.length === 1 ? `${sole} round ${round}!` : 'Dead heat!'}</h1>
        {margin > 0 && <p>{won ? `By ${dollars(margin)}` : `You were ${dollars(margin)} short`}</p>}
      </div>
    </header>
  );
}

/** The 3, 2, 1 before a round, and the verdict afterwards. */
export function RoundCall({ view, seat }: { view: ShowdownPlay; seat: number }) {
  const count = arcade.hud.count.value;
  if (view.roundWinners.length > 0) return <Verdict view={view} seat={seat} />;
  if (count === 0) return null;
  const isMatchPoint = view.standings[seat]?.stars === STARS_TO_WIN - 1;
  return (
    <header class="call">
      <div>
        <h1>Round {view.round}</h1>
        <p>{isMatchPoint ? 'Your match point!' : PLACES[view.day.place]}</p>
      </div>
      <b key={count}>{count}</b>
    </header>
  );
}

export function DayBanner({ day, evening }: PossePlay) {
  if (evening) {
    return (
      <header class="banner">
        <h1>Riding on</h1>
        <b>Until sundown. Pause to sleep sooner.</b>
      </header>
    );
  }
  return (
    <header class="banner">
      <h1>
        <small>Day {day.number}</small> {day.name}
      </h1>
      <b>
        {day.kingLayers > 0 ? 'Peel the King, and jar' : 'Jar'} {day.quota} pickles together.
      </b>
    </header>
  );
}
