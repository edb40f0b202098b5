import { guestBot } from '../../../scripts/kronkorken/checkpoints';
import { raisesOver } from '../../../src/shared/kronkorken/bids';
import { channels } from '../../../src/shared/kronkorken/protocol';
import { save } from '../../../src/shared/kronkorken/save';
import { idleInput } from '../../../src/shared/runtime/input';
import { readSave, writeSave } from '../../../src/shared/runtime/save-format';
import { play, resume } from '../../../src/worker/kronkorken/rules/adventure';
import { SKILLS } from '../../../src/worker/kronkorken/rules/bots/skills';
import { tick } from '../../../src/worker/kronkorken/rules/real-time';
import { viewOf } from '../../../src/worker/kronkorken/session/views';

export const IDLE = idleInput(channels.actions);

const isRealTime = ({ panel }) => ['climb', 'pour', 'concert'].includes(panel.kind);

export const reloaded = ({ progress }) => resume(readSave(save, writeSave(save, progress)).data);

/** Makes moves, and after each lets the king finish his walk. */
export function make(adventure, ...moves) {
  for (const move of moves) {
    play(adventure, move);
    while (adventure.progress.act === 3 && adventure.king.way.length > 0 && !adventure.pour) tick(adventure, IDLE);
  }
  return viewOf(adventure);
}

/** What the screen offers. */
export function movesOn({ panel, room }) {
  if (panel.kind === 'explore') {
    return [
      ...room.hotspots.map(({ id }) => ({ do: 'poke', id })),
      ...room.items.map(({ id }) => ({ do: 'take', item: id })),
      ...room.tabs.map(({ id }) => ({ do: 'go', room: id })),
      ...(room.hiddenTrapdoor ? [{ do: 'trapdoor' }] : []),
      { do: 'hint' },
    ];
  }
  if (panel.kind === 'dice' && !panel.verdict) {
    const raises = raisesOver(panel.bids.at(-1)).slice(0, 2);
    return [{ do: 'call' }, ...raises.map((bid) => ({ do: 'bid', ...bid }))];
  }
  return panel.choices?.length ? panel.choices.map((_, index) => ({ do: 'choose', index })) : [{ do: 'next' }];
}

/** Makes the offered move with this number, or has a bot of that number play whatever runs in real time. */
export function step(adventure, number) {
  const view = viewOf(adventure);
  const moves = movesOn(view);
  if (!isRealTime(view)) return make(adventure, moves[number % moves.length]);
  guestBot(number, number % 2 ? SKILLS.expert : SKILLS.tipsy, adventure).carryOn([], (now) => !isRealTime(now));
}
