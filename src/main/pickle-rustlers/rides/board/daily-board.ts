import { computed, signal } from '@preact/signals';
import { checkRide, type Replay } from '../../../../shared/pickle-rustlers/rides/known-ride';
import { isSameCourse } from '../../../../shared/pickle-rustlers/rides/recorded-ride';
import { readRideCode } from '../../../../shared/pickle-rustlers/rides/ride-code';
import type { Ride } from '../../../../shared/pickle-rustlers/save';
import { PUBLIC_RELAYS } from '../../../runtime/share/posting';
import type { Filter, Found, RelayReader } from '../../../runtime/share/relay-reader';
import { boardFilter, type Entry, entriesIn } from './entries';
import { type Proof, standingsOf, type Verdicts } from './standings';

/** Everyone posts to these and reads from them. A player's own relays would hide their entry from strangers. */
export const BOARD_RELAYS = PUBLIC_RELAYS;
export const TOP_PLACES = 10;
/** Relays give the newest entries, not the best, so all are read: at most a thousand. */
const PAGE = { entries: 100, most: 10 };
const MOST_FOLLOWS_ASKED_FOR = 500;

/** One reading of one day's board. It replays the claims from the top, one at a time, until it is closed. */
export class DailyBoard {
  readonly entries = signal<readonly Entry[] | undefined>(undefined);
  /** False if a relay or the shell failed, or there were more entries than are read. */
  readonly complete = signal(true);
  /** False if no relay is known to have answered, so that a worse ride might replace the viewer's own entry. */
  readonly knowsOwnEntry = signal(false);
  readonly followed = signal<ReadonlySet<string>>(new Set());
  readonly standings = computed(() => standingsOf(this.entries.value ?? [], this.verdicts.value));
  private closed = false;

  /**
   * @param viewer A public key, or '' for someone signed out.
   * @param verdicts Readings that share these replay each entry once.
   */
  constructor(
    private readonly course: Ride,
    private readonly viewer: string,
    private readonly reader: RelayReader,
    private readonly replay: Replay,
    readonly verdicts = signal<Verdicts>(new Map()),
  ) {}

  async open(): Promise<void> {
    const [follows, all] = await Promise.all([this.viewer ? this.reader.follows() : [], this.readAll()]);
    // A shell calls a query by author incomplete whenever one has no relay list, so it is only the second resort.
    const own = all.complete || !this.viewer ? all : await this.query({ authors: [this.viewer] });
    const authors = follows.slice(0, MOST_FOLLOWS_ASKED_FOR);
    const followed = all.complete || authors.length === 0 ? all : await this.query({ authors });
    const notes = [...new Set([all, own, followed])].flatMap((found) => found.notes);

    this.complete.value = all.complete;
    this.knowsOwnEntry.value = own.complete || notes.length > 0;
    this.followed.value = new Set(follows);
    this.entries.value = entriesIn(notes, this.course.valley);
    for (let entry = this.nextToCheck(); entry && !this.closed; entry = this.nextToCheck()) {
      const verdict = await this.check(entry);
      this.verdicts.value = new Map(this.verdicts.value).set(entry.id, verdict);
    }
  }

  close(): void {
    this.closed = true;
  }

  private query(narrowing: Partial<Filter>): Promise<Found> {
    return this.reader.query({ ...boardFilter(this.course.valley, PAGE.entries), ...narrowing }, BOARD_RELAYS);
  }

  private async readAll(): Promise<Found> {
    const all: Found = { notes: [], complete: true };
    let older: { until: number } | undefined;
    for (let pages = 0; pages < PAGE.most && !this.closed; pages++) {
      const { notes, complete } = await this.query({ ...older });
      // Each relay fills a page of its own, and only down to this moment are they all known to be whole.
      const until = notes.map((note) => note.created_at).sort((one, other) => other - one)[PAGE.entries - 1];
      const stuck = until !== undefined && until === older?.until;
      all.notes.push(...notes);
      all.complete &&= complete && !stuck;
      if (until === undefined) return all;
      older = { until: stuck ? until - 1 : until };
    }
    return { ...all, complete: false };
  }

  /** The viewer's own, then the top, then the people followed, then the rest. */
  private nextToCheck(): Entry | undefined {
    const waiting = (this.entries.value ?? []).filter(({ id }) => !this.verdicts.value.has(id));
    const topIsFull = this.standings.value[TOP_PLACES - 1]?.place !== undefined;
    const own = waiting.find(({ pubkey }) => pubkey === this.viewer);
    const followed = topIsFull ? waiting.find(({ pubkey }) => this.followed.value.has(pubkey)) : undefined;
    return own ?? followed ?? waiting[0];
  }

  private async check({ content, claimed }: Entry): Promise<Proof | null> {
    // Reading a code takes a moment too, and a long row of bad ones must not hold up the page.
    await new Promise((resolve) => setTimeout(resolve));
    const reading = readRideCode(content);
    if (!('ride' in reading) || !isSameCourse(reading.ride, this.course)) return null;
    const checked = await checkRide(reading.ride, this.replay);
    if (!('ride' in checked) || checked.bounty !== claimed) return null;
    return { code: checked.code, bounty: checked.bounty, fingerprint: checked.fingerprint };
  }
}
