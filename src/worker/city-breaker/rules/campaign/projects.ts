import {
  DISTRICT_IDS,
  DISTRICTS,
  LINK_IDS,
  LINKS,
  type LinkId,
  nameOf,
  OFF_MAP,
  type Point,
  type ProjectId,
  SITE_IDS,
  SITES,
  type SiteId,
  sitesOfLink,
} from '../../../../shared/city-breaker/places';
import type { Campaign, Project, SiteState } from '../../../../shared/city-breaker/save';
import { percent } from '../../../../shared/city-breaker/wording';
import { TAU } from '../../../../shared/runtime/math';
import { between, pick } from '../../../../shared/runtime/random';
import type { City } from '../city/city';
import { inland } from '../city/land';
import { CONFIG } from '../config';
import { ahead, bearing, CENTRE, distance, least, rounded, sortedBy } from '../geometry';
import { capacity, fallback } from './economy';
import { offensiveIsOn } from './offensive';

const { projects: PROJECTS } = CONFIG;
const DISPERSABLE: readonly LinkId[] = ['steel', 'bearings', 'assembly'];
export const BELT_BATTERIES = ['sam5', 'sam6'] as const;
/** What the city turns to, in turn. A relief is a bypass or a dispersal, whichever suits the link. */
const PROGRAMME = ['relief', 'belt', 'relief', 'decoy', 'relief'] as const;

export const siteAt = (at: Point, day = 0): SiteState => ({
  at,
  health: 1,
  strikes: 0,
  believed: 1,
  seenAt: at,
  seenDay: day,
});

export const isBuilding = ({ fate }: Project) => fate === 'building';
export const isLitDecoy = ({ kind, fate, due }: Project, day: number) =>
  kind === 'decoy' && fate === 'finished' && day <= due + PROJECTS.decoyDays;

/** What a project does once it is finished, as our agents understand it. */
export function threatOf({ kind, link, serves }: Project): string {
  if (link)
    return `It wins back ${percent(PROJECTS.relief)} of what a cut in ${LINKS[link].toLowerCase()} costs him, for good.`;
  if (kind === 'belt') return 'It puts two more missile sites on the way that we favour.';
  return `Its false fires draw raids off the ${nameOf(serves)} at dusk and by night, for ${PROJECTS.decoyDays} days.`;
}

/** The first spot on dry land and clear of other sites, going round an oval of the city's shape. */
function clearSpot(city: City, { sites }: Campaign, around: Point, heading: number, metres: number): Point {
  const spots = Array.from({ length: 16 }, (_, step) => {
    const { x, y } = ahead(CENTRE, heading + (step * TAU) / 16, metres);
    return rounded({ x: around.x + x, y: around.y + (y * CONFIG.city.radiusY) / CONFIG.city.radiusX });
  });
  const isClear = (spot: Point) =>
    inland(city.land, spot) > PROJECTS.dryMargin &&
    SITE_IDS.every((id) => distance(sites[id].at, spot) > PROJECTS.elbowRoom);
  return spots.find(isClear) ?? least(spots, (spot) => -inland(city.land, spot));
}

function locate(city: City, campaign: Campaign, kind: ProjectId, serves: SiteId): Point {
  const { rng, habit } = campaign;
  const site = city.plots[serves];
  const anyWay = between(rng, 0, TAU);
  const { away } = PROJECTS;
  if (kind === 'decoy') return clearSpot(city, campaign, site, bearing(CENTRE, site), away.decoy);
  if (kind === 'belt') return clearSpot(city, campaign, CENTRE, bearing(CENTRE, habit), away.belt);
  if (kind === 'bypass') return clearSpot(city, campaign, CENTRE, bearing(CENTRE, site), away.bypass);
  return clearSpot(city, campaign, city.districts[pick(rng, DISTRICT_IDS)], anyWay, away.dispersal);
}

/** The city works on the link that hurts most. While none hurts, it works on one of those that it fears for. */
function sorestLink(city: City, campaign: Campaign): LinkId {
  const sorest = least(LINK_IDS, (link) => capacity(city, campaign, link));
  if (capacity(city, campaign, sorest) < 1) return sorest;
  return pick(campaign.rng, sortedBy(LINK_IDS, (link) => fallback(city, campaign, link)).slice(0, PROJECTS.feared));
}

function begin(city: City, campaign: Campaign): void {
  const { projects, day, sites } = campaign;
  const sorest = sorestLink(city, campaign);
  const relief = DISPERSABLE.includes(sorest) ? 'dispersal' : 'bypass';
  const next = PROGRAMME[projects.length % PROGRAMME.length] ?? 'relief';
  const hasBelt = projects.some(({ kind, fate }) => kind === 'belt' && fate === 'finished');
  const kind = next === 'relief' || (next === 'belt' && hasBelt) ? relief : next;
  if (projects.some((other) => other.kind === kind && isBuilding(other))) return;

  const serves = least(sitesOfLink(sorest), (id) => -sites[id].strikes);
  const at = locate(city, campaign, kind, serves);
  const due = day + (offensiveIsOn(campaign) ? PROJECTS.rushedDays : PROJECTS.days);
  projects.push({ kind, link: kind === relief ? sorest : null, serves, at, begun: day, due, fate: 'building' });
  sites[kind] = siteAt(at, day);
  const district = least(DISTRICT_IDS, (id) => distance(city.districts[id], at));
  campaign.news.push(`Agents have seen work begin near ${DISTRICTS[district]}: a ${SITES[kind].name.toLowerCase()}.`);
}

function finish(campaign: Campaign, project: Project): void {
  const { kind, at } = project;
  if (kind === 'belt') {
    BELT_BATTERIES.forEach((id, index) => {
      const alongBelt = bearing(CENTRE, at) + (index ? TAU / 4 : -TAU / 4);
      campaign.sites[id] = siteAt(rounded(ahead(at, alongBelt, PROJECTS.beltHalfLength)), campaign.day);
    });
  }
  campaign.news.push(`The ${SITES[kind].name.toLowerCase()} is finished. ${threatOf(project)}`);
}

/** Agents watch the building sites, so what is believed of them is true. */
function advance(campaign: Campaign, project: Project, damage: number): void {
  const { kind } = project;
  const site = campaign.sites[kind];
  const name = SITES[kind].name.toLowerCase();
  const delay = Math.round(damage * PROJECTS.delayPerDamage);
  Object.assign(site, { believed: site.health, seenDay: campaign.day });
  project.due += delay;
  if (site.health < PROJECTS.abandonedBelow) {
    Object.assign(project, { fate: 'wrecked', due: campaign.day });
    campaign.news.push(`The ${name} is wrecked, and work on it has stopped.`);
  } else if (campaign.day >= project.due) {
    project.fate = 'finished';
    finish(campaign, project);
  } else if (delay > 0) campaign.news.push(`Work on the ${name} goes on, set back to day ${project.due}.`);
  if (!isBuilding(project)) campaign.sites[kind] = siteAt(OFF_MAP);
}

export function pursueProjects(city: City, campaign: Campaign, damage: Partial<Record<SiteId, number>>): void {
  const { projects, day, difficulty } = campaign;
  for (const project of projects.filter(isBuilding)) advance(campaign, project, damage[project.kind] ?? 0);
  const last = projects.at(-1);
  const isTime = last ? day - last.begun >= CONFIG.difficulty[difficulty].projectGap : day >= PROJECTS.firstDay;
  if (isTime) begin(city, campaign);
}
