import { about } from '../../../shared/pickle-rustlers/about';
import type { KnownRide } from '../../../shared/pickle-rustlers/rides/known-ride';
import type { Pace, Ride } from '../../../shared/pickle-rustlers/save';
import { isDaily } from '../../../shared/pickle-rustlers/valley-names';
import { dollars } from '../figures';

export const PACE_NAMES: Record<Pace, string> = { rodeo: 'Rodeo', pony: 'Pony ride' };
const DAY_EMOJI = { gold: '🥇', silver: '🥈', bronze: '🥉', none: '🥒', lost: '🧅' };

function countOfDays(days: number): string {
  return `${days} ${days === 1 ? 'day' : 'days'}`;
}

export function courseName({ valley, pace }: Ride): string {
  return pace === 'rodeo' ? valley : `${valley} (${PACE_NAMES[pace]})`;
}

/** A link where the game has an address, and else the bare code. */
function linkTo(code: string, address: URL | undefined): string {
  return address ? `${address.origin}${address.pathname}#ride=${code}` : code;
}

export interface Occasion {
  /** Daily rides in a row, if this is today's. */
  streak?: number;
  /** The bounty of the friend's ride that this one answers. */
  answers?: number;
}

/** What is said about a ride, before its link. */
export function boast({ ride, bounty, days }: KnownRide, { streak = 0, answers }: Occasion = {}): string {
  const lines = [`${about.title}: ${dollars(bounty)} in ${countOfDays(days.length)}`, `Valley: ${courseName(ride)}`];
  if (isDaily(ride.valley)) {
    const medals = days.map(({ won, medal }) => DAY_EMOJI[won ? medal : 'lost']).join('');
    lines.push(streak > 0 ? `${medals} 🔥 ${streak}-day streak` : medals);
  }
  if (answers !== undefined) {
    lines.push(`${bounty > answers ? 'That beats' : 'My answer to'} your ${dollars(answers)}.`);
  }
  return lines.join('\n');
}

export function shareText(known: KnownRide, address: URL | undefined, occasion?: Occasion): string {
  const invitation = address ? 'Race my ghost:' : 'Race my ghost. Paste this under Ghosts:';
  return `${boast(known, occasion)}\n${invitation} ${linkTo(known.code, address)}`;
}
