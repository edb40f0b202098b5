import { channels } from '../../../src/shared/city-breaker/protocol';
import { idleInput } from '../../../src/shared/runtime/input';
import { createRng } from '../../../src/shared/runtime/random';
import { brief } from '../../../src/worker/city-breaker/rules/campaign/briefing';
import { newCampaign } from '../../../src/worker/city-breaker/rules/campaign/calendar';
import { createCity } from '../../../src/worker/city-breaker/rules/city/city';
import { draftStrike } from '../../../src/worker/city-breaker/rules/planning/drafts';
import { controlsOf } from '../../../src/worker/city-breaker/rules/raid/controls';
import { takeOff } from '../../../src/worker/city-breaker/rules/raid/takeoff';
import { tickRaid } from '../../../src/worker/city-breaker/rules/raid/tick';

const cities = new Map();

/** Day 1 of a campaign. Cities never change, so each is built once. */
export function morning(seed = 'test') {
  if (!cities.has(seed)) cities.set(seed, createCity(seed));
  const city = cities.get(seed);
  return { city, campaign: newCampaign(city, seed, 'commander') };
}

export const strikePlan = (city, campaign, change = {}) => ({
  ...draftStrike(brief(city, campaign), change.target ?? 'yard'),
  ...change,
});

/** The controls that a player gives by holding some keys and pressing others. */
export function keys(held = [], pressed = []) {
  const input = idleInput(channels.actions);
  for (const action of [...held, ...pressed]) input.held[action] = true;
  for (const action of pressed) input.pressed[action] = true;
  return controlsOf(input);
}

/** A raid flown by hand through an empty sky, so that a test adds only the hazard that it is about. */
export function aloft(change = {}, luck = 1) {
  const { city, campaign } = morning();
  const raid = takeOff(city, campaign, strikePlan(city, campaign, change), false, createRng(luck));
  Object.assign(raid.defence, { batteries: [], guns: [], heavyFlak: [], searchlights: [], fightersWaiting: 0 });
  raid.defence.waveDue = false;
  const hold = (seconds, ...held) => {
    const controls = keys(held);
    for (let tick = 0; tick < seconds * 20 && !raid.over; tick++) tickRaid(raid, campaign, controls);
  };
  const press = (...actions) => tickRaid(raid, campaign, keys([], actions));
  const bomb = () => {
    press('doors');
    hold(2);
    press('fire');
  };
  return { raid, campaign, city, lead: raid.force.flying[0], hold, press, bomb };
}

/** The sum of a figure over raids that differ only in luck. */
export const overLuck = (count, figure) =>
  Array.from({ length: count }, (_, luck) => Number(figure(luck))).reduce((a, b) => a + b);
