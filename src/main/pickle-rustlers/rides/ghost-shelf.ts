import * as v from 'valibot';
import type { KnownRide } from '../../../shared/pickle-rustlers/rides/known-ride';
import { isSameCourse } from '../../../shared/pickle-rustlers/rides/recorded-ride';
import { RULES_VERSION } from '../../../shared/pickle-rustlers/rides/trail';
import { PACES, type Ride } from '../../../shared/pickle-rustlers/save';
import { dailyValley } from '../../../shared/pickle-rustlers/valley-names';
import type { StoredTable } from '../../runtime/saves/stored-table';

/** With the rival's code, which has at most 20,000 characters, the table stays under a third of a shell's 200 kB. */
const MOST_CHARACTERS = { bests: 30_000, challenges: 15_000 };
const DAY_MS = 86_400_000;

const ghost = v.object({
  valley: v.string(),
  pace: v.picklist(PACES),
  rules: v.literal(RULES_VERSION),
  code: v.string(),
  /** For lists, and to tell a better ride. Whatever is raced or sent is replayed first. */
  bounty: v.number(),
});
const rider = v.object({ kind: v.picklist(['friend', 'board', 'medal', 'own']), name: v.string() });
const challenge = v.object({ ...ghost.entries, rider });
const rivalSchema = v.fallback(v.nullable(v.object({ ...challenge.entries, sentHome: v.optional(v.boolean()) })), null);
const streakSchema = v.fallback(v.object({ valley: v.string(), days: v.number() }), { valley: '', days: 0 });

export type KeptGhost = v.InferOutput<typeof ghost>;
/** Whose ride a ghost is. */
export type GhostRider = v.InferOutput<typeof rider>;
export type Rival = NonNullable<v.InferOutput<typeof rivalSchema>>;

export const OWN_BEST: GhostRider = { kind: 'own', name: 'Your best' };

export function keptFrom({ ride: { valley, pace }, code, bounty }: KnownRide): KeptGhost {
  return { valley, pace, rules: RULES_VERSION, code, bounty };
}

/** A damaged ghost, or one from other rules, costs only itself. */
function listIn<Schema extends v.GenericSchema>(schema: Schema, entry: unknown): v.InferInput<Schema>[] {
  return Array.isArray(entry) ? entry.filter((one) => v.is(schema, one)) : [];
}

/** Drops the oldest ghosts, which stand last, until the rest fit. The `spared` one goes last of all. */
function trimmed(ghosts: KeptGhost[], mostCharacters: number, spared?: KeptGhost): KeptGhost[] {
  const kept = [...ghosts];
  while (JSON.stringify(kept).length > mostCharacters) {
    kept.splice(kept.length > 1 && kept.at(-1) === spared ? -2 : -1, 1);
  }
  return kept;
}

/** The player's best rides, other people's, the ghost being raced and the daily streak. They have their own key, apart from the save. */
export class GhostShelf {
  constructor(private readonly table: StoredTable) {}

  /** The latest first. */
  get bests(): KeptGhost[] {
    return listIn(ghost, this.table.entries.value.bests);
  }

  bestOn(course: Ride): KeptGhost | undefined {
    return this.bests.find((best) => isSameCourse(best, course));
  }

  /** When the shelf is full the oldest ghost goes, but never the richest. */
  offer(ride: KnownRide): void {
    const offered = keptFrom(ride);
    if (offered.bounty <= (this.bestOn(offered)?.bounty ?? 0)) return;
    void this.table.change((entries) => {
      const kept = listIn(ghost, entries.bests);
      const former = kept.find((best) => isSameCourse(best, offered));
      if (former && former.bounty >= offered.bounty) return entries;
      const bests = [offered, ...kept.filter((best) => best !== former)];
      const richest = bests.reduce((one, other) => (other.bounty > one.bounty ? other : one));
      return { ...entries, bests: trimmed(bests, MOST_CHARACTERS.bests, richest) };
    });
  }

  /** The ghost that was last chosen. It rides only in its own valley. */
  get rival(): Rival | null {
    return v.parse(rivalSchema, this.table.entries.value.rival);
  }

  /** Other people's rides that were raced, the latest first. */
  get challenges(): Rival[] {
    return listIn(challenge, this.table.entries.value.challenges);
  }

  /** Someone else's ride is kept, since the next rival takes its place and its link may be long gone. */
  race(rival: Rival): void {
    void this.table.change((entries) => {
      if (rival.rider.kind === 'own' || rival.rider.kind === 'medal') return { ...entries, rival };
      const others = listIn(challenge, entries.challenges).filter(({ code }) => code !== rival.code);
      return { ...entries, rival, challenges: trimmed([rival, ...others], MOST_CHARACTERS.challenges) };
    });
  }

  sendRivalHome(): void {
    this.table.set('rival', this.rival && { ...this.rival, sentHome: true });
  }

  /** On day 1, a player with no other rival meets their best. It stays that ride, even once this run has beaten it. */
  meetBest(course: Ride): void {
    const best = this.bestOn(course);
    const rival = isSameCourse(this.rival, course) ? this.rival : null;
    const outdated = rival?.rider.kind === 'own' && !rival.sentHome && rival.code !== best?.code;
    if (best && (!rival || outdated)) this.race({ ...best, rider: OWN_BEST });
  }

  /** How many daily rides in a row were ridden on their own day. Yesterday's streak stands until today is over. */
  streak(now: Date): number {
    const { valley, days } = v.parse(streakSchema, this.table.entries.value.streak);
    return valley === dailyValley(now) || valley === dailyValley(new Date(now.getTime() - DAY_MS)) ? days : 0;
  }

  countDailyRide(now: Date): void {
    const [today, yesterday] = [now, new Date(now.getTime() - DAY_MS)].map(dailyValley);
    void this.table.change((entries) => {
      const { valley, days } = v.parse(streakSchema, entries.streak);
      return valley === today
        ? entries
        : { ...entries, streak: { valley: today, days: valley === yesterday ? days + 1 : 1 } };
    });
  }
}
