import { isSite, nameOf, SITE_IDS, sitesOfKind } from '../../../../shared/city-breaker/places';
import type { Campaign, Report } from '../../../../shared/city-breaker/save';
import { recordOf } from '../../../../shared/runtime/input';
import { lerp, smoothstep } from '../../../../shared/runtime/math';
import { chance } from '../../../../shared/runtime/random';
import type { City } from '../city/city';
import { CONFIG } from '../config';
import { roll, rounded } from '../geometry';
import { damageToTarget } from '../raid/impacts';
import type { Raid } from '../raid/state';
import { locate, percent, sitesAlong, study } from './intelligence';
import { printPaper } from './newspaper';

const { intel: INTEL } = CONFIG;

function scarCity(campaign: Campaign, raid: Raid) {
  const damage = recordOf(SITE_IDS, (id) => campaign.sites[id].health - raid.ground.sites[id].health);
  for (const id of SITE_IDS) {
    const site = campaign.sites[id];
    site.health = raid.ground.sites[id].health;
    if (damage[id] > 0 && id === raid.course.target) site.strikes++;
  }
  campaign.ruin = raid.ground.homes.ruin;
  campaign.ruinedOn = campaign.ruin.map((ruin, index) => campaign.ruinedOn[index] || (ruin > 0 ? campaign.day : 0));
  const { dead, injured, homeless } = raid.ground.homes.toll;
  const { toll } = campaign;
  campaign.toll = { dead: toll.dead + dead, injured: toll.injured + injured, homeless: toll.homeless + homeless };
  campaign.craters = [...campaign.craters, ...raid.ground.craters].slice(-CONFIG.campaign.cratersKept);
  return damage;
}

function countAircraft(campaign: Campaign, raid: Raid) {
  const lost: Report['lost'] = [];
  let damaged = 0;
  for (const { aircraft, hull, lostTo } of raid.force.planes) {
    if (lostTo) {
      lost.push({ crew: aircraft.crew, cause: lostTo });
      campaign.wing = campaign.wing.filter((other) => other !== aircraft);
      continue;
    }
    aircraft.mendDays = Math.round((1 - hull) * CONFIG.wing.mendDays);
    if (aircraft.mendDays > 0) damaged++;
  }
  campaign.fallen.push(...lost.map(({ crew }) => crew));
  return { lost, damaged };
}

/** The film must come home, and cloud or darkness may have spoiled it. */
function developFilm(city: City, campaign: Campaign, raid: Raid) {
  const recon = raid.plan.mission === 'recon';
  const clear =
    (1 - smoothstep(INTEL.blindCloud, 1, raid.conditions.weather.cloud)) *
    (raid.conditions.light > 0 ? 1 : INTEL.nightPhoto);
  const cameHome = raid.force.planes.some((plane) => !plane.lostTo);
  const overflown = sitesAlong(campaign, raid.course.track, recon ? INTEL.reconStrip : INTEL.strikeStrip);
  // A bomber that turns away at release still has the target in its camera.
  const aimedAt = isSite(raid.course.target) && raid.bay.dropped > 0 ? [raid.course.target] : [];
  const usable = cameHome && (chance(campaign.rng, clear) || campaign.day <= CONFIG.weather.clearDays);
  const seen = recon ? overflown : aimedAt;
  for (const id of sitesOfKind('sam')) if (cameHome && raid.defence.emitters.has(id)) locate(campaign, id);
  return { usable, findings: usable ? study(city, campaign, seen, recon ? 1 : INTEL.strikeLook) : [] };
}

/** Writes a finished raid into the campaign, and leaves the debrief in `campaign.report`. */
export function takeStock(city: City, campaign: Campaign, raid: Raid) {
  const { plan } = raid;
  const { target } = raid.course;
  const { dropped } = raid.bay;
  const actual = damageToTarget(raid, campaign);
  const damage = scarCity(campaign, raid);
  const { lost, damaged } = countAircraft(campaign, raid);
  const standing = isSite(target) ? campaign.sites[target].believed : 1;
  const claimed = dropped > 0 ? Math.min(standing, (actual + INTEL.wishful) * roll(campaign.rng, INTEL.overclaim)) : 0;
  if (isSite(target)) campaign.sites[target].believed -= claimed;
  const { usable, findings } = developFilm(city, campaign, raid);

  const { totals, habit } = campaign;
  if (plan.mission === 'strike') {
    const { habitMemory } = CONFIG.response;
    const { turn } = plan.route;
    campaign.habit = rounded({ x: lerp(habit.x, turn.x, habitMemory), y: lerp(habit.y, turn.y, habitMemory) });
    if (plan.store === 'guided') campaign.guided = Math.max(0, campaign.guided - dropped);
    totals.raids++;
    totals.bombs += dropped;
    totals.tonnes += (dropped * CONFIG.stores[plan.store].kg) / 1000;
    totals.claimed += claimed;
    totals.actual += actual;
  }
  if (dropped > 0 && isSite(target)) {
    campaign.news.push(
      `${nameOf(target)}: ${usable ? 'confirmed' : 'claimed'} at ${percent(campaign.sites[target].believed)} intact.`,
    );
  }
  if (plan.mission === 'recon')
    campaign.news.push(usable ? 'New photographs are on the map.' : 'Reconnaissance brought back nothing.');
  if (lost.length > 0) campaign.news.push(`${lost.length} aircraft did not return.`);

  campaign.report = {
    ...{ plan, target, claimed, lost, damaged, findings },
    day: campaign.day,
    flown: raid.pilot.flownByHand,
    sent: raid.force.planes.length,
    bombs: dropped,
    hits: usable || raid.pilot.flownByHand ? raid.bay.hits : null,
    confirmed: usable ? actual : null,
    toll: raid.ground.homes.toll,
    paper: printPaper(campaign, raid, damage),
  };
  return { damage, losses: lost.length, flew: raid.force.planes.map((plane) => plane.aircraft) };
}
