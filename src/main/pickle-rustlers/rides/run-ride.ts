import { about } from '../../../shared/pickle-rustlers/about';
import type { KnownRide } from '../../../shared/pickle-rustlers/rides/known-ride';
import { isSameCourse } from '../../../shared/pickle-rustlers/rides/recorded-ride';
import type { Run } from '../../../shared/pickle-rustlers/save';
import { arcade } from '../arcade';
import { dollars } from '../figures';
import { invitationTo, progress } from '../rides';
import { keptRide, occasionOf, ownRide, shelf } from './racing';
import { boast, courseName, shareText } from './share-text';
import { useAnswer } from './use-answer';

async function rideOf(run: Run): Promise<KnownRide | undefined> {
  const isThatRun = (ride?: { bounty: number }) => !run.celebrating || ride?.bounty === run.totals.bounty;
  const own = await ownRide();
  if (isSameCourse(own?.ride, run) && isThatRun(own)) return own;
  const best = shelf.bestOn(run);
  return run.celebrating && isThatRun(best) ? keptRide(best?.code) : undefined;
}

export function useRideOf(run: Run | null): KnownRide | undefined | 'waiting' {
  const key = [run?.valley, ...progress().trail.map((day) => day.checksum)].join();
  return useAnswer(async () => (run ? rideOf(run) : undefined), key);
}

/** What goes with a score card. A note on Nostr has no link to carry the ride, and names the valley. */
export function useCardNote(run: Run): string {
  const known = useRideOf(run);
  const { address } = arcade.host;
  if (known && known !== 'waiting') {
    return address ? shareText(known, address, occasionOf(known)) : boast(known, occasionOf(known));
  }
  const lines = [`${about.title}: ${dollars(run.totals.bounty)}`, `Valley: ${courseName(run)}`];
  return [...lines, ...(address ? [`Beat that: ${invitationTo(run)}`] : [])].join('\n');
}
