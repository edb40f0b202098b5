import type { Point } from '../../../../shared/city-breaker/places';
import { atan2 } from '../../../../shared/runtime/exact-math';
import { lerp } from '../../../../shared/runtime/math';
import { chance } from '../../../../shared/runtime/random';
import { sharpness } from '../campaign/wing';
import { groundHeight } from '../city/land';
import { CONFIG } from '../config';
import { ahead, distance, scattered } from '../geometry';
import type { Controls } from './controls';
import { surname } from './damage';
import { heightFlown } from './flight';
import { placeOnTrail } from './formation';
import { type Bay, emit, ongoing, type Plane, type Pose, type Raid, say } from './state';

const { bombs: BOMBS, camera: CAMERA } = CONFIG;
const { cloud: CLOUD, decoy: DECOY } = CONFIG.complications;

export interface Solution extends Point {
  fallSeconds: number;
  /** The standard deviation of one bomb on each axis. */
  scatter: number;
}

/** Where a bomb let go from here will land. The sight and the real bombs both use this, so the sight cannot lie. */
export function solve(raid: Raid, from: Pose, speed: number, bank: number): Solution {
  const { store } = raid.plan;
  const { wind } = raid.conditions.weather;
  const height = Math.max(1, from.altitude - groundHeight(raid.city.land, from.x, from.y));
  const fallSeconds = Math.sqrt((2 * height) / BOMBS.gravity) * (store === 'guided' ? BOMBS.guidedGlide : 1);
  const thrown = ahead(from, from.heading, speed * fallSeconds * BOMBS.carry);
  const steadiness = (1 + Math.abs(bank) * BOMBS.bankScatter) * CONFIG.formation[raid.force.formation].scatter;
  return {
    x: thrown.x + wind.x * fallSeconds * BOMBS.drift,
    y: thrown.y + wind.y * fallSeconds * BOMBS.drift,
    fallSeconds,
    scatter: (BOMBS.scatter + height * BOMBS.scatterPerMetre) * CONFIG.stores[store].scatter * steadiness,
  };
}

export const bombsight = (raid: Raid) => solve(raid, raid.flight, raid.flight.speed, raid.flight.bank);
export const trainLength = (count: number) => Math.min(BOMBS.trainLength, (count - 1) * BOMBS.trainGap);
export const isBlind = (raid: Raid) => ongoing(raid, 'cloud')?.answered === false;
export const isMarked = (raid: Raid) => raid.seconds < raid.bay.markedUntil;
export const bombsAboard = (raid: Raid) => raid.force.flying.reduce((total, plane) => total + plane.bombs, 0);
export const isGuiding = (raid: Raid) => raid.plan.store === 'guided' && raid.bay.bombs.some((bomb) => bomb.ours);

/** Whether a release now would start bombs that no earlier release has claimed. */
export const canRelease = (raid: Raid) =>
  bombsAboard(raid) > 0 && raid.bay.drops.every((drop) => drop.mode === 'single');

/** The factor by which dark and cloud worsen a crew's aim. A marker flare takes much of it back. */
export function murk(raid: Raid): number {
  const cloud = raid.conditions.weather.cloud * Math.min(1, raid.flight.altitude / CONFIG.heights.med);
  const blindness =
    (1 - raid.conditions.light) * BOMBS.darkError + cloud * BOMBS.cloudError + (isBlind(raid) ? CLOUD.blindness : 0);
  const factor = isMarked(raid) ? BOMBS.marked + blindness * (1 - BOMBS.markerAid) : 1 + blindness;
  return factor * raid.conditions.aimError;
}

/** The decoy fires, if they take in the crew that is about to release. */
function lure(raid: Raid): Point | undefined {
  const fires = ongoing(raid, 'decoy');
  if (!fires || fires.answered || distance(fires, raid.course.aim) > DECOY.luresWithin) return undefined;
  if (!chance(raid.rng, isMarked(raid) ? DECOY.foolsMarked : DECOY.fools)) return undefined;
  fires.progress++;
  return fires;
}

