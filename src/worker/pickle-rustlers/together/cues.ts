import type { Cue, PickleRustlers } from '../../../shared/pickle-rustlers/protocol';
import type { Link } from '../../runtime/game';
import { distance } from '../rules/bodies';
import type { GameEvent } from '../rules/events';
import type { Rider, World } from '../rules/world';

/** Four riders make four times the noise, so each sound must be near a person to be heard at all. */
const EARSHOT = 26;
/** Sounds that tell a rider about their own hands, and would only mislead if a bot made them. */
// biome-ignore format: a list
const PERSONAL: readonly Cue[] = [
  'hoof', 'leap', 'land', 'bump', 'miss', 'ropesFull', 'roped', 'click', 'reloaded',
  'streakUp', 'streakHeld', 'streakLost', 'wasted', 'spoiled', 'paid', 'lead', 'secondWind',
];
// biome-ignore format: a list
const FOR_ALL: readonly Cue[] = [
  'count', 'herd', 'splash', 'quota', 'lastLight', 'dayWon', 'dayLost', 'sleep', 'riderDown', 'revived', 'firework',
  'tankDrop', 'onionTank', 'whistle', 'kingComing', 'kingRoar', 'kingDown',
];
/** A person's own sounds come from their side of the screen. */
const PAN = 0.5;

export function sendSharedCues({ events, riders }: World, people: number, link: Link<PickleRustlers>): void {
  for (let index = 0; index < events.count; index++) {
    const event = events.slots[index] as GameEvent;
    const seat = event.rider?.seat ?? people;
    if (FOR_ALL.includes(event.name)) link.cue(event.name, event.value);
    else if (seat < people) link.cue(event.name, event.value, people === 1 ? 0 : seat % 2 ? PAN : -PAN);
    else if (!PERSONAL.includes(event.name)) {
      const metres = metresToAPerson(event, riders, people);
      if (metres < EARSHOT) link.cue(event.name, event.value, 0, metres);
    }
  }
}

function metresToAPerson(event: GameEvent, riders: readonly Rider[], people: number): number {
  let least = Number.POSITIVE_INFINITY;
  for (const rider of riders) if (rider.seat < people) least = Math.min(least, distance(rider, event));
  return least;
}
