import type { PanelOf } from '../../../shared/kronkorken/views';
import { ActionButton } from '../../runtime/ui/touch';
import { arcade } from '../arcade';
import { Meter } from './meter';
import { Portrait } from './portrait';

export function ClimbHud({ title, level, sisters, caps }: PanelOf<'climb'>) {
  return (
    <>
      <ActionButton action="left" label="Nach links" class="half left">
        <span>◀</span>
      </ActionButton>
      <ActionButton action="right" label="Nach rechts" class="half right">
        <span>▶</span>
      </ActionButton>
      <div class="hud platformer-hud-top">
        <h2>
          Level {level + 1}: {title}
        </h2>
        <p>
          Korken {arcade.hud.found}/{caps}
        </p>
        <Meter label={`Weg zu ${sisters[level]?.name}`} percent={arcade.hud.height} />
        <ol class="sisters">
          {sisters.map(({ id, name }, index) => (
            <li key={id} class={index < level ? 'rescued' : index > level ? 'waiting' : ''}>
              <Portrait id={id} alt={index < level ? `${name}, gerettet` : name} />
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
