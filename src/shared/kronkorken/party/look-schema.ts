import * as v from 'valibot';
import { LOOK_OPTIONS } from '../content/look';

const colour = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffffff));

/** Any part of a look. A shape that the painter does not know would crash the room that shows it. */
export const lookSchema = v.partial(
  v.strictObject({
    skin: colour,
    eyes: colour,
    hairColour: colour,
    lipstick: colour,
    hatColour: colour,
    cloth: colour,
    trim: colour,
    freckles: v.boolean(),
    backpack: v.boolean(),
    face: v.picklist(LOOK_OPTIONS.face),
    hair: v.picklist(LOOK_OPTIONS.hair),
    mood: v.picklist(LOOK_OPTIONS.mood),
    beard: v.picklist(LOOK_OPTIONS.beard),
    glasses: v.picklist(LOOK_OPTIONS.glasses),
    hat: v.picklist(LOOK_OPTIONS.hat),
    outfit: v.picklist(LOOK_OPTIONS.outfit),
    holds: v.picklist(LOOK_OPTIONS.holds),
    idle: v.picklist(LOOK_OPTIONS.idle),
  }),
);
