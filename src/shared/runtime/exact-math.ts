/**
 * Browsers round `Math.sin` and its kin differently, so a replay would drift apart. These use only `+ - * /`,
 * `Math.sqrt` and rounding to whole numbers, which IEEE 754 defines to the bit. Each folds its argument into a small
 * range and sums a Taylor series there. Changing one changes every recording.
 */
const HALF_PI = Math.PI / 2;
/** Constants in two parts. The first has few bits, so that whole multiples of it are exact. */
const HALF_PI_HEAD = 1.5707963267341256;
const HALF_PI_TAIL = 6.077100506506192e-11;
const LN2_HEAD = 0.6931471803691238;
const LN2_TAIL = 1.9082149292705877e-10;

function factorial(count: number): number {
  return count < 2 ? 1 : count * factorial(count - 1);
}

function coefficients(count: number, term: (index: number) => number): Float64Array {
  return Float64Array.from({ length: count }, (_, index) => term(index));
}

const alternating = (index: number) => (index % 2 === 0 ? 1 : -1);
const SINE = coefficients(9, (index) => alternating(index) / factorial(2 * index + 1));
const COSINE = coefficients(9, (index) => alternating(index) / factorial(2 * index));
const EXPONENTIAL = coefficients(14, (index) => 1 / factorial(index));
/** With a negative argument this is the series of the arctangent, and with a positive one that of the logarithm. */
const ODD_RECIPROCALS = coefficients(14, (index) => 1 / (2 * index + 1));

function polynomial(terms: Float64Array, x: number): number {
  let sum = 0;
  for (let index = terms.length - 1; index >= 0; index--) sum = sum * x + (terms[index] as number);
  return sum;
}

function sineAfterQuarterTurns(radians: number, extraQuarters: number): number {
  const quarters = Math.round(radians / HALF_PI);
  const rest = radians - quarters * HALF_PI_HEAD - quarters * HALF_PI_TAIL;
  const quadrant = (quarters + extraQuarters) & 3;
  const value = quadrant & 1 ? polynomial(COSINE, rest * rest) : rest * polynomial(SINE, rest * rest);
  return quadrant & 2 ? -value : value;
}

export function sin(radians: number): number {
  return sineAfterQuarterTurns(radians, 0);
}

export function cos(radians: number): number {
  return sineAfterQuarterTurns(radians, 1);
}

const SQRT3 = Math.sqrt(3);

/** For a slope from 0 to 1. Beyond 15° it is measured from 30°, where the series is short again. */
function atanOfGentleSlope(slope: number): number {
  const steep = slope > 2 - SQRT3;
  const rest = steep ? (slope * SQRT3 - 1) / (slope + SQRT3) : slope;
  return (steep ? Math.PI / 6 : 0) + rest * polynomial(ODD_RECIPROCALS, -rest * rest);
}

/** Zero has no sign here, since a save cannot keep one: `atan2(-0, -1)` is π. */
export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  if (rise === 0 && run === 0) return 0;
  const acute = rise <= run ? atanOfGentleSlope(rise / run) : HALF_PI - atanOfGentleSlope(run / rise);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

function powerOfTwo(exponent: number): number {
  let power = 1;
  let factor = exponent < 0 ? 0.5 : 2;
  for (let bits = Math.abs(exponent); bits > 0; bits >>= 1) {
    if (bits & 1) power *= factor;
    factor *= factor;
  }
  return power;
}

/** Beyond this, a power of e is no ordinary number. */
const LARGEST_EXPONENT = 708;

export function exp(exponent: number): number {
  if (Math.abs(exponent) > LARGEST_EXPONENT) return exponent < 0 ? 0 : Number.POSITIVE_INFINITY;
  const doublings = Math.round(exponent / Math.LN2);
  return powerOfTwo(doublings) * polynomial(EXPONENTIAL, exponent - doublings * LN2_HEAD - doublings * LN2_TAIL);
}

export function log(value: number): number {
  if (value === 0) return Number.NEGATIVE_INFINITY;
  if (value < 0) return Number.NaN;
  if (!Number.isFinite(value)) return value;
  let doublings = 0;
  let rest = value;
  for (; rest > Math.SQRT2; rest /= 2) doublings++;
  for (; rest < Math.SQRT1_2; rest *= 2) doublings--;
  const ratio = (rest - 1) / (rest + 1);
  return doublings * Math.LN2 + 2 * ratio * polynomial(ODD_RECIPROCALS, ratio * ratio);
}

/** For a base of zero or more. */
export function pow(base: number, exponent: number): number {
  return exponent === 0 ? 1 : exp(exponent * log(base));
}

export function square(value: number): number {
  return value * value;
}

export function asin(sine: number): number {
  return atan2(sine, Math.sqrt((1 - sine) * (1 + sine)));
}
