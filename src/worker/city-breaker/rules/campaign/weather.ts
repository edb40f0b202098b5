import type { Weather } from '../../../../shared/city-breaker/views';
import { pow } from '../../../../shared/runtime/exact-math';
import { clamp, lerp, TAU } from '../../../../shared/runtime/math';
import { between, random } from '../../../../shared/runtime/random';
import { rngFor } from '../city/city';
import { CONFIG } from '../config';
import { ahead, CENTRE, roll } from '../geometry';

export function weatherOn(seed: string, day: number): Weather {
  const rng = rngFor(seed, 'weather', day);
  // Yesterday's roll carries over, so that cloud comes in spells.
  const cover = pow(
    lerp(random(rng), random(rngFor(seed, 'weather', day - 1)), CONFIG.weather.front),
    CONFIG.weather.skew,
  );
  return {
    cloud: day <= CONFIG.weather.clearDays ? cover / 3 : Math.min(1, cover * CONFIG.weather.cloudiness),
    wind: ahead(CENTRE, between(rng, -TAU / 4, TAU / 4), roll(rng, CONFIG.weather.wind)),
  };
}

/** Today's is exact; each further day is less sure. */
export function forecast(seed: string, today: number): Weather[] {
  const rng = rngFor(seed, 'forecast', today);
  return [0, 1, 2].map((daysAhead) => {
    const { cloud, wind } = weatherOn(seed, today + daysAhead);
    return { wind, cloud: clamp(cloud + between(rng, -1, 1) * daysAhead * CONFIG.intel.forecastError, 0, 1) };
  });
}
