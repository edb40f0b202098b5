import type { PickleRustlers } from '../../../shared/pickle-rustlers/protocol';
import { ADVICE, NEWS, POINTER_STEPS, POINTS_AT, RIDER_HUD } from '../../../shared/pickle-rustlers/together/protocol';
import { TAU, turnBetween } from '../../../shared/runtime/math';
import type { Link } from '../../runtime/game';
import { bearing, distance } from '../rules/bodies';
import type { GameEvent } from '../rules/events';
import { isDown } from '../rules/riders';
import type { Rider, World } from '../rules/world';
import { writeHud } from '../session/hud';
import { adviceFor, pointerTarget } from './guide';
import { newsFor, otherSeatIn } from './rider-news';

type Hud = Link<PickleRustlers>['hud'];
type Names = (typeof RIDER_HUD)[number];

/** Advice and pointers change the page's layout, so they move only this often. */
const GUIDE_EVERY_TICKS = 8;
/** A rider this near to straight ahead, or within so many metres, is in the picture. */
const IN_VIEW = { angle: 0.6, metres: 11 };

/** The first `people` riders have a HUD of their own. Of the bots, only the bounty shows. */
export function writeRiderHuds(world: World, people: number, newcomers: boolean, hud: Hud): void {
  writeHud(world, world.riders[0], hud);
  for (const rider of world.riders) {
    const names = RIDER_HUD[rider.seat] as Names;
    hud[names.bounty] = rider.bounty;
    if (rider.seat >= people) continue;
    hud[names.price] = rider.streak.price;
    hud[names.misses] = rider.misses;
    hud[names.tears] = rider.tears;
    hud[names.shells] = rider.shells;
    hud[names.towing] = rider.towed.length;
    hud[names.tankSeconds] = Math.ceil(rider.tankSeconds);
    hud[names.sauceSeconds] = Math.ceil(rider.sauceSeconds);
    // The engine's hum and the fire's roar follow these.
    hud.tankSeconds = Math.max(hud.tankSeconds, hud[names.tankSeconds]);
    hud.sauceSeconds = Math.max(hud.sauceSeconds, hud[names.sauceSeconds]);
    hud[names.cries] += Number(hasJustCried(world, rider));
    writeNews(world, rider, names, hud);
    if (world.ticks % GUIDE_EVERY_TICKS !== 0) continue;
    hud[names.advice] = ADVICE.indexOf(adviceFor(world, rider, newcomers));
    writePointer(world, rider, names, hud);
  }
}

function hasJustCried({ events }: World, rider: Rider): boolean {
  for (let index = 0; index < events.count; index++) {
    const event = events.slots[index] as GameEvent;
    if (event.name === 'cry' && event.rider === rider) return true;
  }
  return false;
}

/** The first news of a tick is its cause, such as a theft, and any other follows from it. */
function writeNews({ events }: World, { seat }: Rider, names: Names, hud: Hud): void {
  for (let index = 0; index < events.count; index++) {
    const event = events.slots[index] as GameEvent;
    const news = newsFor(event, seat);
    if (!news) continue;
    const stamps = Math.floor(hud[names.news] / NEWS.length) + 1;
    hud[names.news] = stamps * NEWS.length + NEWS.indexOf(news);
    hud[names.newsOf] = otherSeatIn(event, seat);
    return;
  }
}

function writePointer(world: World, rider: Rider, names: Names, hud: Hud): void {
  const target = pointerTarget(world, rider);
  hud[names.pointsAt] = POINTS_AT.nothing;
  if (!target) return;
  const clockwise = turnBetween(bearing(rider, target), rider.heading);
  const isRider = 'seat' in target;
  const inView = Math.abs(clockwise) < IN_VIEW.angle || distance(rider, target) < IN_VIEW.metres;
  if (isRider && inView && !isDown(target)) return;
  hud[names.pointsAt] = isRider ? target.seat : POINTS_AT.gold;
  hud[names.pointer] = Math.round((clockwise / TAU) * POINTER_STEPS);
}
