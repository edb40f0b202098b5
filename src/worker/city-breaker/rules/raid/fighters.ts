import type { Point } from '../../../../shared/city-breaker/places';
import { cos, sin } from '../../../../shared/runtime/exact-math';
import { clamp, moveToward, turnBetween } from '../../../../shared/runtime/math';
import { chance, pick } from '../../../../shared/runtime/random';
import { CONFIG } from '../config';
import { bearing, distance, roll } from '../geometry';
import type { Controls } from './controls';
import { hurt } from './damage';
import { emit, type Fighter, type Pose, type Raid, say } from './state';

const { fighters: FIGHTERS, guns: GUNS, atoll: ATOLL } = CONFIG;

function advance(mover: Pose, metres: number): void {
  mover.x += cos(mover.heading) * metres;
  mover.y += sin(mover.heading) * metres;
}

function shootDown(raid: Raid, fighter: Fighter): void {
  if (fighter.down) return;
  fighter.down = true;
  emit(raid, 'kill', fighter);
  say(raid, 'One fighter is out of it.');
}

/** One takes off each time that this is called, once the alarm is loud enough. */
export function scramble(raid: Raid): void {
  if (raid.defence.fightersWaiting === 0 || raid.defence.alert < FIGHTERS.scrambleAt) return;
  if (raid.defence.fighters.length === 0) say(raid, 'Fighters are taking off.');
  raid.defence.fightersWaiting--;
  addFighter(raid, raid.ground.sites.airfield.at, 0);
}

export function addFighter(raid: Raid, at: Point, altitude: number): void {
  raid.defence.fighters.push({
    x: at.x,
    y: at.y,
    altitude,
    heading: bearing(at, raid.flight),
    prey: undefined,
    fuel: FIGHTERS.endurance,
    breaking: 0,
    firing: false,
    down: false,
  });
}

/** The closest fighter within a range, and within a cone around a heading. */
export function fighterInReach(raid: Raid, range: number, heading = 0, cone = Math.PI): Fighter | undefined {
  let closest: Fighter | undefined;
  let closestRange = range;
  for (const fighter of raid.defence.fighters) {
    const apart = distance(raid.flight, fighter);
    if (apart >= closestRange || Math.abs(turnBetween(heading, bearing(raid.flight, fighter))) > cone) continue;
    closest = fighter;
    closestRange = apart;
  }
  return closest;
}

export const onOurTail = (raid: Raid) => fighterInReach(raid, GUNS.range, raid.flight.heading + Math.PI, GUNS.cone);

export function atollPrey(raid: Raid): Fighter | undefined {
  const ready =
    raid.arms.atollsLeft > 0 && raid.arms.atolls.length === 0 && raid.seconds - raid.arms.atollAt > ATOLL.gap;
  return ready ? fighterInReach(raid, ATOLL.range) : undefined;
}

export function fireAtoll(raid: Raid): void {
  const prey = atollPrey(raid);
  const escort = raid.force.flying.find((plane) => plane.aircraft.role === 'escort');
  if (!prey || !escort) return;
  raid.arms.atollsLeft--;
  raid.arms.atollAt = raid.seconds;
  raid.arms.atolls.push({ x: escort.x, y: escort.y, altitude: escort.altitude, heading: escort.heading, prey, age: 0 });
  emit(raid, 'atoll', escort);
}

/** Nose and tail guns share one supply of cooling air, and jam when it runs out. */
export function workGuns(raid: Raid, { trigger, turret }: Controls): void {
  const dt = raid.tickSeconds;
  const wanted = turret ? 'tail' : trigger && !raid.bay.doorsWanted ? 'nose' : undefined;
  raid.arms.jammed = raid.arms.heat >= 1 || (raid.arms.jammed && raid.arms.heat > GUNS.clearedBelow);
  raid.arms.shooting = raid.arms.jammed ? undefined : wanted;
  raid.arms.heat = clamp(raid.arms.heat + (raid.arms.shooting ? GUNS.heating : -GUNS.cooling) * dt, 0, 1);
  raid.arms.shotAt = undefined;
  if (!raid.arms.shooting) return;
  raid.arms.shotAt = turret ? onOurTail(raid) : fighterInReach(raid, GUNS.range, raid.flight.heading, GUNS.noseCone);
  if (raid.arms.shotAt && chance(raid.rng, GUNS.kills * dt)) shootDown(raid, raid.arms.shotAt);
}

function attack(raid: Raid, fighter: Fighter): void {
  const dt = raid.tickSeconds;
  if (!fighter.prey || fighter.prey.lostTo) fighter.prey = pick(raid.rng, raid.force.flying);
  const { prey } = fighter;
  const range = distance(fighter, prey);
  const off = turnBetween(fighter.heading, bearing(fighter, prey));
  fighter.breaking -= dt;
  fighter.heading += (fighter.breaking > 0 ? FIGHTERS.breakTurn : clamp(off / dt, -1, 1)) * FIGHTERS.turnRate * dt;
  fighter.altitude = moveToward(fighter.altitude, prey.altitude, CONFIG.flight.climbRate * dt);
  fighter.firing = fighter.breaking <= 0 && range < FIGHTERS.gunRange && Math.abs(off) < FIGHTERS.aimedWithin;
  if (fighter.firing && chance(raid.rng, FIGHTERS.hitsPerSecond * dt)) {
    hurt(raid, prey, roll(raid.rng, FIGHTERS.damage), 'shot down by a fighter');
  }
  if (range < FIGHTERS.breakAt) Object.assign(fighter, { breaking: FIGHTERS.breakSeconds, prey: undefined });
  if (range > GUNS.range) return;
  const escorts = raid.force.flying.filter((plane) => plane.aircraft.role === 'escort').length;
  const crossfire = raid.force.flying.length * FIGHTERS.formationGuns * CONFIG.formation[raid.force.formation].guns;
  if (chance(raid.rng, (crossfire + escorts * FIGHTERS.escortGuns) * dt)) shootDown(raid, fighter);
}

export function dogfight(raid: Raid): void {
  if (raid.defence.fighters.length + raid.arms.atolls.length === 0) return;
  const dt = raid.tickSeconds;
  for (const fighter of raid.defence.fighters) {
    if (raid.force.flying.length > 0) attack(raid, fighter);
    fighter.fuel -= dt;
    advance(fighter, FIGHTERS.speed * dt);
  }
  for (const atoll of raid.arms.atolls) {
    atoll.age += dt;
    atoll.heading = bearing(atoll, atoll.prey);
    atoll.altitude = moveToward(atoll.altitude, atoll.prey.altitude, ATOLL.speed * dt);
    if (distance(atoll, atoll.prey) > ATOLL.speed * dt) advance(atoll, ATOLL.speed * dt);
    else {
      atoll.age = ATOLL.life;
      if (chance(raid.rng, ATOLL.kills)) shootDown(raid, atoll.prey);
    }
  }
  raid.arms.atolls = raid.arms.atolls.filter((atoll) => atoll.age < ATOLL.life);
  raid.defence.fighters = raid.defence.fighters.filter((fighter) => !fighter.down && fighter.fuel > 0);
}
