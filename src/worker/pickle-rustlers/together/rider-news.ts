import { ROPES } from '../../../shared/pickle-rustlers/protocol';
import { MAX_TEARS } from '../../../shared/pickle-rustlers/save';
import type { News } from '../../../shared/pickle-rustlers/together/protocol';
import type { GameEvent } from '../rules/events';
import { DAY } from '../rules/tuning';

type Teller = (event: GameEvent, own: boolean, seat: number) => News | false;

/** What an event means to the rider in a seat. `own` says that it is that rider's event. */
const TELLERS: Partial<Record<GameEvent['name'], Teller>> = {
  roped: ({ value }, own) => own && (value === 0 ? 'golden' : value === ROPES && 'fullLoad'),
  stolen: ({ value }, own) => own && value === 1 && 'thief',
  streakUp: (_, own) => own && 'streakUp',
  streakLost: (_, own) => own && 'streakLost',
  // Whoever just holds the buttons has no streak to spoil, and is not nagged.
  spoiled: ({ rider }, own) => own && rider?.streak.price !== 1 && 'spoiled',
  tankDrop: () => 'tankDrop',
  tankIn: (_, own) => own && 'tankIn',
  sauce: (_, own) => own && 'sauce',
  whirled: ({ value }, own) => own && value === 1 && 'whirled',
  lastLight: ({ value }) => value === DAY.lastLightSeconds && 'lastLight',
  count: ({ value }) => value === 0 && 'go',
  rustled: ({ value }, own, seat) => (own ? 'rustled' : value === seat && 'robbed'),
  winged: ({ value }, own, seat) => (own ? 'winged' : value === seat && 'hit'),
  lead: (_, own) => own && 'lead',
  secondWind: (_, own) => own && 'secondWind',
  herd: ({ value }) => value === 1 && 'goldRush',
  cry: ({ value }, own) => own && value === MAX_TEARS - 1 && 'lastTear',
  riderDown: (_, own) => !own && 'friendDown',
  revived: ({ value }, own, seat) => (own ? 'hero' : value === seat && 'rescued'),
  kingComing: () => 'kingComing',
  kingDown: () => 'kingDown',
  quota: () => 'quota',
};

export function newsFor(event: GameEvent, seat: number): News | false {
  return TELLERS[event.name]?.(event, event.rider?.seat === seat, seat) ?? false;
}

/** Events whose value is a second rider's seat. */
const BETWEEN_TWO: readonly GameEvent['name'][] = ['rustled', 'winged', 'revived'];

/** Who else has a part in the news that an event brings to a seat, or -1. */
export function otherSeatIn({ name, value, rider }: GameEvent, seat: number): number {
  if (rider && rider.seat !== seat && (name === 'riderDown' || BETWEEN_TWO.includes(name))) return rider.seat;
  return BETWEEN_TWO.includes(name) ? value : -1;
}
