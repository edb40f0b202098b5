import { Abrams } from './actors/abrams';
import { Cowboy } from './actors/cowboy';
import { Jar } from './actors/jar';
import { King } from './actors/king';
import { Onions } from './actors/onions';
import { Pickles } from './actors/pickles';
import { Ropes } from './actors/ropes';
import { Sauce } from './actors/sauce';
import { Scenery } from './actors/scenery';
import { Director } from './director';
import { Bursts } from './effects/bursts';
import { Markers } from './effects/markers';
import { Payouts } from './effects/payouts';
import { Pointers } from './effects/pointers';
import { Weather } from './effects/weather';
import type { Actor, Stage } from './stage';

/** Everything in the picture, in the order in which it is drawn. Each is built only when it is asked for. */
export function* cast(stage: Stage): Generator<Actor> {
  yield new Director(stage);
  const cowboy = new Cowboy(stage);
  yield cowboy;
  yield new Ropes(stage, cowboy);
  yield new Pickles(stage);
  yield new Scenery(stage);
  yield new Abrams(stage);
  yield new Onions(stage);
  yield new King(stage);
  yield new Jar(stage);
  yield new Sauce(stage);
  yield new Weather(stage);
  yield new Bursts(stage);
  yield new Markers(stage);
  yield new Payouts(stage);
  yield new Pointers(stage);
}
