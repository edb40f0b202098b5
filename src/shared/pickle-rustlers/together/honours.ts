import type { Standing } from './protocol';

/** In the order in which they are given out. */
const DEEDS = ['rustled', 'hits', 'robbed'] as const;
export type Deed = (typeof DEEDS)[number];

/** For each seat, at most one thing that nobody did more of, so that a loser has something to boast of too. */
export function honoursOf(standings: readonly Standing[]): (Deed | undefined)[] {
  const honours: (Deed | undefined)[] = standings.map(() => undefined);
  for (const deed of DEEDS) {
    const most = Math.max(1, ...standings.map((standing) => standing[deed]));
    const seat = standings.findIndex((standing, other) => standing[deed] === most && !honours[other]);
    if (seat >= 0) honours[seat] = deed;
  }
  return honours;
}
