import { between, chance, pick, type Rng } from '../../../../shared/runtime/random';
import { bearing, type Point } from '../bodies';
import { spotOn, stripAt } from '../strips';
import { CENTRE, type Valley } from '../valley';
import { FIELDS, STREET } from './tuning';

/**
 * Where the place draws a pickle to, if it does. Many have run to an end of the street or through a field, so the
 * choice of a pickle is also the choice of a fast or a slow way home.
 */
export function haunt({ street, fields }: Valley, rng: Rng): Point | undefined {
  if (!street && fields.length === 0) return undefined;
  const { share, fromJar, aside } = (street ? STREET : FIELDS).strays;
  if (!chance(rng, share)) return undefined;
  const outward = street ? street.heading + pick(rng, [0, Math.PI]) : bearing(CENTRE, pick(rng, fields));
  return spotOn(stripAt(CENTRE, outward), between(rng, fromJar[0], fromJar[1]), between(rng, -aside, aside));
}
