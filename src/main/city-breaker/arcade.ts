import { about } from '../../shared/city-breaker/about';
import { type CityBreaker, channels } from '../../shared/city-breaker/protocol';
import { saveFormat } from '../../shared/city-breaker/save';
import { createArcade } from '../runtime/arcade';
import { engineFields, prefersReducedMotion, touchFields } from '../runtime/settings/fields';
import { english } from '../runtime/words/english';
import { bindings } from './bindings';
import { describeCampaign } from './describe-campaign';

export const arcade = createArcade<CityBreaker>({
  about,
  channels,
  bindings,
  save: saveFormat,
  describeSave: describeCampaign,
  words: english,
  settings: {
    sound: { label: 'Sound', default: true, local: true },
    music: { label: 'Operations room drone', default: true, local: true },
    volume: { label: 'Volume', default: 80, min: 0, max: 100, step: 5 },
    effects: { label: 'Screen effects: flash, shake, sweep', default: !prefersReducedMotion() },
    textSize: {
      label: 'Text size',
      default: 'normal',
      options: { normal: 'Normal', large: 'Large', larger: 'Larger' },
    },
    ...touchFields(english),
    ...engineFields(english),
  },
});

export const { commands, hud } = arcade;
