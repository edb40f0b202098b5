import { type Progress, save } from '../../src/shared/kronkorken/save';
import type { View } from '../../src/shared/kronkorken/views';
import { writeSave } from '../../src/shared/runtime/save-format';
import { newAdventure, play } from '../../src/worker/kronkorken/rules/adventure';
import { Guest } from '../../src/worker/kronkorken/rules/bots/guest';
import { SKILLS, type Skill } from '../../src/worker/kronkorken/rules/bots/skills';
import { viewOf } from '../../src/worker/kronkorken/session/views';

/** A bot that reads the same screens as a player. */
export function guestBot(seed: number, skill: Skill, adventure = newAdventure(seed)): Guest {
  return new Guest(seed, skill, adventure, viewOf);
}

const climbing = (level: number) => (guest: Guest) =>
  guest.carryOn([], ({ panel }: View) => panel.kind === 'climb' && panel.level === level);

function toVillageDone(guest: Guest): void {
  guest.carryOn();
  guest.playVillage();
}

const ROUTES = {
  hops: climbing(0),
  summit: (guest: Guest) => guest.carryOn([], ({ helles }) => helles > 0),
  cliff: climbing(1),
  tower: climbing(2),
  village: (guest: Guest) => guest.carryOn(),
  villageDone: toVillageDone,
  concert(guest: Guest) {
    toVillageDone(guest);
    play(guest.adventure, { do: 'go', room: 'hinterland' });
    play(guest.adventure, { do: 'poke', id: 'bard' });
    guest.carryOn([], ({ panel }) => panel.kind === 'briefing');
  },
  trial(guest: Guest) {
    ROUTES.concert(guest);
    guest.carryOn([], ({ panel }) => panel.kind === 'casebook');
  },
  coronation(guest: Guest) {
    ROUTES.concert(guest);
    guest.carryOn([], ({ act }) => act === 5);
  },
  certificate: (guest: Guest) => guest.playAll(),
};

export type Checkpoint = keyof typeof ROUTES;

/** The progress of a bot that has played this far. */
export function progressAt(checkpoint: Checkpoint, seed = 1): Progress {
  const guest = guestBot(seed, SKILLS.expert);
  ROUTES[checkpoint](guest);
  return guest.adventure.progress;
}

export function saveAt(checkpoint: Checkpoint, seed = 1): string {
  return writeSave(save, progressAt(checkpoint, seed));
}

export const storageAt = (checkpoint: Checkpoint) => ({ [save.key]: saveAt(checkpoint) });
