import { RIDE_DAYS } from '../../../shared/pickle-rustlers/rides/trail';
import { arcade } from '../arcade';
import { dollars } from '../figures';
import { GhostPortrait } from './ghost-portrait';
import { rival } from './racing';

/** Who is ahead at this moment of the day, and by how much. */
export function RaceBadge() {
  const view = arcade.view.value;
  if (!rival.value || view?.screen !== 'play' || view.day.number > RIDE_DAYS) return null;
  const lead = arcade.hud.lead.value;
  const standing = lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level';
  return (
    // A new key starts the badge's jump afresh whenever the lead changes hands.
    <div key={standing} class="badge minor race-badge" data-hud="lead" data-standing={standing}>
      <GhostPortrait label={`Against ${rival.value.rider.name}`} />
      {lead === 0 ? 'Level' : `${dollars(Math.abs(lead))} ${standing}`}
    </div>
  );
}
