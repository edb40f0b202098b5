import type { Campaign } from '../../../../shared/city-breaker/save';
import { chance } from '../../../../shared/runtime/random';
import { CONFIG } from '../config';
import { autopilot } from './autopilot';
import { fireBarrages, layBarrages } from './barrage';
import { film, followDrops, guide, isGuiding } from './bombing';
import { complicate } from './complications/complications';
import { type Controls, handsOff, type Tap } from './controls';
import { lose, wearAndTear } from './damage';
import { dogfight, scramble, workGuns } from './fighters';
import { burstShells, fireFlak, higherWave, sweepSearchlights } from './flak';
import { fly } from './flight';
import { keepStation } from './formation';
import { burn, dimGrid, landBombs } from './impacts';
import { flyMissiles, trackAndLaunch, watchRadar } from './missiles';
import { hasLeft, navigate } from './navigation';
import { every, type Plane, type Raid } from './state';
import { moveDoors, orderAnswer, STATIONS } from './stations';

const { senseEvery, longestSeconds } = CONFIG.raid;
/** The presses that count even while the autopilot flies. */
const ORDERS: readonly Tap[] = [
  'handOver',
  'divert',
  'abort',
  'climb',
  'dive',
  'tight',
  'normal',
  'loose',
  'formation',
];

function pilot(raid: Raid, lead: Plane, player: Controls): void {
  for (const tap of player.taps) if (ORDERS.includes(tap)) STATIONS[tap](raid, lead);
  if (raid.pilot.auto && player.taps.includes('fix')) orderAnswer(raid);
  const controls = raid.pilot.auto ? autopilot(raid, lead) : player;
  raid.pilot.flownByHand ||= !raid.pilot.auto;
  for (const tap of controls.taps) if (!ORDERS.includes(tap)) STATIONS[tap](raid, lead);
  workGuns(raid, controls);
  moveDoors(raid, lead);
  followDrops(raid);
  // While the stick steers the bombs, nobody steers the aircraft.
  const guiding = isGuiding(raid);
  if (guiding) guide(raid, controls);
  fly(raid, lead, guiding ? { ...controls, steer: 0, climb: 0 } : controls);
  keepStation(raid);
  film(raid);
  complicate(raid);
}

function defend(raid: Raid): void {
  const [lead] = raid.force.flying;
  if (lead && every(raid, senseEvery)) {
    navigate(raid);
    watchRadar(raid, senseEvery);
    trackAndLaunch(raid, lead, senseEvery);
    fireFlak(raid, senseEvery);
    layBarrages(raid, senseEvery);
    fireBarrages(raid, senseEvery);
  }
  if (every(raid, CONFIG.fighters.scrambleEvery)) scramble(raid);
  sweepSearchlights(raid);
  burstShells(raid);
  flyMissiles(raid);
  dogfight(raid);
  higherWave(raid);
}

/** The crews land, and the fires have the rest of the night. */
function finish(raid: Raid): void {
  raid.over = true;
  complicate(raid);
  for (const plane of raid.force.flying) {
    if (plane.hung && chance(raid.rng, CONFIG.bombs.hungLanding)) lose(raid, plane, 'a hung bomb went off on landing');
  }
  for (let step = 0; step < CONFIG.people.overnightSteps; step++) burn(raid);
}

export function tickRaid(raid: Raid, campaign: Campaign, player: Controls): void {
  if (raid.events.length > 0) raid.events = [];
  raid.seconds += raid.tickSeconds;
  const [lead] = raid.force.flying;
  if (lead) pilot(raid, lead, player);
  defend(raid);
  wearAndTear(raid);
  landBombs(raid);
  if (every(raid, 1)) dimGrid(raid, campaign);
  if (every(raid, CONFIG.people.fireStep)) burn(raid);
  const nobodyUp = raid.force.flying.length === 0 || hasLeft(raid) || raid.seconds > longestSeconds;
  if (nobodyUp && raid.bay.bombs.length === 0) finish(raid);
}

/** Gives the rest of the raid to the autopilot. With `answering`, the bunker says yes to all that the crews ask. */
export function flyOut(raid: Raid, campaign: Campaign, answering = false): Raid {
  const orders = handsOff();
  if (answering) orders.taps.push('fix');
  raid.pilot.auto = true;
  while (!raid.over) tickRaid(raid, campaign, orders);
  return raid;
}
