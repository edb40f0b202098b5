import { countDown, distance, offHeading } from '../bodies';
import { emit } from '../events';
import { setPickleState } from '../pickles';
import { LASSO } from '../tuning';
import type { Pickle, Reins, World } from '../world';
import { squeeze } from './trigger';

export function workLasso(world: World, { held }: Reins): void {
  const { rider, events } = world;
  const flying = rider.throwSeconds > 0;
  rider.throwSeconds = countDown(rider.throwSeconds);
  if (flying && rider.throwSeconds === 0) land(world);

  const ropeFree = rider.towed.length + Number(rider.thrownAt !== undefined) < LASSO.ropes;
  rider.ringed = ropeFree ? easiestCatch(world) : undefined;
  // A throw at nothing never holds up a throw at something.
  const busy = rider.throwSeconds > 0 && (rider.thrownAt || !rider.ringed);
  if (!squeeze(rider.lasso, held.lasso) || busy) return;
  rider.lasso.wantedSeconds = 0;
  rider.thrownAt = rider.ringed;
  rider.throwSeconds = rider.ringed ? LASSO.flightSeconds : LASSO.missSeconds;
  emit(events, ropeFree ? 'throw' : 'ropesFull', rider);
}

function easiestCatch({ rider, pickles }: World): Pickle | undefined {
  let best: Pickle | undefined;
  let bestCost = LASSO.reach;
  for (const pickle of pickles) {
    const gap = distance(rider, pickle);
    if (pickle.state !== 'free' || gap > bestCost || pickle === rider.thrownAt) continue;
    const cost = gap + Math.max(0, offHeading(rider, rider.heading, pickle) - 1) * LASSO.behindCost;
    if (cost > bestCost) continue;
    best = pickle;
    bestCost = cost;
  }
  return best;
}

function land({ rider, events }: World): void {
  const pickle = rider.thrownAt;
  rider.thrownAt = undefined;
  if (pickle?.state !== 'free') {
    if (rider.towed.length < LASSO.ropes) emit(events, 'miss', rider);
    return;
  }
  setPickleState(pickle, 'roped');
  pickle.ropeLength = distance(rider, pickle);
  rider.towed.push(pickle);
  emit(events, 'roped', pickle, pickle.golden ? 0 : rider.towed.length);
}
