import { type Action, CALLOUTS, type Callout } from '../../../shared/city-breaker/protocol';
import type { Input } from '../../../shared/runtime/input';
import { CONFIG } from '../rules/config';
import { distance } from '../rules/geometry';
import { callout } from '../rules/raid/callouts';
import { decode, encode, handsOff } from '../rules/raid/controls';
import { logControls } from '../rules/raid/sortie';
import { every, type Raid } from '../rules/raid/state';
import { tickRaid } from '../rules/raid/tick';
import { soundEvents, writeHud } from './hud';
import { type CityBreakerSession, DEMONSTRATION_RANGE } from './session';

const { timeScales } = CONFIG.raid;
const CHECKPOINT_SECONDS = 15;
/** Hurried time slows by itself for these. */
const SLOW_DOWN_FOR: Callout[] = ['doors', 'missile', 'fire', 'pullUp'];
/** The bunker's plot closes in on the target within this many metres of it. */
const CLOSE_UP = 4200;

export function tickDemonstration(session: CityBreakerSession, raid: Raid): void {
  tickRaid(raid, session.scene.campaign, handsOff());
  if (raid.over || distance(raid.flight, raid.course.aim) > DEMONSTRATION_RANGE * 1.2) session.demonstration();
}

/** The presses that change what the player sees, and never the raid. */
function changeView(session: CityBreakerSession, raid: Raid, { pressed }: Input<Action>): void {
  const { scene } = session;
  if (pressed.time) scene.timeScale = timeScales.find((scale) => scale > scene.timeScale) ?? 1;
  if (pressed.map) scene.mapOpen = !scene.mapOpen;
  if (scene.seat === 'bunker' && !raid.pilot.auto) {
    scene.seat = 'air';
    scene.timeScale = 1;
    session.show();
  }
}

export function tickSortie(session: CityBreakerSession, raid: Raid, input: Input<Action>): void {
  const { scene, link } = session;
  const { campaign, camera } = scene;
  const heard = raid.radio.length;
  const wasClose = distance(raid.flight, raid.course.aim) < CLOSE_UP;
  const code = encode(input);
  if (campaign.sortie) logControls(campaign.sortie, code);
  const controls = decode(code);
  tickRaid(raid, campaign, controls);
  changeView(session, raid, input);

  const close = distance(raid.flight, raid.course.aim) < CLOSE_UP;
  if (close && !wasClose) camera.frame([raid.course.aim], CLOSE_UP * 0.8);
  else if (wasClose && !close) session.frameMap();
  const call = callout(raid);
  const newCall = CALLOUTS[link.hud.callout] !== call;
  if (newCall && !raid.pilot.auto && SLOW_DOWN_FOR.includes(call)) scene.timeScale = 1;

  soundEvents(link, raid);
  // The call to release must never come late.

  if (newCall || every(raid, scene.seat === 'air' ? 0.2 * scene.timeScale : 1) || controls.taps.length > 0)
    writeHud(link, scene, raid);
  if (raid.radio.length > heard) {
    link.cue('radio', 1);
    session.show();
  }
  const ordered = scene.seat === 'bunker' && controls.taps.length > 0;
  if (ordered || (scene.seat === 'air' && every(raid, CHECKPOINT_SECONDS * scene.timeScale))) session.save();
}
