import type { RaidView } from '../../../shared/city-breaker/raid-view';
import type { Raid } from '../rules/raid/state';
import type { Scene } from './scene';

const RADIO_LINES = 40;

export function raidView({ campaign, purpose, seat }: Scene, { course, plan, radio }: Raid): RaidView {
  return {
    screen: 'play',
    day: campaign.day,
    toll: campaign.toll,
    seat,
    practice: purpose === 'practice',
    target: course.target,
    alternate: course.alternate,
    mission: plan.mission,
    radio: radio.slice(-RADIO_LINES),
  };
}
