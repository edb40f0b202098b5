import { HEIGHTS, type Height } from '../../../../shared/city-breaker/plan';
import { FORMATIONS, RELEASE_MODES } from '../../../../shared/city-breaker/sortie';
import { clamp, moveToward } from '../../../../shared/runtime/math';
import { CONFIG } from '../config';
import { distance } from '../geometry';
import { isMarked, release } from './bombing';
import { openQuestion } from './complications/complications';
import { canSignal, signal } from './complications/outward';
import type { Tap } from './controls';
import { REMEDIES } from './damage';
import { fireAtoll } from './fighters';
import { dropChaff } from './missiles';
import { abort, divert } from './navigation';
import { emit, type Force, ongoing, type Plane, type Raid, say } from './state';

const { bombs: BOMBS } = CONFIG;
export const HEIGHT_ORDER: Height[] = ['low', 'med', 'high'];

const following = <Item>(items: readonly Item[], item: Item) => items[(items.indexOf(item) + 1) % items.length] ?? item;

export const hasMarker = ({ bay, force }: Raid) =>
  bay.flares > 0 && force.flying.some((plane) => plane.aircraft.role === 'pathfinder');

export const canMark = (raid: Raid) =>
  hasMarker(raid) && !isMarked(raid) && distance(raid.flight, raid.course.aim) < BOMBS.markRange;

const remedy = (name: keyof typeof REMEDIES) => (raid: Raid, lead: Plane) => {
  if (REMEDIES[name](lead)) emit(raid, 'remedy', lead);
};

const form = (choose: (now: Force['formation']) => Force['formation']) => (raid: Raid) => {
  raid.force.formation = choose(raid.force.formation);
  say(raid, `Formation ${raid.force.formation}.`);
};

/** Under the autopilot, the climb and dive controls are orders. */
const changeHeight = (by: number) => (raid: Raid) => {
  const height = HEIGHT_ORDER[clamp(HEIGHT_ORDER.indexOf(raid.course.height) + by, 0, 2)] ?? raid.course.height;
  if (!raid.pilot.auto || height === raid.course.height) return;
  raid.course.height = height;
  say(raid, `Changing height to ${HEIGHTS[height].toLowerCase()}.`);
};

/** What each press does. */
export const STATIONS: Record<Tap, (raid: Raid, lead: Plane) => void> = {
  fire(raid, lead) {
    if (raid.bay.doors === 1) release(raid, lead);
  },
  atoll: fireAtoll,
  chaff: dropChaff,
  doors(raid, lead) {
    raid.bay.doorsWanted = !raid.bay.doorsWanted;
    emit(raid, 'doors', lead);
  },
  mode(raid) {
    raid.bay.mode = following(RELEASE_MODES, raid.bay.mode);
  },
  mark(raid) {
    const lost = ongoing(raid, 'pathfinder');
    if (lost && canSignal(raid, lost)) signal(raid, lost);
    if (!canMark(raid)) return;
    raid.bay.flares--;
    raid.bay.markedUntil = raid.seconds + BOMBS.markSeconds;
    emit(raid, 'flare', raid.course.aim);
    say(raid, 'Pathfinder: marker is down.');
  },
  extinguish: remedy('extinguish'),
  hydraulics: remedy('hydraulics'),
  isolate: remedy('isolate'),
  fix: remedy('fix'),
  tight: form(() => 'tight'),
  normal: form(() => 'normal'),
  loose: form(() => 'loose'),
  formation: form((now) => following(FORMATIONS, now)),
  climb: changeHeight(1),
  dive: changeHeight(-1),
  handOver(raid) {
    raid.pilot.auto = !raid.pilot.auto;
  },
  divert,
  abort,
};

export function moveDoors(raid: Raid, lead: Plane): void {
  if (lead.hydraulics === 'out') return;
  raid.bay.doors = moveToward(raid.bay.doors, Number(raid.bay.doorsWanted), raid.tickSeconds / BOMBS.doorSeconds);
}

/** Under the autopilot, the player's FIX is the order to answer what the crews have asked about. */
export function orderAnswer(raid: Raid): void {
  const question = openQuestion(raid);
  if (!question) return;
  question.ordered = true;
  say(raid, 'Order received. Wilco.');
}
