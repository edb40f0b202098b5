import { signal } from '@preact/signals';
import type { Note, Publisher, PublishOutcome, UploadedPicture, UploadProblem } from './publisher';

/** Well under the 64 KiB that the strictest shell signs, even if every letter takes three bytes. */
export const MAX_NOTE_LENGTH = 10_000;

export interface Card {
  picture: File;
  width: number;
  height: number;
  description: string;
  /** Lower case, without the `#`. */
  hashtag: string;
}

export type PostingState = 'editing' | 'uploading' | 'publishing' | 'tooLong' | UploadProblem | PublishOutcome;

/** A kind 1 note with the picture's address in its text and a NIP-92 `imeta` tag for that same address. */
export function composeNote(text: string, card: Card, upload: UploadedPicture, nowSeconds: number): Note {
  const facts = new Map([
    ['url', upload.url],
    ['m', card.picture.type],
    ['dim', `${card.width}x${card.height}`],
    ['size', String(card.picture.size)],
    ['alt', card.description],
  ]);
  // The shell may have recompressed the picture, so its facts outrank ours.
  for (const [name, value] of upload.facts) {
    if (name && value && name !== 'url' && !value.startsWith('blossom:')) facts.set(name, value);
  }
  const tagged = new RegExp(`(^|\\s)#${card.hashtag}(?![\\p{L}\\p{N}_])`, 'iu').test(text);
  const content = [text.trim(), tagged ? '' : `#${card.hashtag}`, upload.url].filter(Boolean).join('\n\n');
  const imeta = ['imeta', ...[...facts].map((fact) => fact.join(' '))];
  return { kind: 1, content, tags: [imeta, ['t', card.hashtag]], created_at: nowSeconds };
}

export function isPosted(state: PostingState): boolean {
  return state === 'posted' || state === 'partlyPosted';
}

/** One card on its way to Nostr: uploaded at most once, and posted at most once. */
export class Posting {
  readonly state = signal<PostingState>('editing');
  /** A note that got no reply may be out there. Only the identical note, which has the same id, is safe to send. */
  readonly unanswered = signal<Note | undefined>(undefined);
  private upload: UploadedPicture | undefined;

  constructor(
    readonly card: Card,
    private readonly publisher: Publisher,
  ) {}

  get busy(): boolean {
    return this.state.value === 'uploading' || this.state.value === 'publishing';
  }

  async post(text: string): Promise<void> {
    if (this.busy || isPosted(this.state.value)) return;
    this.state.value = text.length > MAX_NOTE_LENGTH ? 'tooLong' : await this.send(text);
  }

  private async send(text: string): Promise<PostingState> {
    const account = this.publisher.account.value;
    if (!this.upload) {
      this.state.value = 'uploading';
      const result = await this.publisher.upload(this.card.picture, this.card.description);
      if (typeof result === 'string') return result;
      this.upload = result;
    }
    // Whoever signed in meanwhile has not agreed to this note.
    if (this.publisher.account.value !== account) return 'signedOut';

    this.state.value = 'publishing';
    const note = this.unanswered.value ?? composeNote(text, this.card, this.upload, Math.floor(Date.now() / 1000));
    const outcome = await this.publisher.publish(note);
    if (outcome === 'noReply') this.unanswered.value = note;
    return outcome;
  }
}
