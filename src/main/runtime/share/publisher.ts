import type { ReadonlySignal } from '@preact/signals';

export interface UploadedPicture {
  url: string;
  /** NIP-94 pairs from the shell, such as the hash and the size. */
  facts: string[][];
}

export interface Note {
  kind: number;
  content: string;
  tags: string[][];
  created_at: number;
}

export type UploadProblem = 'uploadDeclined' | 'uploadFailed' | 'signedOut' | 'uploadSilent';
export type PublishProblem = 'declined' | 'signedOut' | 'noRelays' | 'noRelayList' | 'notAllowed' | 'noReply';
export type PublishOutcome = 'posted' | 'partlyPosted' | PublishProblem;

/** Posts as the shell's signed-in viewer. No method rejects: each refusal is a value. */
export interface Publisher {
  /** The viewer's public key, or '' while nobody is signed in. Live. */
  account: ReadonlySignal<string>;
  profileName(): Promise<string | undefined>;
  /** Absent in a shell that takes no pictures. */
  upload?: (picture: File, caption: string) => Promise<UploadedPicture | UploadProblem>;
  /** With `relays`, it goes to those in place of the viewer's own. */
  publish(note: Note, relays?: readonly string[]): Promise<PublishOutcome>;
}
