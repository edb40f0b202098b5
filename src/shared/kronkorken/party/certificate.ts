import type { Result } from './result-code';

/** All Kronkorken together are worth the same at any age, so the ranks are as reachable at 18 as at 100. */
export const POINTS = { allCaps: 4000, helles: 250, gstanzl: 1500, secret: 500 };

export const RANKS = [
  { from: 11_000, letter: 'S', grade: 'Legendär', title: 'Unsterblicher Großfürst des Basses' },
  { from: 9500, letter: 'A', grade: 'Erhaben', title: 'Meister-Brauer der königlichen Garde' },
  { from: 7500, letter: 'B', grade: 'Ritterlich', title: 'Ehren-Ritter der Hopfen-Manufaktur' },
  { from: 0, letter: 'C', grade: 'Trinkfest', title: 'Kneipen-Knappe im Ausnüchterungs-Dienst' },
] as const;

export const rankOf = (points: number) => RANKS.find(({ from }) => points >= from) ?? RANKS[3];

export interface Certificate {
  rows: { label: string; detail: string; points: number }[];
  total: number;
  rank: { letter: string; grade: string; title: string };
  honours: string[];
  /** What its QR code takes to the podium. */
  result: Result;
}
