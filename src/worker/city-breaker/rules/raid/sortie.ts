import { SITE_IDS } from '../../../../shared/city-breaker/places';
import type { Plan } from '../../../../shared/city-breaker/plan';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { SavedRaid, Sortie } from '../../../../shared/city-breaker/sortie';
import type { City } from '../city/city';
import { CONFIG } from '../config';
import { decode } from './controls';
import { trailStep } from './formation';
import { type Bomb, type Plane, type Position, type Raid, TRAIL_STEP } from './state';
import { formUp } from './takeoff';
import { tickRaid } from './tick';

/** Full precision would double the size of the save, for differences that nobody could see. */
function roundedForSaving(_: string, value: unknown): unknown {
  if (typeof value !== 'number') return value;
  const size = Math.abs(value);
  const steps = size < 10 ? 10_000 : size < 500 ? 100 : 1;
  return Math.round(value * steps) / steps;
}

function intoSticks(bombs: readonly Bomb[]): SavedRaid['sticks'] {
  const sticks = new Map<Position, SavedRaid['sticks'][number]>();
  for (const { store, from, ours, to, releasedAt, landsAt } of bombs) {
    const stick = sticks.get(from) ?? {
      store,
      from: { x: from.x, y: from.y, altitude: from.altitude },
      ours,
      falls: [],
    };
    stick.falls.push([to.x, to.y, releasedAt, landsAt]);
    sticks.set(from, stick);
  }
  return [...sticks.values()];
}

/** All of a raid that does not follow from its campaign, as plain data that shares nothing with it. */
export function saveRaid(raid: Raid, campaign: Campaign): SavedRaid {
  const { sites, homes, supply, craters } = raid.ground;
  const { planes, flying, formation, trail } = raid.force;
  const { briefed, threats, track, ...course } = raid.course;
  const { bombs, ...bay } = raid.bay;
  const { atolls, shotAt, ...arms } = raid.arms;
  const { emitters, missiles, fighters, ...defence } = raid.defence;
  const indexOf = (plane: Plane | undefined) => plane && planes.indexOf(plane);
  const rearmost = Math.max(0, ...flying.map((plane) => Math.round(plane.back))) + CONFIG.formation.rowGap;
  const saved: SavedRaid = {
    rng: raid.rng.state,
    seconds: raid.seconds,
    over: raid.over,
    conditions: raid.conditions,
    struck: SITE_IDS.filter((id) => sites[id].health < campaign.sites[id].health).map((id) => [id, sites[id].health]),
    supply,
    ruin: [...homes.ruin.entries()].filter(([block, ruin]) => ruin !== campaign.ruin[block]),
    burning: [...homes.burning].map((block) => block.index),
    toll: homes.toll,
    lethality: homes.lethality,
    craters,
    course,
    track: track.map(({ x, y }) => [x, y]),
    pilot: raid.pilot,
    // Rounding up could leave the trail a step short.
    flight: { ...raid.flight, flown: Math.floor(raid.flight.flown) },
    planes: planes.map(({ aircraft, cruise, ...plane }) => ({ ...plane, aircraft: campaign.wing.indexOf(aircraft) })),
    flying: flying.map((plane) => planes.indexOf(plane)),
    formation,
    trail: trail
      .slice(-Math.ceil(rearmost / TRAIL_STEP))
      .map(({ x, y, altitude, heading }) => [x, y, altitude, heading]),
    bay,
    sticks: intoSticks(bombs),
    arms,
    atolls: atolls.map((atoll) => ({ ...atoll, prey: fighters.indexOf(atoll.prey) })).filter(({ prey }) => prey >= 0),
    defence,
    emitters: [...emitters],
    missiles: missiles.map((missile) => ({ ...missile, prey: indexOf(missile.prey) })),
    fighters: fighters.map((fighter) => ({ ...fighter, prey: indexOf(fighter.prey) })),
    complications: raid.complications,
    radio: raid.radio,
  };
  return JSON.parse(JSON.stringify(saved, roundedForSaving));
}

function restoreForce(saved: SavedRaid, { wing }: Campaign): Raid['force'] {
  const planes = saved.planes.flatMap((plane) => {
    const aircraft = wing[plane.aircraft];
    return aircraft ? { ...plane, aircraft, cruise: CONFIG.aircraft[aircraft.role].speed } : [];
  });
  const latest = saved.trail.map((step) => trailStep(...step));
  // The trail is looked up by the distance flown, so the steps that nobody needs any more must still be there.
  const forgotten = Math.floor(saved.flight.flown / TRAIL_STEP) + 1 - latest.length;
  return {
    planes,
    flying: saved.flying.flatMap((index) => planes[index] ?? []),
    formation: saved.formation,
    trail: [...Array.from({ length: forgotten }, () => latest[0] ?? []).flat(), ...latest],
  };
}

function restoreRaid(city: City, campaign: Campaign, plan: Plan, saved: SavedRaid): Raid {
  const raid = formUp(city, campaign, plan, saved.pilot.auto);
  const { ground } = raid;
  for (const [id, health] of saved.struck) ground.sites[id].health = Math.min(health, campaign.sites[id].health);
  for (const [block, ruin] of saved.ruin) ground.homes.ruin[block] = ruin;
  ground.homes.burning = new Set(saved.burning.flatMap((index) => city.blocks[index] ?? []));
  ground.homes.toll = saved.toll;
  ground.homes.lethality = saved.lethality;
  ground.supply = saved.supply;
  ground.craters = saved.craters;

  const force = restoreForce(saved, campaign);
  const fighters = saved.fighters.map((fighter) => ({ ...fighter, prey: force.planes[fighter.prey ?? -1] }));
  const missiles = saved.missiles.map((missile) => ({ ...missile, prey: force.planes[missile.prey ?? -1] }));
  const atolls = saved.atolls.flatMap((atoll) => {
    const prey = fighters[atoll.prey];
    return prey ? { ...atoll, prey } : [];
  });
  const bombs = saved.sticks.flatMap(({ store, from, ours, falls }) =>
    falls.map(([x, y, releasedAt, landsAt]) => ({ store, from, to: { x, y }, releasedAt, landsAt, ours })),
  );
  raid.rng.state = saved.rng;
  const { seconds, over, conditions, pilot, flight, complications, radio } = saved;
  return Object.assign(raid, { seconds, over, conditions, pilot, flight, complications, radio, force }, {
    course: { ...raid.course, ...saved.course, track: saved.track.map(([x, y]) => ({ x, y })) },
    bay: { ...saved.bay, bombs },
    arms: { ...saved.arms, atolls, shotAt: undefined },
    defence: { ...saved.defence, emitters: new Set(saved.emitters), missiles, fighters },
  } satisfies Partial<Raid>);
}

/** A version 1 save holds only the controls. It is flown again as it was then, without heavy flak or complications. */
function replayLog(city: City, campaign: Campaign, plan: Plan, flown: boolean, log: readonly number[]): Raid {
  const raid = formUp(city, campaign, plan, !flown);
  for (let entry = 0; entry < log.length; entry += 2) {
    const controls = decode(log[entry] ?? 0);
    for (let ticks = log[entry + 1] ?? 0; ticks > 0 && !raid.over; ticks--) tickRaid(raid, campaign, controls);
  }
  return raid;
}

export function resumeRaid(city: City, campaign: Campaign, plan: Plan, { flown, raid, log = [] }: Sortie): Raid {
  return raid
    ? restoreRaid(city, campaign, plan, JSON.parse(JSON.stringify(raid)))
    : replayLog(city, campaign, plan, flown, log);
}
