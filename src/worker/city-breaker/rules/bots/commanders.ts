import {
  DISTRICT_IDS,
  LINK_IDS,
  type LinkId,
  sitesOfLink,
  type TargetId,
} from '../../../../shared/city-breaker/places';
import type { Difficulty, Plan } from '../../../../shared/city-breaker/plan';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { brief } from '../campaign/briefing';
import { endDay, newCampaign, nextMorning } from '../campaign/calendar';
import { type City, createCity } from '../city/city';
import { CONFIG } from '../config';
import { least, sortedBy } from '../geometry';
import { problemWith, routeOf } from '../planning/check';
import { doubtAlong, draftRecon, draftRest, draftStrike, likelyKeeps, soundestSite } from '../planning/drafts';
import { propose } from '../planning/staff';
import { takeOff } from '../raid/takeoff';
import { flyOut } from '../raid/tick';

const { staff: STAFF, bots: BOTS } = CONFIG;

/** A commander sees the morning's briefing and nothing else. */
export type Commander = (briefing: Briefing) => Plan;

/** Strikes whenever the wing is fit to. */
export function strikeAt(briefing: Briefing, target: TargetId): Plan {
  const plan = draftStrike(briefing, target);
  const fit = briefing.fatigue <= STAFF.tired && briefing.ready.heavy + briefing.ready.light >= STAFF.fewestBombers;
  return fit ? plan : draftRest(plan);
}

function keepCut(briefing: Briefing, link: LinkId): Plan {
  const { directive, standing, links, forecast } = briefing;
  const lookedLately = sitesOfLink(link).some((id) => briefing.sites[id].age <= BOTS.trustDays);
  const cut = lookedLately && links[link].working < BOTS.cutBelow;
  const obeying = directive && (cut || standing < BOTS.obeyBelow);
  const plan = strikeAt(briefing, obeying ? directive.target : soundestSite(briefing, link));
  return (cut && !obeying) || (forecast[0]?.cloud ?? 0) > STAFF.overcast ? draftRest(plan) : plan;
}

function bottleneck(briefing: Briefing): Plan {
  // A link of several sites takes more raids to keep cut.
  const links = sortedBy(LINK_IDS, (one) => likelyKeeps(briefing, one) + sitesOfLink(one).length * BOTS.perSite);
  const [link = 'assembly'] = links;
  const unsure = briefing.links[link].keeps[1] > BOTS.sureBelow && briefing.day < BOTS.lastReconDay;
  if (!unsure || briefing.ready.recon === 0 || (briefing.forecast[0]?.cloud ?? 0) > BOTS.reconCloud)
    return keepCut(briefing, link);
  const flights = links.slice(0, 2).map((one) => draftRecon(briefing, soundestSite(briefing, one)));
  return least(flights, (plan) => -doubtAlong(briefing, routeOf(briefing, plan)));
}

export const COMMANDERS = {
  bottleneck,
  factory: (briefing) => keepCut(briefing, 'assembly'),
  area: (briefing) => strikeAt(briefing, DISTRICT_IDS[briefing.day % DISTRICT_IDS.length] ?? 'altstadt'),
  staff: (briefing) => propose(briefing).plan,
  idle: (briefing) => draftRest(draftStrike(briefing, 'yard')),
} satisfies Record<string, Commander>;

/** One day from the bunker. A plan that cannot be flown is not flown. */
export function commandDay(city: City, campaign: Campaign, commander: Commander): void {
  const briefing = brief(city, campaign);
  const plan = commander(briefing);
  if (plan.mission === 'rest' || problemWith(briefing, plan)) {
    endDay(city, campaign);
    return;
  }
  endDay(city, campaign, flyOut(takeOff(city, campaign, plan, true), campaign));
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
