import type { LinkId, Point, SiteId, TargetId } from './places';
import type { Difficulty, Plan, Role, Waypoint } from './plan';
import type { RaidView } from './raid-view';
import type { Campaign, Leader, Project, Report, RequisitionId, Toll } from './save';
import type { Threat } from './threat';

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

/** One supply line that is in use. */
export interface Tie {
  carries: 'goods' | 'current' | 'fuel';
  from: SiteId;
  to: SiteId;
}

export interface Network {
  /** The works that stand nearer the road bridge than the rail bridge. They burn fuel. */
  byLorry: SiteId[];
  chains: Record<LinkId, [source: SiteId, relay?: SiteId][]>;
  ties: Tie[];
}

export interface Offer {
  id: RequisitionId;
  name: string;
  gain: string;
  price: string;
}

export interface SiteReport {
  health: number;
  age: number;
  hardened: boolean;
  /** The share of its link that is lost with it. */
  load: number;
}

export interface LinkEstimate {
  /** The share of deliveries that the city would keep without this link. */
  keeps: Range;
  working: number;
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
  sites: Record<SiteId, SiteReport>;
  network: Network;
  threats: Threat[];
  /** Those that are being built. */
  projects: (Project & { threat: string })[];
  /** The sites that a finished decoy covers in the dark. */
  decoyed: SiteId[];
  offensive: { day: number; announced: boolean; groundLostKm: number };
  /** What the city still makes. Deliveries sink to this as the depots empty. */
  output: Range;
  depotDays: number;
  offers: Offer[];
  leaders: (Leader & { fatigue: number; fit: boolean })[];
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
  daysBelow: number;
  daysToHold: number;
  offensiveDay: number | null;
  /** Why it ended as it did, most telling first. */
  diagnosis: string[];
  /** What became of the family in the newspaper. */
  epilogue: string;
  leaders: Leader[];
  deliveries: number[];
  believed: number[];
  dead: number[];
  links: { link: LinkId; believed: Range; atFirst: number; truth: number }[];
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
  /** What the commander should know before flying it. */
  cautions: string[];
  estimate: Estimate | undefined;
  /** Aircraft that a standard package would lose on this route, to the threats that we know of. */
  risk: number;
  /** A site that was tapped on the map, and may be made the target. */
  selected: TargetId | undefined;
  routeKm: number;
  /** The waypoint that the pan keys move. */
  held: Waypoint | undefined;
}

export interface HqView extends Status {
  screen: 'hq';
  briefing: Briefing;
  selected: TargetId | undefined;
  /** What the city would still make after one good raid on the selected site. */
  afterRaid: Range | undefined;
  staffChoice: RequisitionId | undefined;
  hasDebrief: boolean;
  /** A plan was begun today and left. */
  hasDraft: boolean;
}

export interface DebriefView extends Status {
  screen: 'debrief';
  report: Report;
  practice: boolean;
  /** Opened again from HQ. */
  reopened: boolean;
}

export type View = { screen: 'title' } | HqView | PlanView | RaidView | DebriefView | EndView;
