import { useEffect, useState } from 'preact/hooks';
import { QUALITY_TIERS } from '../../../shared/runtime/protocol';
import type { FrameCost } from '../../../shared/runtime/snapshot';
import { useArcade } from '../ui/context';

const REFRESH_MS = 500;

/** Frame times, placement and tier, for a real phone that has no DevTools attached. */
export function FrameMeter() {
  const { engine } = useArcade();
  const [text, setText] = useState('');
  useEffect(() => {
    const costs: FrameCost[] = [];
    const unsubscribe = engine.snapshots.cost.subscribe((cost) => void (cost && costs.push(cost)));
    const timer = setInterval(() => costs.length > 0 && setText(describe(costs.splice(0))), REFRESH_MS);
    return () => {
      unsubscribe();
      clearInterval(timer);
    };
  }, []);
  return (
    <pre class="frame-meter" aria-hidden="true">
      {engine.placement} {text}
    </pre>
  );
}

function describe(costs: FrameCost[]): string {
  const mean = (part: keyof FrameCost) => costs.reduce((sum, cost) => sum + cost[part], 0) / costs.length;
  return [
    `· ${QUALITY_TIERS[costs.at(-1)?.tier ?? 0]} · ${Math.round(1000 / mean('frameMs'))} fps`,
    `frame ${mean('frameMs').toFixed(1)} ms, worst ${Math.round(Math.max(...costs.map((cost) => cost.frameMs)))}`,
    `rules ${mean('rulesMs').toFixed(2)} ms, draw ${mean('drawMs').toFixed(2)} ms`,
    ...(mean('particles') > 0 ? [`particles ${Math.round(mean('particles'))}`] : []),
  ].join('\n');
}
