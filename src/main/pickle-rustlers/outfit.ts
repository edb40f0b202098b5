import { computed, effect } from '@preact/signals';
import * as v from 'valibot';
import { starsOf } from '../../shared/pickle-rustlers/medals';
import {
  HATS,
  HORSES,
  type Outfit,
  RIDER_COLOURS,
  type RiderColour,
  USUAL_OUTFITS,
} from '../../shared/pickle-rustlers/outfits';
import { earnedOutfit } from '../../shared/pickle-rustlers/unlocks';
import { arcade } from './arcade';
import { progress } from './rides';

export const COLOURS = Object.keys(RIDER_COLOURS) as RiderColour[];

const [usual] = USUAL_OUTFITS;
const chosenOutfit = v.object({
  hat: v.fallback(v.picklist(HATS), usual.hat),
  horse: v.fallback(v.picklist(HORSES), usual.horse),
  colour: v.fallback(v.picklist(COLOURS), usual.colour),
});

/** What the player rides in. The choice is a preference, and the stars that allow it are in the save. */
export const outfit = computed(() =>
  earnedOutfit(v.parse(chosenOutfit, arcade.preferences.entries.value), starsOf(progress())),
);

export function wear<Part extends keyof Outfit>(part: Part, choice: Outfit[Part]): void {
  arcade.preferences.set(part, choice);
}

export function keepRiderDressed(): void {
  effect(() => {
    // An engine that was restarted has forgotten the outfit.
    if (arcade.engine.placement.value) void arcade.commands.wear(outfit.value);
  });
}
