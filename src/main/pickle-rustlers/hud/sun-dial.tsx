import { useComputed } from '@preact/signals';
import { arcade } from '../arcade';

const { hud } = arcade;
const HURRY_SECONDS = 10;
const ARC = 'M-22 0a22 22 0 0 1 44 0';

/** The gold of the arc is the daylight that is left: night follows the sun across it. */
export function SunDial({ day }: { day: number }) {
  const night = useComputed(() => `${hud.dusk.value} 2`);
  const turn = useComputed(() => `rotate(${hud.dusk.value * 180 - 90})`);
  const late = useComputed(() => hud.daylight.value <= HURRY_SECONDS);
  return (
    <p class="badge clock" data-late={late}>
      <svg viewBox="-30 -30 60 37" aria-hidden="true" fill="none" stroke-width="11">
        <path d={ARC} stroke="#3a1d12" stroke-width="13.5" />
        <path d={ARC} class="daylight" />
        <path d={ARC} stroke="#43285e" pathLength={1} stroke-dasharray={night} />
        <circle cy="-22" r="6" fill="#fffbe0" stroke="#3a1d12" stroke-width="1.5" transform={turn} />
      </svg>
      <b data-hud="daylight">{hud.daylight}</b>
      <small>Day {day}</small>
    </p>
  );
}
