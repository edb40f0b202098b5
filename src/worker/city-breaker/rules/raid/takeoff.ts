import { isSite, nameOf, SITE_IDS, SITES, sitesOfKind, TARGET_IDS } from '../../../../shared/city-breaker/places';
import { isBomber, type Plan } from '../../../../shared/city-breaker/plan';
import type { Aircraft, Campaign } from '../../../../shared/city-breaker/save';
import { recordOf } from '../../../../shared/runtime/input';
import { lerp, TAU } from '../../../../shared/runtime/math';
import { between, chance, type Rng } from '../../../../shared/runtime/random';
import { conditionsFor } from '../campaign/conditions';
import { weatherOn } from '../campaign/weather';
import { crewsFor } from '../campaign/wing';
import { type City, rngFor } from '../city/city';
import { working } from '../city/network';
import { CONFIG } from '../config';
import { ahead, bearing, CENTRE, distance, least, scattered } from '../geometry';
import { drawComplications } from './complications/complications';
import { cruiseSpeed, orderedAltitude } from './flight';
import { keepStation, trailStep } from './formation';
import { type Plane, type Pose, type Raid, say, TRAIL_STEP } from './state';
import { heavyFlakSites, knownThreats } from './threats';

/** Enough trail behind the start for the largest formation to stand on. */
const RUN_UP_STEPS = 160;
/** The second at which things that have never happened last did. */
const LONG_AGO = -99;

export function bombsCarried({ role }: Pick<Aircraft, 'role'>, store: Plan['store']): number {
  if (!isBomber(role)) return 0;
  return Math.max(1, Math.floor(CONFIG.aircraft[role].load / CONFIG.stores[store].kg));
}

function board(aircraft: Aircraft, plan: Plan, pose: Pose): Plane {
  const { x, y, altitude, heading } = pose;
  return {
    x,
    y,
    altitude,
    heading,
    aircraft,
    cruise: CONFIG.aircraft[aircraft.role].speed,
    back: 0,
    side: 0,
    lag: 0,
    hull: 1,
    fuel: 1,
    bombs: bombsCarried(aircraft, plan.store),
    hung: false,
    dropsDone: 0,
    fire: undefined,
    bottles: CONFIG.damage.bottles,
    deadEngines: 0,
    leaking: false,
    hydraulics: 'sound',
    lostTo: undefined,
  };
}

