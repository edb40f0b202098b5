import { dollars } from '../figures';
import type { GhostRider } from './ghost-shelf';

/** Who is ahead on a poster. */
export function verdict(lead: number, rival: GhostRider, isFinal: boolean): string {
  if (lead === 0) return 'Neck and neck!';
  if (lead > 0) return `You ${isFinal ? 'win' : 'lead'} by ${dollars(lead)}`;
  return `${rival.name} ${isFinal ? 'wins' : 'leads'} by ${dollars(-lead)}`;
}

/** Why to race a ride that has been opened. A friend's link may be all that someone has seen of the game. */
export function pitch(bounty: number, rider: GhostRider, ownBest: number | undefined): string {
  if (rider.kind === 'own') return 'Your ghost rides beside you.';
  if (rider.kind === 'medal') return 'A bot rode this. Match it on a day, and the medal shown for that day is yours.';
  if (ownBest === undefined) {
    return 'Lasso runaway pickles and drag them to the jar before sundown. This ghost rides beside you.';
  }
  if (bounty === ownBest) return 'That is level with your best here.';
  return bounty > ownBest
    ? `That beats your best here by ${dollars(bounty - ownBest)}. Take it back!`
    : `Your best here still leads by ${dollars(ownBest - bounty)}.`;
}
