export interface Skill {
  /** The chance of the right answer in a duel and at the trial. */
  wit: number;
  /** A thumb changes what it does only this often. */
  reactionTicks: number;
  /** Strums land up to this far from their notes, and this share of notes is let go. */
  sloppySeconds: number;
  skipShare: number;
  /** How often a duel is tried before giving up on its Kronkorken. */
  tries: number;
  /** Whether it solves the puzzles and looks for clues. */
  puzzles: boolean;
  secrets: number;
}

/** One for each rank. */
export const SKILLS = {
  expert: { wit: 1, reactionTicks: 1, sloppySeconds: 0.08, skipShare: 0, tries: 20, puzzles: true, secrets: 3 },
  keen: { wit: 0.8, reactionTicks: 14, sloppySeconds: 0.17, skipShare: 0.04, tries: 3, puzzles: true, secrets: 2 },
  casual: { wit: 0.65, reactionTicks: 20, sloppySeconds: 0.22, skipShare: 0.08, tries: 2, puzzles: true, secrets: 1 },
  tipsy: { wit: 0.2, reactionTicks: 30, sloppySeconds: 0.32, skipShare: 0.25, tries: 1, puzzles: false, secrets: 0 },
} satisfies Record<string, Skill>;
