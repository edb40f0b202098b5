import type { Skill } from './guest';

/** One for each rank. */
export const SKILLS = {
  expert: { wit: 1, reactionTicks: 1, sloppySeconds: 0.08, skipShare: 0, tries: 20, errands: true, secrets: 3 },
  keen: { wit: 0.8, reactionTicks: 14, sloppySeconds: 0.17, skipShare: 0.04, tries: 3, errands: true, secrets: 2 },
  casual: { wit: 0.65, reactionTicks: 20, sloppySeconds: 0.22, skipShare: 0.08, tries: 2, errands: true, secrets: 1 },
  tipsy: { wit: 0.2, reactionTicks: 30, sloppySeconds: 0.32, skipShare: 0.25, tries: 1, errands: false, secrets: 0 },
} satisfies Record<string, Skill>;
