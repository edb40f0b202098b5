import type { Note } from './publisher';

/** A note whose signature the shell has checked. All else in it is a stranger's claim. */
export interface SignedNote extends Note {
  id: string;
  pubkey: string;
}

/** A NIP-01 filter. Some shells refuse a tag name of more than one letter. */
export interface Filter {
  kinds: number[];
  '#t': string[];
  authors?: string[];
  until?: number;
  limit: number;
}

export interface Found {
  notes: SignedNote[];
  /** False where a relay or the shell failed, so that notes may be missing. */
  complete: boolean;
}

/** Reads Nostr through the shell, signed in or not. No method rejects. */
export interface RelayReader {
  query(filter: Filter, relays: readonly string[]): Promise<Found>;
  /** The public keys that the viewer follows. */
  follows(): Promise<string[]>;
  nameOf(pubkey: string): Promise<string | undefined>;
}
