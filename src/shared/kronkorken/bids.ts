export interface Claim {
  count: number;
  face: number;
}

export const DICE_PER_CUP = 5;
const WILD = 1;
/** Ones are wild, so nobody bids on them. */
export const FACES = [2, 3, 4, 5, 6] as const;

export function matching(dice: readonly number[], face: number): number {
  return dice.filter((die) => die === face || die === WILD).length;
}

/** Every bid that may follow, lowest first: more dice, or as many with a higher face. */
export function raisesOver(last: Claim | undefined): Claim[] {
  const all = Array.from({ length: DICE_PER_CUP * 2 }, (_, index) => FACES.map((face) => ({ count: index + 1, face })));
  return all
    .flat()
    .filter(({ count, face }) => !last || count > last.count || (count === last.count && face > last.face));
}
