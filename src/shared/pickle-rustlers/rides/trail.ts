import * as v from 'valibot';

/** Raise it with any change under `rules/` that makes the same inputs end differently. A test notices. */
export const RULES_VERSION = 1;

/** A ride is the campaign. Encore days are not recorded. */
export const RIDE_DAYS = 5;
/** Five minutes, which is longer than any day at any pace. */
export const MOST_TICKS_A_DAY = 18_000;

const whole = v.pipe(v.number(), v.safeInteger());
const recording = v.object({
  rules: whole,
  ticks: v.pipe(whole, v.minValue(0), v.maxValue(MOST_TICKS_A_DAY)),
  tracks: v.array(v.array(whole)),
  checksum: whole,
});

/** The run's days, each once it is won or lost, as they stand in the save. A damaged trail costs the ghost, never the save. */
export const trailSchema = v.fallback(v.pipe(v.array(recording), v.maxLength(RIDE_DAYS)), []);
