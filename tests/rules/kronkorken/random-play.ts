import { raisesOver } from '../../../src/shared/kronkorken/bids';
import { play } from '../../../src/worker/kronkorken/rules/adventure';
import { Guest } from '../../../src/worker/kronkorken/rules/bots/guest';
import { SKILLS } from '../../../src/worker/kronkorken/rules/bots/skills';
import { viewOf } from '../../../src/worker/kronkorken/session/views';

const isRealTime = ({ panel }) => ['climb', 'pour', 'concert'].includes(panel.kind);

/** What the screen offers. */
export function movesOn({ panel, room }) {
  if (panel.kind === 'explore') {
    return [
      ...room.hotspots.map(({ id, leadsTo }) => (leadsTo ? { do: 'go', room: leadsTo } : { do: 'poke', id })),
      ...(room.hiddenTrapdoor ? [{ do: 'trapdoor' }] : []),
      { do: 'hint' },
    ];
  }
  if (panel.kind === 'dice' && !panel.verdict) {
    return [
      { do: 'call' },
      ...raisesOver(panel.bids.at(-1))
        .slice(0, 2)
        .map((bid) => ({ do: 'bid', ...bid })),
    ];
  }
  return panel.choices?.length ? panel.choices.map((_, index) => ({ do: 'choose', index })) : [{ do: 'next' }];
}

/** Makes the offered move with this number, or has a bot of that number play whatever runs in real time. */
export function step(adventure, number) {
  const view = viewOf(adventure);
  const moves = movesOn(view);
  if (!isRealTime(view)) return play(adventure, moves[number % moves.length]);
  new Guest(number, number % 2 ? SKILLS.expert : SKILLS.tipsy, adventure).carryOn([], (now) => !isRealTime(now));
}
