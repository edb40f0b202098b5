import {
  DISTRICT_IDS,
  LINK_IDS,
  type LinkId,
  SITES,
  type SiteId,
  type TargetId,
} from '../../../../shared/city-breaker/places';
import type { Difficulty, Plan } from '../../../../shared/city-breaker/plan';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { brief } from '../campaign/briefing';
import { endDay, newCampaign, nextMorning } from '../campaign/calendar';
import { requisition } from '../campaign/requisitions';
import { type City, createCity } from '../city/city';
import { least, sortedBy } from '../geometry';
import { problemWith, routeOf } from '../planning/check';
import { doubtAlong, draftRecon, draftRest, draftStrike } from '../planning/drafts';
import { carefulRoute } from '../planning/routes';
import { propose, reasonToRest, staffChoice } from '../planning/staff';
import { bestSiteOf, likelyKeeps, weakestFirst, worthOfRaid } from '../planning/worth';
import { takeOff } from '../raid/takeoff';
import { flyOut } from '../raid/tick';

/** How the bots think. They are no part of the game, so their numbers are not in `CONFIG`. */
// biome-ignore format: a table
const BOTS = {
  obeyBelow: 40, sureWithin: 0.2, linksSurveyed: 3, perSite: 0.05, pressingDays: 3, lastReconDay: 6, reconCloud: 0.7,
  sleepDays: 20, linksWatched: 3, worthARaid: 0.08, guidedForARaid: 10,
};

/** An attentive commander stays in the bunker and answers the crews' questions. Any other presses Skip. */
export type Orders = Plan & { attentive?: boolean };

/** A commander sees the morning's briefing and nothing else. */
export type Commander = (briefing: Briefing) => Orders;

const idle: Commander = (briefing) => draftRest(draftStrike(briefing, 'yard'));

/** Strikes whenever the wing and the weather allow. */
export function strikeAt(briefing: Briefing, target: TargetId): Plan {
  if (reasonToRest(briefing)) return idle(briefing);
  const plan = draftStrike(briefing, target);
  return { ...plan, route: carefulRoute(briefing, target, plan.height) };
}

/** Photographs, in the first days, for as long as the likeliest links are in doubt. */
function survey(briefing: Briefing): Plan | undefined {
  const { day, links, ready, forecast } = briefing;
  const inDoubt = weakestFirst(briefing)
    .slice(0, BOTS.linksSurveyed)
    .filter((link) => links[link].keeps[1] - links[link].keeps[0] > BOTS.sureWithin);
  const canFly = ready.recon > 0 && (forecast[0]?.cloud ?? 0) < BOTS.reconCloud;
  const hasBegun = briefing.output[1] < 1 && day > BOTS.lastReconDay;
  if (inDoubt.length === 0 || !canFly || hasBegun) return undefined;
  const flights = inDoubt.map((link) => draftRecon(briefing, bestSiteOf(briefing, [link])));
  return least(flights, (plan) => -doubtAlong(briefing, routeOf(briefing, plan)));
}

/** Goes round some links by the worth of a raid, wrecks what would relieve them, and obeys when it must. */
function pickStrike(briefing: Briefing, links: readonly LinkId[], spared?: LinkId): Plan {
  const { day, directive, standing, projects } = briefing;
  const target = bestSiteOf(briefing, links);
  const isWorthIt = briefing.daysBelow > 0 || worthOfRaid(briefing, target) > BOTS.worthARaid;
  const relief = projects.find(({ link }) => link && links.includes(link));
  if (relief && (!isWorthIt || relief.due - day < BOTS.pressingDays)) return strikeAt(briefing, relief.kind);
  const mayObey = directive && (!spared || SITES[directive.target].link !== spared);
  if (mayObey && (!isWorthIt || standing < BOTS.obeyBelow)) return strikeAt(briefing, directive.target);
  if (isWorthIt) return strikeAt(briefing, target);
  const [other] = projects;
  return other ? strikeAt(briefing, other.kind) : idle(briefing);
}

