import { CALLOUTS, type CityBreaker, FORMATIONS, RELEASE_MODES } from '../../../shared/city-breaker/protocol';
import type { View } from '../../../shared/city-breaker/views';
import { clamp } from '../../../shared/runtime/math';
import type { Link } from '../../runtime/game';
import { endReport } from '../rules/campaign/briefing';
import { CONFIG } from '../rules/config';
import { distance, relative } from '../rules/geometry';
import { problemWith, routeKm } from '../rules/planning/check';
import { estimate } from '../rules/planning/estimate';
import { propose } from '../rules/planning/staff';
import { bombsAboard } from '../rules/raid/bombing';
import { callout } from '../rules/raid/callouts';
import { nextWaypoint } from '../rules/raid/navigation';
import { every, type Raid } from '../rules/raid/state';
import { HEIGHT_ORDER } from '../rules/raid/stations';
import type { Scene } from '../view/scene';

const RADIO_LINES = 40;
/** Metres at which a sound has faded to nothing. */
const EARSHOT = 4500;

export function viewOf({ purpose, city, campaign, briefing, selected, held, raid, seat }: Scene): View {
  const { stage, plan, report, day, toll } = campaign;
  const practice = purpose === 'practice';
  if (purpose === 'demonstration') return { screen: 'title' };
  if (raid) {
    const { target, alternate } = raid;
    return {
      screen: 'play',
      day,
      toll,
      seat,
      practice,
      target,
      alternate,
      mission: raid.plan.mission,
      radio: raid.radio.slice(-RADIO_LINES),
    };
  }
  if (stage === 'end') return endReport(city, campaign);
  if (stage === 'debrief' && report) return { screen: 'debrief', day, toll, report, practice };
  if (stage !== 'plan' || !plan) return { screen: 'hq', day, toll, briefing, selected };
  const problem = problemWith(briefing, plan);
  return {
    ...{ day, toll, briefing, plan, problem, held },
    screen: 'plan',
    advice: propose(briefing).advice,
    estimate: problem || plan.mission === 'rest' ? undefined : estimate(city, campaign, plan),
    routeKm: routeKm(briefing, plan),
  };
}

/** Rounded as shown, so that the page hears of a number only when its digits change. */
export function writeHud({ hud }: Link<CityBreaker>, { campaign, timeScale, seat }: Scene, raid: Raid): void {
  const { flight, homes } = raid;
  const [lead] = raid.flying;
  Object.assign(hud, {
    tooLow: Number(flight.clearance < CONFIG.flight.toneBelow),
    clearance: Math.round(flight.clearance / 10) * 10,
    speed: Math.round(flight.speed * 0.36) * 10,
    fuel: Math.ceil((lead?.fuel ?? 0) * 100),
    hull: Math.ceil((lead?.hull ?? 0) * 100),
    heat: raid.jammed ? 10 : Math.floor(raid.heat * 10),
    bombs: bombsAboard(raid),
    hits: seat === 'air' ? raid.hits : 0,
    chaff: raid.chaff,
    atolls: raid.atollsLeft,
    flares: raid.flares,
    doors: Number(raid.doorsWanted),
    mode: RELEASE_MODES.indexOf(raid.mode),
    formation: FORMATIONS.indexOf(raid.formation),
    aircraft: raid.flying.length,
    sent: raid.planes.length,
    range: Math.round(distance(flight, raid.leg === 'home' ? nextWaypoint(raid) : raid.aim) / 1000),
    homeward: Number(raid.leg === 'home'),
    auto: Number(raid.auto),
    timeScale,
    callout: CALLOUTS.indexOf(callout(raid)),
    ordered: HEIGHT_ORDER.indexOf(raid.height),
    dead: campaign.toll.dead + homes.toll.dead,
    injured: campaign.toll.injured + homes.toll.injured,
    homeless: campaign.toll.homeless + homes.toll.homeless,
  });
}

export function soundEvents({ cue }: Link<CityBreaker>, raid: Raid): void {
  const { flight } = raid;
  for (const event of raid.events) {
    const loudness = clamp(1 - distance(flight, event) / EARSHOT, 0.15, 1);
    cue(event.kind, loudness, clamp(relative(flight, flight.heading, event).across / 1500, -0.8, 0.8));
  }
  if (raid.shooting && every(raid, 0.1)) cue('gun', 1);
}
