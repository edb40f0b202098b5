import { computed, signal } from '@preact/signals';
import type { Attempts } from './attempts';
import type { Note, Publisher, PublishOutcome, UploadProblem } from './publisher';

/** Offered, by name, to an account whose own relay list a shell cannot use. */
export const PUBLIC_RELAYS = ['wss://relay.damus.io', 'wss://nos.lol', 'wss://relay.primal.net'];

type ComposeProblem = 'tooLong' | UploadProblem;
export type PostingState = 'editing' | 'preparing' | 'publishing' | ComposeProblem | PublishOutcome;
export type Compose = () => Promise<Note | ComposeProblem>;

export function isPosted(state: PostingState): boolean {
  return state === 'posted' || state === 'partlyPosted';
}

/** One result of one account on its way to Nostr. It is posted at most once, across screens, reloads and tabs. */
export class Posting {
  readonly state = computed((): PostingState => {
    const own = this.progress.value;
    return this.attempts.get(this.key).posted && !isPosted(own) ? 'posted' : own;
  });
  readonly busy = computed(() => this.state.value === 'preparing' || this.state.value === 'publishing');
  /** A note that may be out there. Only the identical note, which has the same id, is safe to send. */
  readonly unanswered = computed(() => this.attempts.get(this.key).note);
  private readonly progress = signal<PostingState>('editing');
  private readonly key: string;

  /** @param subject Unique to what is posted, such as one run. */
  constructor(
    subject: string,
    private readonly account: string,
    private readonly publisher: Publisher,
    private readonly attempts: Attempts,
  ) {
    this.key = `${account} ${subject}`;
  }

  async post(compose: Compose, relays?: readonly string[]): Promise<void> {
    if (this.busy.value || isPosted(this.state.value)) return;
    this.progress.value = 'preparing';
    this.progress.value = await this.send(compose, relays);
  }

  private async send(compose: Compose, relays: readonly string[] | undefined): Promise<PostingState> {
    const { attempts, key, publisher } = this;
    // Whoever signed in meanwhile has not agreed to this note.
    const signedOut = () => publisher.account.value !== this.account;
    await attempts.refresh();
    if (attempts.get(key).posted) return 'posted';
    if (signedOut()) return 'signedOut';
    const composed = this.unanswered.value ?? (await compose());
    if (typeof composed === 'string') return composed;
    if (signedOut()) return 'signedOut';

    this.progress.value = 'publishing';
    const sendId = Math.random().toString(36).slice(2);
    const note = await attempts.begin(key, sendId, composed);
    if (!note) return 'posted';
    const outcome = signedOut() ? 'signedOut' : await publisher.publish(note, relays);
    if (isPosted(outcome)) attempts.posted(key);
    else if (outcome !== 'noReply') attempts.refused(key, sendId);
    return outcome;
  }
}
