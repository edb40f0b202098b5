import { nameOf, sitesOfKind } from '../../../../shared/city-breaker/places';
import { cos, sin } from '../../../../shared/runtime/exact-math';
import { length, lerp, turnBetween } from '../../../../shared/runtime/math';
import { chance, pick } from '../../../../shared/runtime/random';
import { powerAt } from '../campaign/economy';
import { inSight } from '../city/land';
import { working } from '../city/network';
import { CONFIG } from '../config';
import { bearing, CENTRE, distance, roll } from '../geometry';
import { hurt } from './damage';
import { emit, type Missile, type Plane, type Raid, rangeFrom, say } from './state';

const { radar: RADAR, sam: SAM } = CONFIG;
const RADARS = sitesOfKind('radar');

const jamming = (raid: Raid) =>
  raid.force.flying.reduce(
    (share, plane) => (plane.aircraft.role === 'jammer' ? share * (1 - RADAR.jamming) : share),
    1,
  );

/** Hills mask a radar, ground clutter shortens its reach, and without power it sees nothing. */
export function watchRadar(raid: Raid, seconds: number): void {
  const { city, flight } = raid;
  const { sites } = raid.ground;
  const reach = RADAR.range * (flight.clearance < SAM.floor ? RADAR.clutter : 1);
  const seen = RADARS.some((id) => {
    const { at, health } = sites[id];
    const strength = working(health) * powerAt(city, sites, raid.ground.supply, at);
    return rangeFrom(raid, at) < reach * strength && inSight(city.land, at, flight, flight.altitude);
  });
  if (seen && raid.defence.alert === 0) say(raid, 'Search radar has us.');

  const heard = rangeFrom(raid, CENTRE) < RADAR.noiseRange;
  const change = seen || heard ? RADAR.alertRate * jamming(raid) : -RADAR.fadeRate;
  raid.defence.alert = Math.max(raid.defence.alert > 0 ? 0.01 : 0, Math.min(1, raid.defence.alert + change * seconds));
}

/** A Doppler radar loses what crosses its beam at a right angle among the echoes of the ground. */
export function inNotch(raid: Raid, site: { x: number; y: number }): boolean {
  const { flight } = raid;
  return Math.abs(Math.abs(turnBetween(flight.heading, bearing(flight, site))) - Math.PI / 2) < SAM.notch;
}

export function trackAndLaunch(raid: Raid, lead: Plane, seconds: number): void {
  const { flight } = raid;
  for (const battery of raid.defence.batteries) {
    const { at, health } = raid.ground.sites[battery.id];
    battery.reload -= seconds;
    const able = battery.missiles > 0 && battery.reload <= 0 && working(health) > SAM.outBelow;
    const tracking = able && rangeFrom(raid, at) < SAM.range && inSight(raid.city.land, at, flight, flight.altitude);
    if (!tracking) {
      battery.lock = 0;
      continue;
    }
    raid.defence.emitters.add(battery.id);
    const clutter = flight.clearance < SAM.floor ? SAM.lowPenalty : 1;
    battery.lock += (seconds / SAM.lockSeconds) * lerp(SAM.unwarned, 1, raid.defence.alert) * jamming(raid) * clutter;
    if (battery.lock < 1) continue;
    Object.assign(battery, { lock: 0, reload: SAM.reload, missiles: battery.missiles - 1 });
    const prey = chance(raid.rng, SAM.atLeader) ? lead : pick(raid.rng, raid.force.flying);
    raid.defence.missiles.push({ ...at, altitude: 0, heading: bearing(at, prey), site: at, prey, age: 0, notched: 0 });
    emit(raid, 'launch', at);
    say(raid, `Launch from ${nameOf(battery.id)}.`);
  }
}

function breakLock(raid: Raid, missile: Missile, how: string): void {
  missile.prey = undefined;
  say(raid, `Missile lost its lock ${how}.`);
}

export function dropChaff(raid: Raid): void {
  if (raid.arms.chaff === 0 || raid.seconds - raid.arms.chaffAt < SAM.chaffGap) return;
  raid.arms.chaff--;
  raid.arms.chaffAt = raid.seconds;
  emit(raid, 'chaff', raid.flight);
  for (const battery of raid.defence.batteries) battery.lock = 0;
  for (const missile of raid.defence.missiles) {
    if (missile.prey && chance(raid.rng, SAM.chaffBreaks)) breakLock(raid, missile, 'in the chaff');
  }
}

function home(raid: Raid, missile: Missile, prey: Plane, step: number): void {
  missile.notched = inNotch(raid, missile.site) ? missile.notched + raid.tickSeconds : 0;
  if (missile.notched >= SAM.notchSeconds) {
    breakLock(raid, missile, 'in the notch');
    return;
  }
  const range = length(distance(missile, prey), prey.altitude - missile.altitude);
  missile.heading = bearing(missile, prey);
  if (range > step + SAM.fuse) {
    missile.x = lerp(missile.x, prey.x, step / range);
    missile.y = lerp(missile.y, prey.y, step / range);
    missile.altitude = lerp(missile.altitude, prey.altitude, step / range);
    return;
  }
  missile.age = SAM.life;
  emit(raid, 'flak', missile, 2);
  if (chance(raid.rng, SAM.hitChance * CONFIG.formation[raid.force.formation].exposure))
    hurt(raid, prey, roll(raid.rng, SAM.damage), 'hit by a missile');
}

export function flyMissiles(raid: Raid): void {
  if (raid.defence.missiles.length === 0) return;
  const step = SAM.speed * raid.tickSeconds;
  for (const missile of raid.defence.missiles) {
    missile.age += raid.tickSeconds;
    if (missile.prey?.lostTo) missile.prey = undefined;
    if (missile.prey) home(raid, missile, missile.prey, step);
    else {
      missile.x += cos(missile.heading) * step;
      missile.y += sin(missile.heading) * step;
    }
  }
  raid.defence.missiles = raid.defence.missiles.filter((missile) => missile.age < SAM.life);
}
