import type { KnownRide } from '../../../../shared/pickle-rustlers/rides/known-ride';
import type { Entry } from './entries';

/** Without the ride's moves, which would fill a phone's memory on a crowded board. */
export type Proof = Pick<KnownRide, 'code' | 'bounty' | 'fingerprint'>;
/** By entry id: the ride that bears out the claim, or null if none does. An entry not yet replayed is absent. */
export type Verdicts = ReadonlyMap<string, Proof | null>;

export interface Standing {
  pubkey: string;
  ride: Proof;
  /** Unknown until every higher claim has been replayed. */
  place: number | undefined;
}

/** `entries` come in the board's order, in which a ride stands before its later copies. */
export function standingsOf(entries: readonly Entry[], verdicts: Verdicts): Standing[] {
  const standings: Standing[] = [];
  const seen = new Set<string>();
  let settled = true;
  for (const { id, pubkey } of entries) {
    const ride = verdicts.get(id);
    settled &&= ride !== undefined;
    if (!ride || seen.has(ride.fingerprint)) continue;
    seen.add(ride.fingerprint);
    standings.push({ pubkey, ride, place: settled ? standings.length + 1 : undefined });
  }
  return standings;
}
