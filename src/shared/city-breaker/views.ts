import type { LinkId, Point, SiteId, TargetId } from './places';
import type { Difficulty, Plan, Role, Waypoint } from './plan';
import type { RaidView } from './raid-view';
import type { Campaign, Report, Toll } from './save';

export type Range = readonly [low: number, high: number];

export interface Weather {
  cloud: number;
  /** Metres a second, in the direction that it blows. */
  wind: Point;
}

/** What never leaves the screen. */
export interface Status {
  day: number;
  toll: Toll;
}

export interface LinkEstimate {
  /** The share of deliveries that the city would keep without this link. */
  keeps: Range;
  working: number;
  reserveDays: number;
}

/** All that the commander knows on one morning. The staff and the bots plan from nothing else. */
export interface Briefing extends Status {
  lastDay: number;
  goal: number;
  daysToHold: number;
  daysBelow: number;
  deliveries: number[];
  standing: number;
  warning: string | undefined;
  directive: Campaign['directive'];
  forecast: Weather[];
  targets: Record<TargetId, Point>;
  sites: Record<SiteId, { health: number; age: number; hardened: boolean; feeds: SiteId[]; fedBy: SiteId[] }>;
  links: Record<LinkId, LinkEstimate>;
  ready: Record<Role, number>;
  wing: Campaign['wing'];
  fatigue: number;
  guided: number;
  news: string[];
}

export interface Estimate {
  damage: Range;
  losses: Range;
  deaths: Range;
}

export interface EndView extends Status {
  screen: 'end';
  outcome: NonNullable<Campaign['outcome']>;
  seed: string;
  difficulty: Difficulty;
  goal: number;
  lastDay: number;
  deliveries: number[];
  believed: number[];
  dead: number[];
  links: { link: LinkId; believed: Range; truth: number }[];
  totals: Campaign['totals'];
  fallen: string[];
}

export interface PlanView extends Status {
  screen: 'plan';
  briefing: Briefing;
  plan: Plan;
  advice: string;
  /** Why the plan cannot be flown. */
  problem: string | undefined;
  estimate: Estimate | undefined;
  routeKm: number;
  /** The waypoint that the pan keys move. */
  held: Waypoint | undefined;
}

export type View =
  | { screen: 'title' }
  | (Status & { screen: 'hq'; briefing: Briefing; selected: TargetId | undefined })
  | PlanView
  | RaidView
  | (Status & { screen: 'debrief'; report: Report; practice: boolean })
  | EndView;
