import { ITEMS, type ItemId } from '../../../shared/kronkorken/content/items';
import { ROOMS, TRAPDOOR } from '../../../shared/kronkorken/content/rooms';
import { contains, middleOf, type Point, type Wing } from '../../../shared/kronkorken/layout';
import type { Move } from '../../../shared/kronkorken/protocol';
import type { Progress, RoomId } from '../../../shared/kronkorken/save';
import type { Hotspot } from '../../../shared/kronkorken/views';
import type { Adventure } from './adventure';
import { sound } from './events';
import { carried, has, record } from './facts';
import { onFloor } from './floor';
import { hotspotsOf, isKnown } from './hotspots';
import { kingIn, placeBeside, send, stride } from './king';
import { bodyAt } from './residents';
import { beginTalk, openingFor } from './talk';

/** A tap this near his feet means the floor, not the king. */
const ANKLES = 12;
/** Past the edge of the picture and just into view. */
const STEP_INTO_WING = 32;

export const trapdoorIsHidden = (progress: Progress) => progress.room === 'tavern' && !has(progress, 'bunker');

const spotNamed = ({ progress, wing }: Adventure, id: string | undefined) =>
  hotspotsOf(progress, wing).find((spot) => spot.id === id);

/** Where an exit meets the floor. */
const thresholdOf = ([left, top, width, height]: Hotspot['area']): Point => [left + width / 2, top + height];

export function explore(adventure: Adventure, move: Move): void {
  const { progress } = adventure;
  if (move.do === 'go' && isKnown(progress, move.room)) enter(adventure, move.room);
  else if (move.do === 'poke') approach(adventure, move.id);
  else if (move.do === 'walk') tapFloor(adventure, move.to);
  else if (move.do === 'take' && carried(progress).includes(move.item)) take(adventure, move.item);
  else if (move.do === 'hint') talkHere(adventure, 'hint.topics');
  else if (move.do === 'leave' && adventure.inHand) adventure.inHand = undefined;
  else if (move.do === 'leave' && adventure.wing !== 0) approach(adventure, 'wing:0');
  else if (move.do === 'trapdoor' && trapdoorIsHidden(progress)) {
    record(adventure, 'bunker');
    talkHere(adventure, 'bunker.found');
  }
}

/** He comes in by the door that leads back, and walks to his usual place. */
export function enter(adventure: Adventure, room: RoomId): void {
  const from = adventure.king.room;
  if (room === from) return;
  const { exits, floor, king: usualPlace } = ROOMS[room];
  const door = exits.find(({ to }) => to === from) ?? exits[0];
  adventure.progress.room = room;
  adventure.wing = 0;
  adventure.king = kingIn(room, door && onFloor(floor, thresholdOf(door.area)));
  send(adventure.king, usualPlace);
  sound(adventure, 'step');
}

function approach(adventure: Adventure, id: string): void {
  const { king } = adventure;
  const spot = spotNamed(adventure, id);
  if (spot) send(king, spot.kind === 'exit' ? thresholdOf(spot.area) : placeBeside(king, spot.area), id);
}

function tapFloor(adventure: Adventure, point: Point): void {
  const { king, progress } = adventure;
  // The first tap of two on the trapdoor must not start a talk, which would swallow the second.
  const onSecret = trapdoorIsHidden(progress) && contains(TRAPDOOR, point);
  const onKing = king.way.length === 0 && contains(bodyAt(king.at), point) && point[1] < king.at[1] - ANKLES;
  if (onKing && !onSecret) dealWith(adventure, 'king', '');
  else send(king, point);
}

/** A tap on an item takes it in hand, puts it back, or joins it to the one in hand. */
function take(adventure: Adventure, item: ItemId): void {
  const { progress, inHand } = adventure;
  const joined = inHand && (openingFor(progress, `${inHand}+${item}`) ?? openingFor(progress, `${item}+${inHand}`));
  if (item === 'note') talkHere(adventure, 'note.read');
  else if (joined) talkHere(adventure, joined);
  else {
    adventure.inHand = item === inHand ? undefined : item;
    sound(adventure, 'pick');
  }
}

/** A talk that needs no walk stops one that is under way. */
function talkHere(adventure: Adventure, link: string, about?: { item: string; target: string }): void {
  adventure.king.way = [];
  adventure.king.goal = about?.target ? adventure.king.goal : undefined;
  adventure.inHand = undefined;
  beginTalk(adventure, link, about);
}

function dealWith(adventure: Adventure, id: string, label: string): void {
  const { progress, inHand } = adventure;
  const tries = inHand ? [`${inHand}+${id}`, `any+${id}`, `${inHand}+any`] : [];
  const use = tries.map((pair) => openingFor(progress, pair)).find(Boolean);
  progress.tally.pokes++;
  talkHere(adventure, use ?? id, { item: inHand ? ITEMS[inHand].name : '', target: label });
}

/** One tick of the king's walk, and at its end whatever he set out for. */
export function walkOn(adventure: Adventure): void {
  const { king, progress } = adventure;
  const spot = stride(king) && !progress.activity && spotNamed(adventure, king.goal);
  if (!spot) return;
  king.facesLeft = middleOf(spot.area)[0] < king.at[0];
  adventure.touchedAt = adventure.ticks;
  adventure.events.push({ type: 'changed' });
  if (spot.leadsTo) enter(adventure, spot.leadsTo);
  else if (spot.pansTo !== undefined) crossOver(adventure, spot.pansTo);
  else dealWith(adventure, spot.id, spot.label);
}

function crossOver(adventure: Adventure, wing: Wing): void {
  const { king } = adventure;
  const way = wing - adventure.wing;
  adventure.wing = wing;
  send(king, wing === 0 ? ROOMS[king.room].king : [king.at[0] + way * STEP_INTO_WING, king.at[1]]);
}
