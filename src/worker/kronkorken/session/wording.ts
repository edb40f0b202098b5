import { ITEMS } from '../../../shared/kronkorken/content/items';
import { CLUE_FACTS } from '../../../shared/kronkorken/content/mystery';
import { CAPS, type Fact } from '../../../shared/kronkorken/content/rewards';
import { calledOf } from '../../../shared/kronkorken/party/description';
import { PARTY, personOf, say } from '../../../shared/kronkorken/party/party';
import type { Progress } from '../../../shared/kronkorken/save';
import type { Speaker } from '../../../shared/kronkorken/views';
import { countOf, has } from '../rules/facts';

/** The script's own placeholders that never change in a party. */
const OF_THE_PARTY = {
  gstanzlWon: CAPS.gstanzlWon,
  boarWon: CAPS.boarWon,
  taiwan_dice_champion: CAPS.taiwan_dice_champion,
  smithServed: CAPS.smithServed,
  bannerDone: CAPS.bannerDone,
  ...Object.fromEntries(PARTY.lines.map((line, index) => [`line${index}`, line])),
  capsBeforeConcert: PARTY.age - CAPS.concertPlayed,
  lastAge: PARTY.age - 1,
  rhymerBackwards: [...calledOf(PARTY.people.rhymer).normalize()].reverse().join('').toUpperCase(),
};

/** Fills in a template of the script for this party and this moment. */
export function worded(template: string, progress: Progress, more?: Record<string, string>): string {
  const howMany = (facts: readonly Fact[]) => facts.filter((fact) => has(progress, fact)).length;
  return say(template, {
    ...OF_THE_PARTY,
    caps: countOf(progress, 'caps'),
    points: progress.lastConcertPoints.toLocaleString('de'),
    strings: howMany(ITEMS.strings.from),
    clues: howMany(CLUE_FACTS),
    ...more,
  });
}

export function speakerOf(id: string): Speaker {
  const person = personOf(id);
  return { id, name: person.name, called: calledOf(person), title: person.title };
}
