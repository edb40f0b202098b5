import type { PanelOf } from '../../../shared/kronkorken/views';
import { ActionButton } from '../../runtime/ui/touch';
import { arcade } from '../arcade';
import { Meter } from './meter';
import { TalkingPortrait } from './portrait';
import { CloseButton } from './talk';

export function PourHud({ poured, steins, says }: PanelOf<'pour'>) {
  return (
    <section class="panel duel pour" aria-label="Zapfen">
      <div class="speech" aria-live="polite">
        <TalkingPortrait id="barkeep" words={says} />
        <h2>
          {poured} von {steins} Krügen
        </h2>
        <p class="words">{says}</p>
      </div>
      <Meter label="Füllstand" percent={arcade.hud.fill} />
      <ActionButton action="pour" class="button primary">
        🍺 HALTEN ZUM ZAPFEN
      </ActionButton>
      <CloseButton />
    </section>
  );
}
