import { useEffect, useRef, useState } from 'preact/hooks';
import type { PanelOf } from '../../../shared/kronkorken/views';
import { ActionButton } from '../../runtime/ui/touch';
import { arcade } from '../arcade';
import { Meter } from './meter';
import { Portrait } from './portrait';

const BALLOON_NEWS = '🎈 Die königliche Ballonstaffel hilft!';
const BALLOON_NEWS_MS = 2200;

function Heckle({ from, lines }: { from: string | undefined; lines: readonly string[] }) {
  const [caughtAt, setCaughtAt] = useState(0);
  // The highest point so far, or a bounce across a border would flip between two lines.
  const best = useRef(0);
  best.current = Math.max(best.current, Math.min(99, arcade.hud.height.value));
  useEffect(() => arcade.onCue((cue) => cue === 'caught' && setCaughtAt(performance.now())), []);
  useEffect(() => {
    const timer = setTimeout(() => setCaughtAt(0), BALLOON_NEWS_MS);
    return () => clearTimeout(timer);
  }, [caughtAt]);
  const line = lines[Math.floor((best.current / 100) * lines.length)];
  return <p class="heckle">{caughtAt ? BALLOON_NEWS : `${from}: „${line}“`}</p>;
}

export function ClimbHud({ title, level, sisters, caps, heckles }: PanelOf<'climb'>) {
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
        <Heckle from={sisters[level]?.name} lines={heckles} />
      </div>
    </>
  );
}
