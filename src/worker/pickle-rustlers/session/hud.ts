import { HINTS, type PickleRustlers } from '../../../shared/pickle-rustlers/protocol';
import type { Link } from '../../runtime/game';
import { dayBounty } from '../rules/bounty';
import { hintFor } from '../rules/coach';
import { duskOf, secondsLeft } from '../rules/sundown';
import { isThreatened } from '../rules/threats';
import { KING, TICK } from '../rules/tuning';
import type { Rider, World } from '../rules/world';

/** The HUD's numbers for one rider. All move in steps, so that most frames have no news and send nothing. */
export function writeHud(world: World, rider: Rider, hud: Link<PickleRustlers>['hud']): void {
  hud.bounty = world.totals.bounty;
  hud.dayBounty = dayBounty(world);
  hud.delivered = world.delivered;
  hud.golden = world.counts.golden;
  hud.daylight = secondsLeft(world);
  hud.dusk = Math.round(duskOf(world) * 50) / 50;
  hud.tears = rider.tears;
  hud.shells = rider.shells;
  hud.towing = rider.towed.length;
  hud.price = rider.streak.price;
  hud.misses = rider.misses;
  hud.threatened = Number(rider.streak.price > 1 && isThreatened(world, rider));
  hud.opening = Number(world.phase === 'opening');
  hud.won = Number(world.won);
  hud.tankSeconds = Math.ceil(rider.tankSeconds);
  hud.sauceSeconds = Math.ceil(rider.sauceSeconds);
  // His bar goes up as he lands, and so does not cover his entrance.
  hud.kingLayers = world.ticks * TICK < KING.arrivesAfter + KING.entranceSeconds ? 0 : world.kingLayers;
  hud.trainSeconds = world.train ? Math.ceil(world.train.dueSeconds) : -1;
  hud.hint = HINTS.indexOf(hintFor(world, rider));
}
