import { nameOf } from '../../../../shared/city-breaker/places';
import { HEIGHTS, type Height } from '../../../../shared/city-breaker/plan';
import { FORMATIONS, RELEASE_MODES } from '../../../../shared/city-breaker/protocol';
import { clamp, moveToward } from '../../../../shared/runtime/math';
import { CONFIG } from '../config';
import { distance } from '../geometry';
import { canRelease, isMarked, release } from './bombing';
import type { Tap } from './controls';
import { REMEDIES } from './damage';
import { fireAtoll } from './fighters';
import { dropChaff } from './missiles';
import { emit, type Force, type Plane, type Raid, say } from './state';

const { bombs: BOMBS } = CONFIG;
export const HEIGHT_ORDER: Height[] = ['low', 'med', 'high'];

const following = <Item>(items: readonly Item[], item: Item) => items[(items.indexOf(item) + 1) % items.length] ?? item;

export function canMark(raid: Raid): boolean {
  const pathfinder = raid.force.flying.some((plane) => plane.aircraft.role === 'pathfinder');
  return (
    pathfinder && raid.bay.flares > 0 && !isMarked(raid) && distance(raid.flight, raid.course.aim) < BOMBS.markRange
  );
}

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
  divert(raid) {
    if (!canRelease(raid) || raid.bay.drops.length > 0) return;
    [raid.course.target, raid.course.alternate] = [raid.course.alternate, raid.course.target];
    raid.course.aim = raid.course.briefed[raid.course.target];
    raid.course.leg = 'run';
    raid.bay.markedUntil = 0;
    say(raid, `Diverting to ${nameOf(raid.course.target)}.`);
  },
  abort(raid) {
    if (raid.course.leg !== 'home') say(raid, 'Abort. All aircraft turn for home.');
    raid.course.leg = 'home';
  },
};

export function moveDoors(raid: Raid, lead: Plane): void {
  if (lead.hydraulics === 'out') return;
  raid.bay.doors = moveToward(raid.bay.doors, Number(raid.bay.doorsWanted), raid.tickSeconds / BOMBS.doorSeconds);
}
