import { signal } from '@preact/signals';
import type { ModeName } from '../../../shared/pickle-rustlers/together/lineup';
import type { PosseRun } from '../../../shared/pickle-rustlers/together/posse-save';
import { arcade } from '../arcade';
import { freshRide, invitation } from '../rides';
import { endPosse, keepPosse } from './posse-save';
import { lineup, mode, seats } from './seats';

/** From Ride together until the way back to the title. Meanwhile the lobby stands in the title's place. */
export const gathering = signal(false);
/** Where the lobby's Posse will ride from. */
let posse: PosseRun | undefined;
/** The players have agreed to end the saved Posse, which stays until the new one really rides. */
let replacing = false;

arcade.view.subscribe((view) => {
  if (view?.screen === 'posse' || view?.screen === 'posse-end') {
    posse = view.posse;
    void keepPosse(posse, view.bounty);
  } else if (view && view.screen !== 'title' && !('lineup' in view)) {
    // A shell can open a solo ride at any moment.
    disband();
  }
});

function disband(): void {
  gathering.value = false;
  seats.close();
}

/** A link's valley, if the page was opened by one. */
export function valleyToRide(): string {
  return (invitation() ?? freshRide('rodeo')).valley;
}

export function chooseMode(chosen: ModeName | undefined, run?: PosseRun, replaces = false): void {
  gathering.value = true;
  mode.value = chosen;
  posse = run;
  replacing = replaces;
}

/** In a new valley, so that the places change. */
export function rematch(): void {
  void arcade.commands.startShowdown(lineup(), freshRide('rodeo').valley);
}

export function startRiding(): void {
  if (replacing) endPosse();
  replacing = false;
  if (posse) void arcade.commands.startPosse(lineup(), posse);
  else void arcade.commands.startShowdown(lineup(), valleyToRide());
}

/** Back to the lobby, where everyone keeps their seat. */
export function changeRiders(): void {
  void arcade.toTitle();
}

export function leave(): void {
  disband();
  void arcade.toTitle();
}
