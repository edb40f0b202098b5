import { useEffect, useState } from 'preact/hooks';
import type { PanelOf } from '../../../shared/kronkorken/views';
import { arcade } from '../arcade';
import { Halves } from './halves';
import { Meter } from './meter';
import { Portrait } from './portrait';

const BALLOON_NEWS = '🎈 Die königliche Ballonstaffel hilft!';
const BALLOON_NEWS_MS = 2200;

function Heckle({ from, lines }: { from: string | undefined; lines: readonly string[] }) {
  const [caughtAt, setCaughtAt] = useState(0);
  useEffect(() => arcade.onCue((cue) => cue === 'caught' && setCaughtAt(performance.now())), []);
  useEffect(() => {
    const timer = setTimeout(() => setCaughtAt(0), BALLOON_NEWS_MS);
    return () => clearTimeout(timer);
  }, [caughtAt]);
  const line = lines[Math.floor((Math.min(99, arcade.hud.height.value) / 100) * lines.length)];
  return <p class="heckle">{caughtAt ? BALLOON_NEWS : `${from}: „${line}“`}</p>;
}

export function ClimbHud({ title, level, captives, caps, heckles }: PanelOf<'climb'>) {
  return (
    <>
      <Halves />
      <div class="hud platformer-hud-top">
        <h2>
          Level {level + 1}: {title}
        </h2>
        <p>
          Korken {arcade.hud.found}/{caps}
        </p>
        <Meter label={`Weg zu ${captives[level]?.called}`} percent={arcade.hud.height} />
        <ol class="captives">
          {captives.map(({ id, name }, index) => (
            <li key={id} class={index < level ? 'rescued' : index > level ? 'waiting' : ''}>
              <Portrait id={id} alt={index < level ? `${name}, gerettet` : name} />
            </li>
          ))}
        </ol>
        <Heckle from={captives[level]?.called} lines={heckles} />
      </div>
    </>
  );
}
