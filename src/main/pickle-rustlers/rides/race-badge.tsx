import { RIDE_DAYS } from '../../../shared/pickle-rustlers/rides/trail';
import { arcade } from '../arcade';
import { dollars } from '../figures';
import { rival } from './racing';

/** Who is ahead at this moment of the day, and by how much. */
export function RaceBadge() {
  const view = arcade.view.value;
  if (!rival.value || view?.screen !== 'play' || view.day.number > RIDE_DAYS) return null;
  const lead = arcade.hud.lead.value;
  const standing = lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level';
  return (
    <div class="badge minor race-badge" data-hud="lead" data-standing={standing}>
      <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={`Against ${rival.value.rider.name}`}>
        <path d="M5 22V12a7 7 0 0 1 14 0v10l-3.5-2.5L12 22l-3.5-2.5zM9.5 12.5v1.5m5-1.5v1.5" fill="#d8f4ff" />
        <path d="M2 6q10 6 20 0l-5 1-1.5-5h-7L7 7z" fill="#8fd0e8" />
      </svg>
      {lead === 0 ? 'Level' : `${dollars(Math.abs(lead))} ${standing}`}
    </div>
  );
}
