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
import { emit, type Plane, type Raid, say } from './state';

const { bombs: BOMBS } = CONFIG;
export const HEIGHT_ORDER: Height[] = ['low', 'med', 'high'];

const following = <Item>(items: readonly Item[], item: Item) => items[(items.indexOf(item) + 1) % items.length] ?? item;

export function canMark(raid: Raid): boolean {
  const pathfinder = raid.flying.some((plane) => plane.aircraft.role === 'pathfinder');
  return pathfinder && raid.flares > 0 && !isMarked(raid) && distance(raid.flight, raid.aim) < BOMBS.markRange;
}

const remedy = (name: keyof typeof REMEDIES) => (raid: Raid, lead: Plane) => {
  if (REMEDIES[name](lead)) emit(raid, 'remedy', lead);
};

const form = (choose: (now: Raid['formation']) => Raid['formation']) => (raid: Raid) => {
  raid.formation = choose(raid.formation);
  say(raid, `Formation ${raid.formation}.`);
};

/** Under the autopilot, the climb and dive controls are orders. */
const changeHeight = (by: number) => (raid: Raid) => {
  const height = HEIGHT_ORDER[clamp(HEIGHT_ORDER.indexOf(raid.height) + by, 0, 2)] ?? raid.height;
  if (!raid.auto || height === raid.height) return;
  raid.height = height;
  say(raid, `Changing height to ${HEIGHTS[height].toLowerCase()}.`);
};

/** What each press does. */
export const STATIONS: Record<Tap, (raid: Raid, lead: Plane) => void> = {
  fire: (raid, lead) => raid.doors === 1 && release(raid, lead),
  atoll: fireAtoll,
  chaff: dropChaff,
  doors(raid, lead) {
    raid.doorsWanted = !raid.doorsWanted;
    emit(raid, 'doors', lead);
  },
  mode(raid) {
    raid.mode = following(RELEASE_MODES, raid.mode);
  },
  mark(raid) {
    if (!canMark(raid)) return;
    raid.flares--;
    raid.markedUntil = raid.seconds + BOMBS.markSeconds;
    emit(raid, 'flare', raid.aim);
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
    raid.auto = !raid.auto;
  },
  divert(raid) {
    if (!canRelease(raid) || raid.drops.length > 0) return;
    [raid.target, raid.alternate] = [raid.alternate, raid.target];
    Object.assign(raid, { aim: raid.briefed[raid.target], leg: 'run', markedUntil: 0 });
    say(raid, `Diverting to ${nameOf(raid.target)}.`);
  },
  abort(raid) {
    if (raid.leg !== 'home') say(raid, 'Abort. All aircraft turn for home.');
    raid.leg = 'home';
  },
};

export function moveDoors(raid: Raid, lead: Plane): void {
  if (lead.hydraulics === 'out') return;
  raid.doors = moveToward(raid.doors, Number(raid.doorsWanted), raid.tickSeconds / BOMBS.doorSeconds);
}
