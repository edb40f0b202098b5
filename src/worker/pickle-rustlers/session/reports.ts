import { type DayBill, HINTS, type PickleRustlers, type View } from '../../../shared/pickle-rustlers/protocol';
import type { Run } from '../../../shared/pickle-rustlers/save';
import { clamp } from '../../../shared/runtime/math';
import type { Link } from '../../runtime/game';
import { bearing, distance } from '../rules/bodies';
import { hintFor } from '../rules/coach';
import { planDay } from '../rules/days';
import type { GameEvent } from '../rules/events';
import { duskOf, secondsLeft } from '../rules/sundown';
import { BOUNTY, KING, TICK } from '../rules/tuning';
import type { World } from '../rules/world';

/** Small sounds carry no further than this. */
const EARSHOT = 26;
const LOCAL_CUES: readonly string[] = ['squeak', 'snarl', 'stolen', 'escaped'];

/** Tells the page the HUD's numbers and the latest tick's cues. */
export function report(world: World, link: Link<PickleRustlers>): void {
  const { rider, events } = world;
  if (world.phase === 'title') return;
  const { hud } = link;
  hud.bounty = world.totals.bounty;
  hud.delivered = world.delivered;
  hud.daylight = secondsLeft(world);
  // In steps, like every number here, so that most frames have no news and send nothing.
  hud.dusk = Math.round(duskOf(world) * 50) / 50;
  hud.tears = rider.tears;
  hud.shells = rider.shells;
  hud.towing = rider.towed.length;
  hud.tankSeconds = Math.ceil(rider.tankSeconds);
  hud.sauceSeconds = Math.ceil(rider.sauceSeconds);
  // His bar goes up as he lands, and so does not cover his entrance.
  hud.kingLayers = world.ticks * TICK < KING.arrivesAfter + KING.entranceSeconds ? 0 : world.kingLayers;
  hud.hint = HINTS.indexOf(hintFor(world));

  for (let index = 0; index < events.count; index++) {
    const event = events.slots[index] as GameEvent;
    const metres = distance(rider, event);
    if (metres > EARSHOT && LOCAL_CUES.includes(event.name)) continue;
    const pan = Math.sin(rider.heading - bearing(rider, event)) * clamp(metres / 20, 0, 0.8);
    link.cue(event.name, event.value, pan);
  }
}

export function billOf({ number, name, twist, quota, kingLayers, storm }: DayBill): DayBill {
  return { number, name, twist, quota, kingLayers, storm };
}

/** `run` is where the player stands now: at the next dawn, or again at the dawn of the day that was lost. */
export function posterFor(world: World, run: Run): View {
  const { phase, delivered, totals, rider } = world;
  const day = billOf(world.plan);
  if (phase === 'tears' || phase === 'sundown') {
    return { screen: 'lost', day, run, cause: phase, delivered, bounty: totals.bounty };
  }
  const left = secondsLeft(world);
  const next = billOf(planDay(run.day, run.pace));
  return {
    screen: 'day-end',
    day,
    next,
    run,
    secondsLeft: left,
    bonus: left * BOUNTY.secondLeft,
    dried: rider.tears - run.tears,
  };
}
