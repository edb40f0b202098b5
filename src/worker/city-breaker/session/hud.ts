import { CALLOUTS, type CityBreaker } from '../../../shared/city-breaker/protocol';
import type { Campaign } from '../../../shared/city-breaker/save';
import { COMPLICATIONS, FORMATIONS, RELEASE_MODES } from '../../../shared/city-breaker/sortie';
import { clamp } from '../../../shared/runtime/math';
import type { Link } from '../../runtime/game';
import { CONFIG } from '../rules/config';
import { distance, relative } from '../rules/geometry';
import { bombsAboard } from '../rules/raid/bombing';
import { callout, progressOf } from '../rules/raid/callouts';
import { openQuestion } from '../rules/raid/complications/complications';
import { canDivert, nextWaypoint } from '../rules/raid/navigation';
import { every, type Raid } from '../rules/raid/state';
import { HEIGHT_ORDER } from '../rules/raid/stations';
import type { Scene } from './scene';

/** Metres at which a sound has faded to nothing. */
const EARSHOT = 4500;

/** Rounded as shown, so that the page hears of a number only when its digits change. */
export function writeHud({ hud }: Link<CityBreaker>, { timeScale, seat }: Scene, raid: Raid): void {
  const { flight } = raid;
  const call = callout(raid);
  const question = openQuestion(raid);
  const [lead] = raid.force.flying;
  Object.assign(hud, {
    tooLow: Number(flight.clearance < CONFIG.flight.toneBelow),
    clearance: Math.round(flight.clearance / 10) * 10,
    speed: Math.round(flight.speed * 0.36) * 10,
    fuel: Math.ceil((lead?.fuel ?? 0) * 100),
    hull: Math.ceil((lead?.hull ?? 0) * 100),
    heat: raid.arms.jammed ? 10 : Math.floor(raid.arms.heat * 10),
    bombs: bombsAboard(raid),
    hits: seat === 'air' ? raid.bay.hits : 0,
    chaff: raid.arms.chaff,
    atolls: raid.arms.atollsLeft,
    flares: raid.bay.flares,
    doors: Number(raid.bay.doorsWanted),
    mode: RELEASE_MODES.indexOf(raid.bay.mode),
    formation: FORMATIONS.indexOf(raid.force.formation),
    aircraft: raid.force.flying.length,
    sent: raid.force.planes.length,
    range: Math.round(distance(flight, raid.course.leg === 'home' ? nextWaypoint(raid) : raid.course.aim) / 1000),
    homeward: Number(raid.course.leg === 'home'),
    auto: Number(raid.pilot.auto),
    timeScale,
    callout: CALLOUTS.indexOf(call),
    ordered: HEIGHT_ORDER.indexOf(raid.course.height),
    canDivert: Number(canDivert(raid)),
    // Counted from 1, so that 0 is none.
    question: raid.pilot.auto && question ? COMPLICATIONS.indexOf(question.kind) + 1 : 0,
    progress: Math.round(progressOf(raid, call) * 20) * 5,
  });
}

export function writeToll({ hud }: Link<CityBreaker>, { toll }: Campaign, { ground }: Raid): void {
  hud.dead = toll.dead + ground.homes.toll.dead;
  hud.injured = toll.injured + ground.homes.toll.injured;
  hud.homeless = toll.homeless + ground.homes.toll.homeless;
}

export function soundEvents({ cue }: Link<CityBreaker>, raid: Raid): void {
  const { flight } = raid;
  for (const event of raid.events) {
    const loudness = clamp(1 - distance(flight, event) / EARSHOT, 0.15, 1);
    cue(event.kind, loudness, clamp(relative(flight, flight.heading, event).across / 1500, -0.8, 0.8));
  }
  if (raid.arms.shooting && every(raid, 0.1)) cue('gun', 1);
}
