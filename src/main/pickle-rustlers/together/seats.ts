import { signal } from '@preact/signals';
import { starsOf } from '../../../shared/pickle-rustlers/medals';
import { HATS, type Outfit, USUAL_OUTFITS } from '../../../shared/pickle-rustlers/outfits';
import type { Action } from '../../../shared/pickle-rustlers/protocol';
import {
  type Lineup,
  MOST_RIDERS,
  type ModeName,
  STRENGTHS,
  type Strength,
} from '../../../shared/pickle-rustlers/together/lineup';
import { earnedOutfit } from '../../../shared/pickle-rustlers/unlocks';
import { type Seat, Seats } from '../../runtime/seats/seats';
import { SharedKeyboard } from '../../runtime/seats/shared-keyboard';
import { arcade } from '../arcade';
import { COLOURS } from '../outfit';
import { progress } from '../rides';

export type RiderSeat = Seat<Action>;

/** Guests need hats of their own at once. Those beyond so many are for whoever has earned them alone. */
const GUEST_HATS = 5;
const isOnOffer = (hat: Outfit['hat'], place: number) =>
  place < GUEST_HATS || earnedOutfit({ ...USUAL_OUTFITS[0], hat }, starsOf(progress())).hat === hat;

/** The mode whose lobby is open, or whose game is on. */
export const mode = signal<ModeName | undefined>(undefined);
/** An index into `STRENGTHS`. One past its end means no bots. */
const botChoice = signal(0);
const outfits = signal<ReadonlyMap<RiderSeat, Outfit>>(new Map());

// biome-ignore format: a table
export const keyboard = new SharedKeyboard<Action>([
  { label: 'Left rider', keys: {
    left: ['KeyA'], right: ['KeyD'], faster: ['KeyW'], slower: ['KeyS'], lasso: ['KeyE', 'ShiftLeft'], shoot: ['KeyF', 'Space'] } },
  { label: 'Right rider', keys: {
    left: ['ArrowLeft'], right: ['ArrowRight'], faster: ['ArrowUp'], slower: ['ArrowDown'], lasso: ['KeyL', 'ShiftRight'], shoot: ['KeyK', 'Enter'] } },
], arcade.bindings, arcade.openTable('shared-keyboard'));

export const seats = new Seats<Action>(arcade, {
  most: MOST_RIDERS,
  keyboard,
  lobby: 'lobby',
  send: (seat, change) => void arcade.commands.steer(seat, change),
  onLobbyPress(seat, action, move) {
    const meant = move ?? action;
    if (meant === 'left' || meant === 'right') change(seat, 'hat', meant === 'left' ? -1 : 1);
    else if (meant === 'up' || meant === 'faster') change(seat, 'colour', -1);
    else if (meant === 'down' || meant === 'slower') change(seat, 'colour', 1);
    else if (meant === 'lasso') changeBots();
  },
});

/** The first usual hat, horse and colour that nobody has. */
function spareOutfit(worn: readonly Outfit[]): Outfit {
  const spare = <Part extends keyof Outfit>(part: Part) =>
    (USUAL_OUTFITS.find((usual) => worn.every((other) => other[part] !== usual[part])) ?? USUAL_OUTFITS[0])[part];
  return { hat: spare('hat'), horse: spare('horse'), colour: spare('colour') };
}

seats.taken.subscribe((taken) => {
  const dressed = new Map([...outfits.peek()].filter(([seat]) => taken.includes(seat)));
  for (const seat of taken) if (!dressed.has(seat)) dressed.set(seat, spareOutfit([...dressed.values()]));
  outfits.value = dressed;
});

/** Steps to the next hat or colour that nobody else wears, so that riders always differ in both. */
export function change(seat: RiderSeat, part: 'hat' | 'colour', step: number): void {
  const dressed = new Map(outfits.value);
  const own = dressed.get(seat);
  if (!own) return;
  const others = [...dressed.values()].filter((other) => other !== own);
  const choices = part === 'hat' ? HATS.filter(isOnOffer) : COLOURS;
  const free = choices.filter((choice) => others.every((other) => other[part] !== choice));
  const next = free.at((free.indexOf(own[part]) + step) % free.length);
  outfits.value = dressed.set(seat, { ...own, [part]: next });
}

/** A rider who is alone always gets company. */
export function botStrength() {
  return STRENGTHS[botChoice.value] ?? (seats.taken.value.length < 2 ? STRENGTHS[0] : undefined);
}

export function changeBots(): void {
  const strength = botStrength();
  botChoice.value = strength ? STRENGTHS.indexOf(strength) + 1 : 0;
}

export function chooseBots(strength: Strength): void {
  botChoice.value = STRENGTHS.indexOf(strength);
}

/** Bots fill a Showdown's empty seats. A Posse takes one only as a lone rider's partner. */
export function lineup(): Lineup {
  const taken = seats.taken.value;
  const members: Lineup['members'] = taken
    .flatMap((seat) => outfits.value.get(seat) ?? [])
    .map((outfit) => ({ outfit }));
  const bot = botStrength();
  while (bot && members.length < (mode.value === 'showdown' ? MOST_RIDERS : 2)) {
    members.push({ outfit: spareOutfit(members.map((member) => member.outfit)), bot });
  }
  return { members, facing: taken.length === 2 && taken.every((seat) => seat.device === 'touch') };
}