/** The raid at its first second, before anything out of the ordinary is drawn for it. */
export function formUp(
  city: City,
  campaign: Campaign,
  plan: Plan,
  auto: boolean,
  rng = rngFor(campaign.seed, 'raid', campaign.day),
): Raid {
  const { sites, day } = campaign;
  const { entry, turn } = plan.route;
  const heading = bearing(entry, turn);
  const pose = {
    ...entry,
    heading,
    altitude: orderedAltitude(city, { ...entry, heading }, plan.height, CONFIG.raid.entrySpeed),
  };
  const planes = crewsFor(campaign, plan).map((aircraft) => board(aircraft, plan, pose));
  const count = (role: Aircraft['role']) => planes.filter((plane) => plane.aircraft.role === role).length;
  const briefed = recordOf(TARGET_IDS, (id) => (isSite(id) ? sites[id].seenAt : city.districts[id]));
  const others = SITE_IDS.filter((id) => id !== plan.target && SITES[id].link && SITES[id].kind !== 'substation');
  const light = CONFIG.light[plan.time];
  const { people, wave, fighters, searchlights, sam, flak } = CONFIG;
  const { danger, aimError, decoy, lethality, fighters: called } = conditionsFor(campaign, plan);
  const readiness = working(sites.airfield.health) * campaign.fuelShare * lerp(fighters.atNight, 1, light);
  const fightersWaiting = Math.round(Math.min(fighters.most, planes.length) * readiness * called);
  const lights = light <= searchlights.dusk ? city.searchlights : [];
  const waveDue = count('heavy') + count('light') >= wave.fewestBombers && chance(rng, wave.chance);

  // One literal with no spread in it: V8 then keeps the raid's fields fast, and every tick reads them.
  const raid: Raid = {
    city,
    plan,
    rng,
    tickSeconds: 1 / CONFIG.raid.ticksPerSecond,
    seconds: 0,
    over: false,
    conditions: {
      day,
      weather: weatherOn(campaign.seed, day),
      light,
      danger,
      aimError,
      fightersFly: fightersWaiting > 0,
      decoy,
    },
    ground: {
      sites: recordOf(SITE_IDS, (id) => ({ at: sites[id].at, health: sites[id].health, strikes: sites[id].strikes })),
      coal: campaign.stocks.coal + campaign.made.coal,
      supply: campaign.supply,
      homes: {
        ruin: [...campaign.ruin],
        burning: new Set(),
        toll: { dead: 0, injured: 0, homeless: 0 },
        lethality:
          lethality * lerp(people.nightFactor, 1, light) * lerp(people.withoutHospital, 1, sites.hospital.health),
      },
      craters: [],
    },
    course: {
      briefed,
      target: plan.target,
      alternate: least(others, (id) => distance(briefed[id], briefed[plan.target])),
      aim: briefed[plan.target],
      aimError: scattered(rng, CENTRE, 1),
      exit: plan.route.exit,
      leg: 'in',
      height: plan.height,
      heightFlown: undefined,
      reached: false,
      threats: knownThreats(city, campaign),
      track: [entry],
    },
    pilot: { auto, flownByHand: false, hurtAt: LONG_AGO },
    flight: {
      x: pose.x,
      y: pose.y,
      altitude: pose.altitude,
      heading,
      speed: 0,
      bank: 0,
      pitch: 0,
      throttle: 0,
      flown: RUN_UP_STEPS * TRAIL_STEP,
      clearance: pose.altitude,
    },
    force: {
      planes,
      flying: [...planes],
      formation: 'normal',
      trail: Array.from({ length: RUN_UP_STEPS + 1 }, (_, step) => {
        const { x, y } = ahead(entry, heading, (step - RUN_UP_STEPS) * TRAIL_STEP);
        return trailStep(x, y, pose.altitude, heading);
      }),
    },
    bay: {
      doorsWanted: false,
      doors: 0,
      mode: 'train',
      drops: [],
      bombs: [],
      dropped: 0,
      hits: 0,
      flares: count('pathfinder') * CONFIG.bombs.flaresEach,
      markedUntil: 0,
      filmed: 0,
    },
    arms: {
      chaff: sam.chaff,
      chaffAt: LONG_AGO,
      atollsLeft: count('escort') * CONFIG.atoll.each,
      atollAt: LONG_AGO,
      atolls: [],
      heat: 0,
      jammed: false,
      shooting: undefined,
      shotAt: undefined,
    },
    defence: {
      alert: 0,
      batteries: sitesOfKind('sam').map((id) => ({ id, lock: 0, reload: 0, missiles: sam.missiles })),
      emitters: new Set(),
      missiles: [],
      guns: city.flak.map((at) => ({ at, reload: between(rng, 0, flak.reload) })),
      heavyFlak: [],
      nextBarrage: 0,
      barrages: [],
      shells: [],
      searchlights: lights.map((base) => ({
        base,
        spot: { x: base.x, y: base.y },
        phase: between(rng, 0, TAU),
        lit: false,
        holding: false,
      })),
      coned: false,
      fightersWaiting,
      fighters: [],
      waveDue,
      wave: undefined,
    },
    complications: [],
    events: [],
    radio: [],
  };
  raid.flight.speed = cruiseSpeed(raid);
  keepStation(raid, 1);
  say(raid, `${planes.length} aircraft inbound for ${nameOf(plan.target)}.`);
  return raid;
}

/** A day's raid has one generator, so that launching it again changes nothing. The campaign is left untouched. */
export function takeOff(city: City, campaign: Campaign, plan: Plan, auto: boolean, rng?: Rng): Raid {
  const raid = formUp(city, campaign, plan, auto, rng);
  raid.defence.heavyFlak = heavyFlakSites(campaign.seed);
  raid.defence.nextBarrage = CONFIG.barrage.warning;
  raid.complications = drawComplications(raid);
  return raid;
}
