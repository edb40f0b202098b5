import { isSite, nameOf, SITE_IDS, SITES } from '../../../../shared/city-breaker/places';
import type { Campaign, Report } from '../../../../shared/city-breaker/save';
import { percent } from '../../../../shared/city-breaker/wording';
import { clamp, lerp, smoothstep } from '../../../../shared/runtime/math';
import { chance } from '../../../../shared/runtime/random';
import type { City } from '../city/city';
import { CONFIG } from '../config';
import { roll, rounded } from '../geometry';
import { assumedMending, locate, sitesAlong, study } from './intelligence';
import { recordService } from './leaders';
import { printPaper } from './newspaper';
import type { RaidAccount } from './raid-account';
import { weatherOn } from './weather';

const { intel: INTEL } = CONFIG;

function scarCity(campaign: Campaign, raid: RaidAccount): void {
  for (const id of SITE_IDS) {
    const site = campaign.sites[id];
    site.health = clamp(site.health - raid.damageTo[id], 0, 1);
    if (raid.damageTo[id] > 0 && id === raid.target) site.strikes++;
  }
  campaign.ruin = raid.ruin;
  campaign.ruinedOn = campaign.ruin.map((ruin, index) => campaign.ruinedOn[index] || (ruin > 0 ? campaign.day : 0));
  const { dead, injured, homeless } = raid.toll;
  const { toll } = campaign;
  campaign.toll = { dead: toll.dead + dead, injured: toll.injured + injured, homeless: toll.homeless + homeless };
  campaign.craters = [...campaign.craters, ...raid.craters].slice(-CONFIG.campaign.cratersKept);
}

function countAircraft(campaign: Campaign, raid: RaidAccount) {
  const lost: Report['lost'] = [];
  let damaged = 0;
  for (const { aircraft, hull, lostTo } of raid.planes) {
    // By name, since a raid that was resumed holds copies of the wing's aircraft.
    const own = campaign.wing.find(({ crew }) => crew === aircraft.crew) ?? aircraft;
    if (lostTo) {
      lost.push({ crew: own.crew, cause: lostTo });
      campaign.wing = campaign.wing.filter((other) => other !== own);
      continue;
    }
    own.mendDays = Math.round((1 - hull) * CONFIG.wing.mendDays);
    if (own.mendDays > 0) damaged++;
  }
  campaign.fallen.push(...lost.map(({ crew }) => crew));
  if (lost.length > 0) campaign.news.push(`${lost.length} aircraft did not return.`);
  return { lost, damaged };
}

/** The film must come home, and cloud or darkness may have spoiled it. */
function developFilm(city: City, campaign: Campaign, raid: RaidAccount) {
  const { plan, target } = raid;
  const { seed, day, rng } = campaign;
  const cameHome = raid.planes.some((plane) => !plane.lostTo);
  if (cameHome) for (const id of raid.emitters) locate(campaign, id);
  const unclouded = 1 - smoothstep(INTEL.blindCloud, 1, weatherOn(seed, day).cloud);
  const clear = chance(rng, unclouded * (plan.time === 'night' ? INTEL.nightPhoto : 1));
  const certain = day <= CONFIG.weather.clearDays || raid.leader?.trait === 'witness' || raid.steadyPhoto;
  const usable = cameHome && !raid.aborted && (clear || certain);
  if (!usable) return { usable, findings: [] };
  const findings =
    plan.mission === 'recon'
      ? study(city, campaign, sitesAlong(campaign, raid.track, INTEL.reconStrip), 1)
      : study(city, campaign, isSite(target) ? [target] : [], INTEL.strikeLook);
  return { usable, findings };
}

function addToTotals(campaign: Campaign, { plan, dropped, damage }: RaidAccount, claimed: number): void {
  const { totals, habit } = campaign;
  const { habitMemory } = CONFIG.response;
  const { turn } = plan.route;
  campaign.habit = rounded({ x: lerp(habit.x, turn.x, habitMemory), y: lerp(habit.y, turn.y, habitMemory) });
  if (plan.store === 'guided') campaign.guided = Math.max(0, campaign.guided - dropped);
  totals.raids++;
  totals.bombs += dropped;
  totals.tonnes += (dropped * CONFIG.stores[plan.store].kg) / 1000;
  totals.claimed += claimed;
  totals.actual += damage;
}

/** A photograph shows both the night's damage and the repairs since the last. Without one, the crews are believed. */
function accountForTarget(campaign: Campaign, raid: RaidAccount, believed: number, claimed: number, usable: boolean) {
  const { target } = raid;
  if (!isSite(target) || raid.dropped === 0) return null;
  const site = campaign.sites[target];
  const before = usable ? Math.min(1, site.health + raid.damage) : Math.max(believed, claimed);
  const after = usable ? site.health : before - claimed;
  site.believed = after;
  if (SITES[target].kind !== 'project') {
    const mended = percent(Math.min(1, after + assumedMending(target)));
    const source = usable ? 'in the photographs' : 'by the crews’ claim';
    campaign.news.push(
      `${nameOf(target)}: ${percent(after)} intact ${source}, about ${mended} after a night’s repairs.`,
    );
  }
  return { believed, before, after };
}

/** Writes a finished raid into the campaign, and leaves the debrief in `campaign.report`. */
export function takeStock(city: City, campaign: Campaign, raid: RaidAccount): void {
  const { plan, target, dropped, damage, aborted, flownByHand } = raid;
  const { believed = 1, health = 1 } = isSite(target) ? campaign.sites[target] : {};
  // Crews overclaim, but never more than they saw standing.
  const claimed = dropped > 0 ? Math.min(health, (damage + INTEL.wishful) * roll(campaign.rng, INTEL.overclaim)) : 0;
  scarCity(campaign, raid);
  const { usable, findings } = developFilm(city, campaign, raid);
  const intact = accountForTarget(campaign, raid, believed, claimed, usable);
  if (plan.mission === 'strike') addToTotals(campaign, raid, claimed);
  else campaign.news.push(usable ? 'New photographs are on the map.' : 'Reconnaissance brought back nothing.');
  const { lost, damaged } = countAircraft(campaign, raid);
  recordService(campaign, raid, usable && isSite(target) && SITES[target].link !== undefined);

  campaign.report = {
    day: campaign.day,
    plan,
    target,
    at: raid.at,
    flown: flownByHand,
    aborted,
    height: raid.height,
    leader: raid.leader?.crew ?? null,
    complication: raid.complication ?? null,
    sent: raid.planes.length,
    bombs: dropped,
    hits: usable || flownByHand ? raid.hits : null,
    claimed,
    confirmed: usable ? damage : null,
    intact,
    toll: raid.toll,
    lost,
    damaged,
    findings,
    paper: printPaper(city, campaign, raid),
  };
}
