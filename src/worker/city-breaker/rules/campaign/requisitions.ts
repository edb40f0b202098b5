import { LINK_IDS, SITE_IDS } from '../../../../shared/city-breaker/places';
import type { Role } from '../../../../shared/city-breaker/plan';
import { type Campaign, REQUISITION_IDS, type RequisitionId } from '../../../../shared/city-breaker/save';
import type { Offer } from '../../../../shared/city-breaker/views';
import { percent } from '../../../../shared/city-breaker/wording';
import { shuffled } from '../../../../shared/runtime/random';
import { CONFIG } from '../config';
import { sortedBy } from '../geometry';
import { bomberCount, recruit } from './wing';

const { requisitions: TERMS } = CONFIG;

type Price = { standing: number } | { groundedDays: number } | { bombers: number; awayDays: number };

interface Requisition {
  name: string;
  gain: string;
  /** Its effect lasts this many days. Without it, the effect is over at once and may be had again. */
  lasts?: number;
  isUseful?(campaign: Campaign): boolean;
  grant?(campaign: Campaign): void;
}

const FOR_GOOD = Infinity;
const less = (factor: number) => percent(1 - factor);

const REQUISITIONS: Record<RequisitionId, Requisition> = {
  guided: {
    name: 'Guided bombs',
    gain: `${TERMS.guidedBombs} more guided bombs, which spare the streets.`,
    grant(campaign) {
      campaign.guided += TERMS.guidedBombs;
    },
  },
  agent: {
    name: 'An agent in the ministry',
    gain: 'Every estimate narrows, and today’s state of every site is known.',
    grant({ looks, sites, day }) {
      for (const link of LINK_IDS) looks[link]++;
      for (const id of SITE_IDS)
        Object.assign(sites[id], { believed: sites[id].health, seenAt: sites[id].at, seenDay: day });
    },
  },
  squadron: {
    name: 'A fresh flight',
    gain: `${TERMS.newBombers} more heavy bombers, with rested crews.`,
    grant(campaign) {
      for (let count = 0; count < TERMS.newBombers; count++) campaign.wing.push(recruit(campaign, 'heavy'));
    },
  },
  saboteurs: {
    name: 'Saboteurs',
    gain: `Whatever he is building is set back ${TERMS.sabotageDays} days.`,
    isUseful: ({ projects }) => projects.some(({ fate }) => fate === 'building'),
    grant({ projects }) {
      for (const project of projects) if (project.fate === 'building') project.due += TERMS.sabotageDays;
    },
  },
  leaflets: {
    name: 'Warning leaflets',
    gain: `Streets near the works are warned. ${less(TERMS.warned)} fewer die there, from now on.`,
    lasts: FOR_GOOD,
  },
  sights: { name: 'New bombsights', gain: `Crews aim ${less(TERMS.sighted)} closer, from now on.`, lasts: FOR_GOOD },
  armour: { name: 'Armour plate', gain: `Hits do ${less(TERMS.armoured)} less harm, from now on.`, lasts: FOR_GOOD },
  leave: {
    name: 'Leave for all crews',
    gain: 'Every crew comes back rested, and a little sharper.',
    grant({ wing }) {
      for (const one of wing) Object.assign(one, { fatigue: 0, skill: Math.min(1, one.skill + TERMS.leaveSkill) });
    },
  },
  fuses: {
    name: 'Long-delay fuses',
    gain: `Repairs are ${less(TERMS.fused)} slower for ${TERMS.fuseDays} days.`,
    lasts: TERMS.fuseDays,
  },
  mines: {
    name: 'Mine the estuary',
    gain: `Without its docks the city keeps ${less(TERMS.mined)} less coal and ore, from now on.`,
    lasts: FOR_GOOD,
  },
  loan: {
    name: 'Lend the front a flight',
    gain: `Standing rises by ${TERMS.gratitude}.`,
    grant(campaign) {
      campaign.standing = Math.min(100, campaign.standing + TERMS.gratitude);
    },
  },
};

export function isGranted({ granted, day }: Campaign, wanted: RequisitionId): boolean {
  return granted.some((one) => one.id === wanted && day < one.day + (REQUISITIONS[wanted].lasts ?? 0));
}

const currencyOf = (id: RequisitionId) => Object.keys(TERMS.prices[id])[0];

function canPay({ standing, wing }: Campaign, price: Price): boolean {
  if ('standing' in price) return standing > price.standing;
  return 'groundedDays' in price || bomberCount(wing) - price.bombers >= CONFIG.wing.warnBelow;
}

function pay(campaign: Campaign, price: Price): void {
  const keepFromFlying = (aircraft: Campaign['wing'], days: number) => {
    for (const one of aircraft) one.mendDays = Math.max(one.mendDays, days);
  };
  if ('standing' in price) campaign.standing -= price.standing;
  else if ('groundedDays' in price) keepFromFlying(campaign.wing, price.groundedDays);
  else {
    const order: Role[] = ['light', 'heavy'];
    const bombers = order.flatMap((role) => campaign.wing.filter((one) => one.role === role));
    keepFromFlying(sortedBy(bombers, (one) => one.mendDays).slice(0, price.bombers), price.awayDays);
  }
}

function describe(price: Price): string {
  if ('standing' in price) return `${price.standing} standing`;
  if ('bombers' in price) return `${price.bombers} bomber crews away for ${price.awayDays} days`;
  return price.groundedDays === 1 ? 'no flying today' : `no flying for ${price.groundedDays} days`;
}

export function offersOf({ offers }: Campaign): Offer[] {
  return offers.map((id) => {
    const { name, gain } = REQUISITIONS[id];
    return { id, name, gain, price: describe(TERMS.prices[id]) };
  });
}

/** Once a week, for one morning: one offer priced in standing, one in time and one in crews. */
export function drawOffers(campaign: Campaign): void {
  const { day, rng } = campaign;
  campaign.offers = [];
  if (day < TERMS.firstDay || (day - TERMS.firstDay) % 7 !== 0) return;
  const open = shuffled(rng, REQUISITION_IDS).filter(
    (id) =>
      !isGranted(campaign, id) && canPay(campaign, TERMS.prices[id]) && (REQUISITIONS[id].isUseful?.(campaign) ?? true),
  );
  campaign.offers = open.filter((id) => open.find((other) => currencyOf(other) === currencyOf(id)) === id);
}

/** Takes one of the morning's offers, or none. Either way the rest lapse. */
export function requisition(campaign: Campaign, id: RequisitionId | undefined): void {
  if (id && !campaign.offers.includes(id)) return;
  campaign.offers = [];
  if (!id) return;
  const { name, gain, grant } = REQUISITIONS[id];
  pay(campaign, TERMS.prices[id]);
  grant?.(campaign);
  campaign.granted.push({ id, day: campaign.day });
  campaign.news.unshift(`Signed: ${name.toLowerCase()}. ${gain}`);
}
