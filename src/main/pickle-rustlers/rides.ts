import { signal } from '@preact/signals';
import { NO_PROGRESS, type Pace, type Progress, type Ride } from '../../shared/pickle-rustlers/save';
import { dailyValley, inventValley, readValley } from '../../shared/pickle-rustlers/valley-names';
import { createRng } from '../../shared/runtime/random';
import { arcade } from './arcade';

export function progress(): Progress {
  return arcade.saves.data.value ?? NO_PROGRESS;
}

export function freshRide(pace: Pace): Ride {
  return { valley: inventValley(createRng(Math.random() * 2 ** 32)), pace };
}

export function dailyRide(): Ride {
  return { valley: dailyValley(new Date()), pace: 'rodeo' };
}

export function start(ride: Ride): void {
  void arcade.commands.start(progress(), ride);
}

const invitedBy = signal(arcade.host.address?.search ?? '');

/** Takes a query such as `?valley=wild-flats-47&pace=pony`. */
export function invite(query: string): void {
  invitedBy.value = query;
}

/** The ride that a friend's link or a shell's intent invites to. */
export function invitation(): Ride | undefined {
  const reading = readValley(invitedBy.value);
  return 'valley' in reading && reading.pace ? { valley: reading.valley, pace: reading.pace } : undefined;
}

/** A link to a ride where the game has an address, and else just the valley's name. */
export function invitationTo({ valley, pace }: Ride): string {
  const { address } = arcade.host;
  const query = new URLSearchParams(pace === 'pony' ? { valley, pace } : { valley });
  return address ? new URL(`?${query}`, address).href : valley;
}
