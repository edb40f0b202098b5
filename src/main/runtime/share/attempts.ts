import * as v from 'valibot';
import type { StoredTable } from '../saves/stored-table';
import type { Note } from './publisher';

/** The oldest attempts are forgotten beyond this many characters, so that they never crowd out the save. */
const MOST_CHARACTERS = 40_000;

const attemptSchema = v.object({
  /** Dropped once it is known to be out. */
  note: v.optional(
    v.object({ kind: v.number(), content: v.string(), tags: v.array(v.array(v.string())), created_at: v.number() }),
  ),
  /** The sends of that note, from any tab, whose outcome nobody knows. */
  unanswered: v.array(v.string()),
  posted: v.boolean(),
});
export type Attempt = v.InferOutput<typeof attemptSchema>;

const NOTHING: Attempt = { unanswered: [], posted: false };
const attemptIn = (entry: unknown) => v.parse(v.fallback(attemptSchema, NOTHING), entry);

/** What each account has sent, or may have. It is kept before a note leaves, so a reload or a second tab knows. */
export class Attempts {
  constructor(private readonly table: StoredTable) {}

  get(key: string): Attempt {
    return attemptIn(this.table.entries.value[key]);
  }

  async refresh(): Promise<void> {
    await this.table.refresh();
  }

  /** Returns the note to send. If another is already on its way, that is the one, since it has the same id again. */
  async begin(key: string, sendId: string, note: Note): Promise<Note | undefined> {
    await this.change(key, (attempt) => {
      if (attempt.posted) return attempt;
      return { note: attempt.note ?? note, unanswered: [...new Set([...attempt.unanswered, sendId])], posted: false };
    });
    // A second tab may have written at the same moment, and then both must send what stands.
    await this.refresh();
    const attempt = this.get(key);
    return attempt.posted ? undefined : (attempt.note ?? note);
  }

  posted(key: string): void {
    void this.change(key, () => ({ unanswered: [], posted: true }));
  }

  /** Once no send is left that may be out, the note can be changed again. */
  refused(key: string, sendId: string): void {
    void this.change(key, (attempt) => {
      const unanswered = attempt.unanswered.filter((other) => other !== sendId);
      return unanswered.length > 0 || attempt.posted ? { ...attempt, unanswered } : NOTHING;
    });
  }

  private change(key: string, change: (attempt: Attempt) => Attempt): Promise<boolean> {
    return this.table.change(({ [key]: entry, ...others }) => {
      const older = Object.entries(others);
      while (JSON.stringify(older).length > MOST_CHARACTERS) older.shift();
      return { ...Object.fromEntries(older), [key]: change(attemptIn(entry)) };
    });
  }
}
