export interface Outcome {
  won: boolean;
  /** Each is averaged over the runs that report it. */
  figures: Record<string, number | undefined>;
}

/** What `scripts/<game>/balance.ts` exports: for each bot, a function that plays one whole game. */
export interface Balance {
  bots: Record<string, (seed: number, difficulty?: string) => Outcome>;
  /** What `--difficulty` may name, in a game that has several. */
  difficulties?: readonly string[];
}
