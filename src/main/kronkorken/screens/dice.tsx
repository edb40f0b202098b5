import { useState } from 'preact/hooks';
import { type Claim, DICE_PER_CUP, FACES, matching, raisesOver } from '../../../shared/kronkorken/bids';
import { PARENT } from '../../../shared/kronkorken/content/address';
import { say } from '../../../shared/kronkorken/party/party';
import type { DiceView } from '../../../shared/kronkorken/views';
import { Button, Primary } from '../../runtime/ui/screen';
import { play } from '../arcade';
import { DuelPanel } from './duel';

/** For each face, the cells of a three by three grid that hold a pip. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

function Die({ face, counts = false }: { face: number; counts?: boolean }) {
  return (
    <span
      class={counts ? 'die matches' : 'die'}
      data-face={face}
      role="img"
      aria-label={face ? `${face}er` : 'verdeckt'}
    >
      {[...(PIPS[face] ?? '')].map((cell) => (
        <i key={cell} style={{ gridArea: `${Math.floor(Number(cell) / 3) + 1} / ${(Number(cell) % 3) + 1}` }} />
      ))}
    </span>
  );
}

function Cup({ owner, dice, face = 0 }: { owner: string; dice: readonly number[]; face?: number }) {
  return (
    <p class="cup" data-owner={owner}>
      <span>{owner}</span>
      {dice.map((die, index) => (
        <Die key={`${index} ${die}`} face={die} counts={face > 0 && matching([die], face) > 0} />
      ))}
    </p>
  );
}

/** Picking a face proposes the lowest bid on it, so that most turns are two taps. */
function Bidding({ last, mine }: { last: Claim | undefined; mine: readonly number[] }) {
  const raises = raisesOver(last);
  const lowestOn = (face: number) => raises.find((raise) => raise.face === face);
  const [favourite] = FACES.filter(lowestOn).sort((one, other) => matching(mine, other) - matching(mine, one));
  const [bid, setBid] = useState(lowestOn(favourite ?? 0));
  const shifted = (by: number) => raises.find(({ count, face }) => face === bid?.face && count === bid.count + by);
  const Call = bid ? Button : Primary;
  return (
    <div class="bidding">
      {FACES.map((face) => (
        <Button
          key={face}
          aria-pressed={face === bid?.face}
          disabled={!lowestOn(face)}
          onClick={() => setBid(lowestOn(face))}
        >
          <Die face={face} />
        </Button>
      ))}
      <Button data-repeats aria-label="Ein Würfel weniger" disabled={!shifted(-1)} onClick={() => setBid(shifted(-1))}>
        −
      </Button>
      {bid && (
        <Primary class="offer" onClick={() => play({ do: 'bid', ...bid })}>
          Biete {bid.count} × <Die face={bid.face} />
        </Primary>
      )}
      <Button data-repeats aria-label="Ein Würfel mehr" disabled={!shifted(1)} onClick={() => setBid(shifted(1))}>
        +
      </Button>
      <Call class="call" disabled={!last} onClick={() => play({ do: 'call' })}>
        🐄 Chui Niu! Das ist gelogen!
      </Call>
    </div>
  );
}

/** The sum that a practised player does in their head. */
function reckoning({ count, face }: Claim, mine: readonly number[], rival: string): string {
  const own = matching(mine, face);
  return own >= count
    ? `Stimmt sicher: Du hast selbst ${own}.`
    : `Du hast ${own} davon, ${rival} bräuchte ${count - own}.`;
}

export function DiceTable(duel: DiceView) {
  const { mine, his, bids, wins, losses } = duel;
  const last = bids.at(-1);
  const rival = say(PARENT);
  return (
    <DuelPanel duel={duel}>
      <div class="cloth" key={wins + losses}>
        <Cup owner={rival} dice={his ?? Array(DICE_PER_CUP).fill(0)} face={last?.face} />
        <p class="bid" key={bids.length} data-count={last?.count} data-face={last?.face}>
          {last ? `${last.by === 'king' ? 'Du bietest' : `${rival} bietet`} ${last.count} × ` : 'Du eröffnest.'}
          {last && <Die face={last.face} />}
        </p>
        <Cup owner="Du" dice={mine} face={last?.face} />
      </div>
      {!his && last && <p class="reckoning">{reckoning(last, mine, rival)}</p>}
      {!his && <Bidding key={`${wins + losses} ${bids.length}`} last={last} mine={mine} />}
    </DuelPanel>
  );
}
