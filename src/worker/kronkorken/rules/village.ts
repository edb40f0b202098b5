import { ROOMS, TRAPDOOR } from '../../../shared/kronkorken/content/rooms';
import { CALLING } from '../../../shared/kronkorken/content/script';
import type { Box, Point } from '../../../shared/kronkorken/layout';
import { PERSON_IDS, personOf } from '../../../shared/kronkorken/party/party';
import type { Move } from '../../../shared/kronkorken/protocol';
import { type Progress, ROOM_IDS, type RoomId } from '../../../shared/kronkorken/save';
import type { Hotspot, RoomView } from '../../../shared/kronkorken/views';
import { has, holds, record } from './facts';
import { openingFor, showLine } from './talk';

const FIGURE = { width: 26, height: 52, badgeDrop: 8 };

export function bodyAt([x, y]: Point): Box {
  return [x - FIGURE.width / 2, y - FIGURE.height, FIGURE.width, FIGURE.height];
}

export function peopleIn(room: RoomId): { id: string; place: Point }[] {
  return PERSON_IDS.flatMap((id) => {
    const { room: theirs, place } = personOf(id);
    return theirs === room && place ? [{ id, place }] : [];
  });
}

const isKnown = (progress: Progress, room: RoomId) => room !== 'bunker' || has(progress, 'bunker');

function hotspotsOf(progress: Progress): Hotspot[] {
  const { things, exits } = ROOMS[progress.room];
  const people = peopleIn(progress.room).map(({ id, place }): Hotspot => {
    const { name, badge = [place[0], place[1] + FIGURE.badgeDrop] } = personOf(id);
    const calling = CALLING[id]?.some((condition) => holds(progress, condition));
    return { id, kind: 'person', label: name.replace(/ \(.*/, ''), area: bodyAt(place), badge, calling };
  });
  return [
    ...Object.entries(things).map(([id, thing]): Hotspot => ({ id, kind: 'thing', ...thing })),
    ...exits
      .filter(({ to }) => isKnown(progress, to))
      .map(({ to, ...exit }): Hotspot => ({ id: to, kind: 'exit', leadsTo: to, ...exit })),
    ...people,
  ];
}

export function roomView(progress: Progress): RoomView {
  const id = progress.room;
  const known = ROOM_IDS.filter((room) => isKnown(progress, room));
  return {
    id,
    name: ROOMS[id].name,
    hotspots: hotspotsOf(progress),
    tabs: known.map((room) => ({ id: room, label: ROOMS[room].tab, icon: ROOMS[room].icon })),
    hiddenTrapdoor: id === 'tavern' && !has(progress, 'bunker') ? TRAPDOOR : undefined,
  };
}

export function explore(progress: Progress, move: Move): void {
  if (move.do === 'go' && isKnown(progress, move.room)) progress.room = move.room;
  else if (move.do === 'hint') showLine(progress, openingFor(progress, 'hint'));
  else if (move.do === 'poke' && hotspotsOf(progress).some(({ id, kind }) => id === move.id && kind !== 'exit')) {
    showLine(progress, openingFor(progress, move.id));
  } else if (move.do === 'trapdoor' && roomView(progress).hiddenTrapdoor) {
    record(progress, 'bunker');
    showLine(progress, 'bunker.found');
  }
}
