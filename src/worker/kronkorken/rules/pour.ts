export const POUR = {
  /** The share of the stein that fills in one tick, for each of the four steins. */
  flows: [0.0045, 0.006, 0.0075, 0.009],
  goodFrom: 0.8,
  /** Anything above the rim is spilt. */
  rim: 1,
  /** A brush of the button is no attempt. */
  leastFill: 0.08,
  restTicks: 60,
};

export const STEINS = ['stein1', 'stein2', 'stein3', 'stein4'] as const;

export interface Pour {
  fill: number;
  flowing: boolean;
  verdict: 'ready' | 'short' | 'spilt' | 'good';
  /** While this counts down, the last stein is on show. */
  restTicks: number;
}

export function newPour(): Pour {
  return { fill: 0, flowing: false, verdict: 'ready', restTicks: 0 };
}

/** Returns whether an attempt was judged in this tick. */
export function tickPour(pour: Pour, held: boolean, steinsDone: number): boolean {
  if (pour.restTicks > 0) {
    // A finger that is still down from the last stein must not start the next.
    if (pour.restTicks > 1 || !held) pour.restTicks--;
    if (pour.restTicks === 0) pour.fill = 0;
    return false;
  }
  pour.flowing = held && pour.fill <= POUR.rim;
  if (pour.flowing) pour.fill += POUR.flows[steinsDone] ?? 0;
  if (pour.flowing || pour.fill < POUR.leastFill) return false;
  pour.verdict = pour.fill > POUR.rim ? 'spilt' : pour.fill < POUR.goodFrom ? 'short' : 'good';
  pour.restTicks = POUR.restTicks;
  return true;
}