/** Works that stand among homes get the guided bombs, when there are enough of them. */
function sparingHomes({ guided }: Briefing, plan: Plan): Plan {
  if (plan.target !== 'dispersal' || guided < BOTS.guidedForARaid) return plan;
  const heavy = Math.min(plan.aircraft.heavy, guided);
  const light = Math.min(plan.aircraft.light, guided - heavy);
  return { ...plan, store: 'guided', aircraft: { ...plan.aircraft, heavy, light } };
}

function keepCut(briefing: Briefing, links: readonly LinkId[], spared?: LinkId): Orders {
  return { ...sparingHomes(briefing, pickStrike(briefing, links, spared)), attentive: true };
}

/** A link that rests on several sites takes more raids to keep cut. */
function cheapestFirst(briefing: Briefing, links: readonly LinkId[]): LinkId[] {
  const sources = (link: LinkId) => new Set<SiteId>(briefing.network.chains[link].map(([source]) => source)).size;
  return sortedBy(links, (link) => likelyKeeps(briefing, link) + sources(link) * BOTS.perSite);
}

const bottleneck: Commander = (briefing) =>
  survey(briefing) ?? keepCut(briefing, cheapestFirst(briefing, LINK_IDS).slice(0, BOTS.linksWatched));

const oneLink: Commander = (briefing) =>
  survey(briefing) ?? keepCut(briefing, cheapestFirst(briefing, LINK_IDS).slice(0, 1));

/** It knows the weakest link by its first photographs, and spares that one for good. */
function twoLinks(): Commander {
  let weakest: LinkId | undefined;
  return (briefing) => {
    const flight = weakest ? undefined : survey(briefing);
    if (flight) return flight;
    weakest ??= weakestFirst(briefing)[0];
    const others = LINK_IDS.filter((link) => link !== weakest);
    return keepCut(briefing, cheapestFirst(briefing, others).slice(0, 2), weakest);
  };
}

/** What depends on fuel: the works that ship by lorry, and the bridge that the lorries cross. */
function fuel(briefing: Briefing): Orders {
  const served = briefing.network.byLorry.flatMap((id) => SITES[id].link ?? []);
  const dependants = cheapestFirst(briefing, [...new Set<LinkId>([...served, 'bridges'])]);
  return survey(briefing) ?? keepCut(briefing, ['fuel', ...dependants.slice(0, BOTS.linksWatched - 1)]);
}

const hasBeenUnder = ({ deliveries, goal }: Briefing) => deliveries.some((share) => share < goal);

export const COMMANDERS = {
  bottleneck,
  'one-link': oneLink,
  fuel,
  coaster: (briefing) => (hasBeenUnder(briefing) ? idle : bottleneck)(briefing),
  sleeper: (briefing) => (briefing.day <= BOTS.sleepDays ? idle : bottleneck)(briefing),
  staff: (briefing) => propose(briefing).plan,
  factory: (briefing) => pickStrike(briefing, ['assembly']),
  area: (briefing) => strikeAt(briefing, DISTRICT_IDS[briefing.day % DISTRICT_IDS.length] ?? 'altstadt'),
  idle,
} satisfies Record<string, Commander>;

/** Commanders who remember something. Each campaign needs a new one. */
export const RECRUITS = { 'two-links': twoLinks };

/** One day from the bunker. Every bot signs what the staff would. A plan that cannot be flown is not flown. */
export function commandDay(city: City, campaign: Campaign, commander: Commander): void {
  if (campaign.offers.length > 0) requisition(campaign, staffChoice(brief(city, campaign)));
  const briefing = brief(city, campaign);
  const { attentive = false, ...plan } = commander(briefing);
  if (plan.mission === 'rest' || problemWith(briefing, plan)) {
    endDay(city, campaign);
    return;
  }
  endDay(city, campaign, flyOut(takeOff(city, campaign, plan, true), campaign, attentive));
  nextMorning(campaign);
}

export function playCampaign(
  seed: string,
  commander: Commander,
  untilDay = Infinity,
  difficulty: Difficulty = 'commander',
) {
  const city = createCity(seed);
  const campaign = newCampaign(city, seed, difficulty);
  while (!campaign.outcome && campaign.day < untilDay) commandDay(city, campaign, commander);
  return { city, campaign };
}
