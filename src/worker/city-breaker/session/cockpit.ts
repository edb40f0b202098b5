import { type Action, CALLOUTS, type Callout } from '../../../shared/city-breaker/protocol';
import type { Input } from '../../../shared/runtime/input';
import { CONFIG } from '../rules/config';
import { distance } from '../rules/geometry';
import { callout } from '../rules/raid/callouts';
import { openQuestion } from '../rules/raid/complications/complications';
import { controlsOf, handsOff } from '../rules/raid/controls';
import { every, type Raid, type RaidEvent } from '../rules/raid/state';
import { tickRaid } from '../rules/raid/tick';
import { soundEvents, writeHud, writeToll } from './hud';
import type { Scene } from './scene';
import { type CityBreakerSession, DEMONSTRATION_RANGE } from './session';

const { raid: RAID } = CONFIG;
/** In the player's time. */
const SAVE_SECONDS = { quiet: 5, afterHarm: 0.5 };
const HUD_SECONDS = 0.25;
/** These are saved at once, like every press in the bunker. */
const DECISIONS: Action[] = ['handOver', 'abort', 'divert'];
/** Hurried time slows by itself for these. */
const SLOW_DOWN_FOR: Callout[] = ['doors', 'missile', 'fire', 'pullUp', 'breakLeft', 'breakRight', 'strafe', 'signal'];
/** The bunker's plot closes in on the target within this many metres of it. */
const CLOSE_UP = 4200;

/** A loss, or the leader's own bombs, a hung one too. Only the leader's release has a size. */
const isFinal = ({ kind, size }: RaidEvent) => kind === 'lost' || (kind === 'release' && size > 0);

const isClose = (raid: Raid) => distance(raid.flight, raid.course.aim) < CLOSE_UP;

export function tickDemonstration(session: CityBreakerSession, raid: Raid): void {
  tickRaid(raid, session.scene.campaign, handsOff());
  if (raid.over || distance(raid.flight, raid.course.aim) > DEMONSTRATION_RANGE * 1.2) session.demonstration();
}

/** The presses that change what the player sees, and never the raid. */
function changeView(session: CityBreakerSession, raid: Raid, { pressed }: Input<Action>): void {
  const { scene } = session;
  if (pressed.time) scene.timeScale = RAID.timeScales.find((scale) => scale > scene.timeScale) ?? 1;
  if (pressed.map) scene.mapOpen = !scene.mapOpen;
  if (scene.seat === 'bunker' && !raid.pilot.auto) {
    scene.seat = 'air';
    scene.timeScale = 1;
    session.show();
  }
}

/** Seconds of the raid in one of the player's. The bunker slows down while a new question waits for an order. */
export function paceOf({ raid, seat, timeScale }: Scene): number {
  if (!raid || seat === 'air') return timeScale;
  const asked = openQuestion(raid)?.since ?? -Infinity;
  return raid.seconds < asked + RAID.askingSeconds ? RAID.askingScale : RAID.bunkerScale;
}

function followOnThePlot(session: CityBreakerSession, raid: Raid, wasClose: boolean): void {
  if (isClose(raid) === wasClose) return;
  if (wasClose) session.frameMap();
  else session.scene.camera.frame([raid.course.aim], CLOSE_UP * 0.8);
}

/**
 * Saves the raid, and only then tells the page what it has cost, so that a reload never takes back what was shown.
 * While bombs are landing that happens a few times a second.
 */
function keepLedger(session: CityBreakerSession, raid: Raid, urgent: boolean): void {
  const { ledger } = session.scene;
  const waited = (raid.seconds - ledger.savedAt) / paceOf(session.scene);
  if (!urgent && waited < (ledger.due ? SAVE_SECONDS.afterHarm : SAVE_SECONDS.quiet)) return;
  ledger.savedAt = raid.seconds;
  ledger.due = false;
  session.save();
  writeToll(session.link, session.scene.campaign, raid);
}

export function tickSortie(session: CityBreakerSession, raid: Raid, input: Input<Action>): void {
  const { scene, link } = session;
  const heard = raid.radio.length;
  const wasClose = isClose(raid);
  const hadReleased = raid.bay.drops.length;
  const { dead } = raid.ground.homes.toll;
  const controls = controlsOf(input);
  tickRaid(raid, scene.campaign, controls);
  changeView(session, raid, input);
  followOnThePlot(session, raid, wasClose);

  const ordered = controls.taps.some((tap) => raid.pilot.auto || DECISIONS.includes(tap));
  const final = raid.bay.drops.length > hadReleased || raid.events.some(isFinal);
  scene.ledger.due ||= raid.ground.homes.toll.dead > dead || raid.events.some(({ kind }) => kind === 'impact');
  keepLedger(session, raid, ordered || final);

  soundEvents(link, raid);
  // The call to release must never come late. The bunker hears no calls.
  const call = scene.seat === 'air' ? callout(raid) : undefined;
  const newCall = call !== undefined && CALLOUTS[link.hud.callout] !== call;
  if (newCall && !raid.pilot.auto && SLOW_DOWN_FOR.includes(call)) scene.timeScale = 1;
  if (newCall || every(raid, HUD_SECONDS * paceOf(scene)) || controls.taps.length > 0) writeHud(link, scene, raid);
  if (raid.radio.length > heard) {
    link.cue('radio', 1);
    session.show();
  }
}
