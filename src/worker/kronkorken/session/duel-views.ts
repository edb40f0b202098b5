import { PARENT } from '../../../shared/kronkorken/content/address';
import { ELDER_SAYS, WEAPONS } from '../../../shared/kronkorken/content/duel-talk';
import { GSTANZL_CHEERS, GSTANZL_GROANS } from '../../../shared/kronkorken/content/gstanzl';
import { say } from '../../../shared/kronkorken/party/party';
import type { BoarDuel, DiceDuel, GstanzlDuel } from '../../../shared/kronkorken/save';
import { withoutMarks } from '../../../shared/kronkorken/verse';
import type { DiceView, Panel, Standing } from '../../../shared/kronkorken/views';
import { reveal } from '../rules/dice';
import { DUELS, type Duel, outcomeOf } from '../rules/duels';
import { answersOf, tauntOf } from '../rules/gstanzl';
import { speakerOf } from './wording';

const inTurn = (lines: readonly string[], turn: number) => lines[turn % lines.length] ?? '';

/** @param verdict Shown only once the round is over. */
function standingOf(duel: Duel, says: string, verdict: string): Standing {
  const { rival, toWin, toLose } = DUELS[duel.kind];
  const { wins, losses } = duel;
  const outcome = outcomeOf(duel);
  return {
    rival: speakerOf(rival),
    says: say(says),
    wins,
    losses,
    toWin,
    toLose,
    verdict: outcome && { outcome, text: say(verdict) },
  };
}

function gstanzlPanel(duel: GstanzlDuel): Panel & Standing {
  const answers = answersOf(duel);
  const answer = duel.picked === null ? undefined : answers[duel.picked];
  const remark =
    outcomeOf(duel) === 'won' ? inTurn(GSTANZL_CHEERS, duel.wins) : inTurn(GSTANZL_GROANS, duel.losses - 1);
  return {
    kind: 'gstanzl',
    ...standingOf(duel, withoutMarks(tauntOf(duel)), remark),
    sung: say(answer ?? tauntOf(duel)),
    choices: answer ? [] : answers.map(withoutMarks),
  };
}

function boarPanel(duel: BoarDuel): Panel & Standing {
  const [mine, theirs] = [WEAPONS[duel.thrown ?? 0], WEAPONS[duel.planned]];
  const ending = { won: mine.wins, lost: theirs.wins, drawn: 'Ihr schaut euch lange an. Noch mal!' };
  const verdict = `Du: ${mine.name} – {hunter}: ${theirs.name}\n${ending[outcomeOf(duel) ?? 'drawn']}`;
  return {
    kind: 'boar',
    ...standingOf(duel, inTurn(theirs.tells, duel.tell), verdict),
    choices: duel.thrown === null ? WEAPONS.map(({ name }) => name) : [],
  };
}

export function dicePanel(duel: DiceDuel): DiceView {
  const { cups, bids, called, wins, losses } = duel;
  const round = wins + losses;
  const onCall = bids.at(-1)?.by === 'king' ? ELDER_SAYS.calls : ELDER_SAYS.isCalled;
  const onTurn =
    bids.length > 0 ? inTurn(ELDER_SAYS.bids, round + (bids.length >> 1)) : inTurn(ELDER_SAYS.opens, round >> 1);
  const { count, found, kingWins } = reveal(duel);
  const verdict = `Geboten: ${count}. Gezählt: ${found}.\n🍶 ${kingWins ? `${PARENT} trinkt` : 'Du trinkst'}.`;
  return {
    kind: 'dice',
    ...standingOf(duel, called ? onCall : onTurn, verdict),
    mine: cups.king,
    his: called ? cups.elder : undefined,
    bids,
  };
}

export function duelPanel(duel: Duel): Panel & Standing {
  if (duel.kind === 'dice') return dicePanel(duel);
  return duel.kind === 'boar' ? boarPanel(duel) : gstanzlPanel(duel);
}
