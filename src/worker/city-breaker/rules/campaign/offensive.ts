import type { Campaign } from '../../../../shared/city-breaker/save';
import { CONFIG } from '../config';
import { sum } from '../geometry';

const { offensive: OFFENSIVE, campaign: CAMPAIGN } = CONFIG;

export const offensiveIsOn = ({ offensiveDay, day }: Campaign) => offensiveDay !== null && day >= offensiveDay;

/** Our front gives way for as long as the offensive is supplied above the goal line. */
const kmLostAt = (deliveries: number) => Math.max(0, deliveries - CAMPAIGN.goal) * OFFENSIVE.kmPerDay;

export const groundLostToday = (campaign: Campaign) =>
  offensiveIsOn(campaign) ? kmLostAt(campaign.history.at(-1)?.believed ?? 0) : 0;

export function groundLostKm({ offensiveDay, history }: Campaign): number {
  return Math.round(
    sum(offensiveDay === null ? [] : history.slice(offensiveDay), ({ believed }) => kmLostAt(believed)),
  );
}

/** The enemy attacks on the day that he has planned, or sooner if he sees his depots wasting away. */
export function prepareOffensive(campaign: Campaign, deliveries: number): void {
  const { day, news } = campaign;
  const forced = deliveries < OFFENSIVE.forcedBelow;
  if (campaign.offensiveDay === null && (forced || day + OFFENSIVE.notice >= OFFENSIVE.plannedDay)) {
    campaign.offensiveDay = day + OFFENSIVE.notice;
    const reason = forced ? 'His depots are wasting, so the enemy must attack' : 'The enemy will attack';
    news.unshift(`${reason} on day ${campaign.offensiveDay}. Rest the crews while you can.`);
  }
  if (campaign.offensiveDay === day + 1) {
    news.unshift('The offensive has begun. It burns through his depots, and every gun and repair crew is called out.');
  }
}
