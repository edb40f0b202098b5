import * as v from 'valibot';
import { whole } from './plan';

/** A raid in progress is its plan and the controls so far, as pairs of a control code and its ticks. */
export const sortieSchema = v.object({ flown: v.boolean(), log: v.pipe(v.array(whole(2 ** 40)), v.maxLength(20_000)) });