function letGo(raid: Raid, plane: Plane, count: number, drop: Bay['drops'][number]): void {
  const from = placeOnTrail(raid, drop.flown, plane.side, { x: 0, y: 0, altitude: 0, heading: 0 });
  // Wingmen point in toward the leader's line as they let go.
  from.heading -= atan2(plane.side * BOMBS.toeIn, distance(from, solve(raid, from, drop.speed, 0)));
  const solution = solve(raid, from, drop.speed, drop.bank);
  const { store } = raid.plan;
  const guided = store === 'guided';
  const error =
    plane === raid.force.flying[0] || guided
      ? 0
      : BOMBS.crewError * murk(raid) * (1 - sharpness(plane.aircraft) * BOMBS.skillAid);
  // Guided bombs all follow the leader's beam.
  const beam = guided ? raid.bay.bombs.find((bomb) => bomb.ours)?.to : undefined;
  const middle = beam ?? scattered(raid.rng, (error > 0 ? lure(raid) : undefined) ?? solution, error);
  for (let index = 0; index < count; index++) {
    const share = drop.mode === 'train' && count > 1 ? index / (count - 1) : 0.5;
    const along = lerp(-0.5, 0.5, share) * trainLength(count);
    const releasedAt =
      raid.seconds + (drop.mode === 'train' ? (share * trainLength(count)) / drop.speed : index * BOMBS.salvoGap);
    const to = scattered(raid.rng, ahead(middle, from.heading, along), solution.scatter);
    raid.bay.bombs.push({ store, from, to, releasedAt, landsAt: releasedAt + solution.fallSeconds, ours: true });
  }
  raid.bay.dropped += count;
  emit(raid, 'release', plane, Number(plane === raid.force.flying[0]));
}

/** The leader's release. With nothing else aboard it shakes a hung bomb loose, wherever that may fall. */
export function release(raid: Raid, lead: Plane): void {
  const { flown, speed, bank } = raid.flight;
  const drop = { flown, speed, bank, mode: raid.bay.mode };
  if (canRelease(raid)) {
    if (raid.bay.drops.length === 0) say(raid, 'Bombs away.');
    raid.course.heightFlown = heightFlown(raid);
    raid.bay.drops.push(drop);
  } else if (lead.hung) {
    lead.hung = false;
    letGo(raid, lead, 1, drop);
    say(raid, 'The hung bomb is gone.');
  }
}

const hangsUp = (raid: Raid, mode: Bay['mode']) =>
  chance(raid.rng, BOMBS.hung[mode]) ||
  raid.complications.some(({ kind, stage }) => kind === 'hung' && stage === 'waiting');

/** Each crew lets go as it passes the spot where the leader did. */
export function followDrops(raid: Raid): void {
  if (raid.bay.drops.length === 0) return;
  for (const plane of raid.force.flying) {
    const drop = raid.bay.drops[plane.dropsDone];
    if (!drop || raid.flight.flown - plane.back < drop.flown - 1) continue;
    plane.dropsDone++;
    let count = drop.mode === 'single' ? Math.min(1, plane.bombs) : plane.bombs;
    plane.bombs -= count;
    if (count > 1 && plane === raid.force.flying[0] && hangsUp(raid, drop.mode)) {
      count--;
      plane.hung = true;
      say(raid, `${surname(plane)}: one bomb has hung up.`);
    }
    if (count > 0) letGo(raid, plane, count, drop);
  }
}

export function guide(raid: Raid, { steer, climb }: Controls): void {
  const step = BOMBS.guideSpeed * raid.tickSeconds;
  const { heading } = raid.flight;
  for (const bomb of raid.bay.bombs) {
    if (bomb.ours) bomb.to = ahead(ahead(bomb.to, heading, climb * step), heading + Math.PI / 2, steer * step);
  }
}

/** The strike camera runs while our bombs fall. */
export const isFilming = ({ bay, course }: Raid) =>
  bay.filmed < CAMERA.seconds && course.leg === 'home' && bay.bombs.length > 1 && bay.bombs.some((bomb) => bomb.ours);

/** Only a pilot gives it the level flight that it needs: the autopilot has already turned for home. */
export function film(raid: Raid): void {
  if (raid.pilot.auto || !isFilming(raid) || Math.abs(raid.flight.bank) > CAMERA.level) return;
  raid.bay.filmed += raid.tickSeconds;
  if (raid.bay.filmed >= CAMERA.seconds) say(raid, 'We have the photograph. Turn when you like.');
}
