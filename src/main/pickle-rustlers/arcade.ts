import { about } from '../../shared/pickle-rustlers/about';
import { channels, type PickleRustlers } from '../../shared/pickle-rustlers/protocol';
import { saveFormat } from '../../shared/pickle-rustlers/save';
import { createArcade } from '../runtime/arcade';
import { engineFields, prefersReducedMotion, touchFields } from '../runtime/settings/fields';
import { english } from '../runtime/words/english';
import { bindings } from './bindings';
import { dollars } from './figures';

export const arcade = createArcade<PickleRustlers>({
  about,
  channels,
  save: saveFormat,
  describeSave: ({ run, best }) => `${run ? `Day ${run.day}` : 'No ride under way'}, best ${dollars(best.rodeo)}`,
  words: english,
  bindings,
  settings: {
    sound: { label: 'Sound', default: true },
    music: { label: 'Music', default: true },
    volume: { label: 'Volume', default: 80, min: 0, max: 100, step: 10, local: true },
    shake: { label: 'Camera shake and sway', default: !prefersReducedMotion() },
    flashes: { label: 'Flashes', default: !prefersReducedMotion() },
    ...touchFields(english),
    ...engineFields(english),
  },
});
