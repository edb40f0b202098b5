import { useComputed } from '@preact/signals';
import type { Member } from '../../../shared/pickle-rustlers/together/lineup';
import { type PossePlay, type ShowdownPlay, STARS_TO_WIN } from '../../../shared/pickle-rustlers/together/protocol';
import { ActionButton } from '../../runtime/ui/touch';
import { arcade } from '../arcade';
import { Icon } from '../art/icons';
import { dollars } from '../figures';
import { Portrait } from './portrait';
import { RiderBounty, riderNumber } from './rider-hud';

const { hud } = arcade;
const HURRY_SECONDS = 10;

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={`${count} rounds won`}>
      {'★'.repeat(count).padEnd(STARS_TO_WIN, '☆')}
    </span>
  );
}

function Rival({ member, seat, stars, riders }: { member: Member; seat: number; stars: number; riders: number }) {
  const leads = useComputed(() => {
    const bounties = Array.from({ length: riders }, (_, other) => riderNumber(other, 'bounty').value);
    return bounties.every((bounty, other) => other === seat || bounty < (bounties[seat] ?? 0));
  });
  return (
    <span class="rival" data-leads={leads}>
      <Portrait {...member} />
      <span>
        <RiderBounty seat={seat} />
        <Stars count={stars} />
      </span>
    </span>
  );
}

function Jar({ day }: PossePlay) {
  const kingAway = useComputed(() => hud.kingLayers.value === 0);
  return (
    <>
      <Icon name="jar" />
      <b>
        <span data-hud="delivered">{hud.delivered}</span>/{day.quota}
      </b>
      <b class="purse" data-hud="bounty">
        {useComputed(() => dollars(hud.bounty.value))}
      </b>
      <span hidden={kingAway}>
        <b class="row">
          <Icon name="crown" />
          {hud.kingLayers}
        </b>
      </span>
    </>
  );
}

/** What all riders share: the daylight, and the standings or the jar. */
export function Scoreboard({ view }: { view: ShowdownPlay | PossePlay }) {
  const late = useComputed(() => hud.daylight.value <= HURRY_SECONDS);
  const { members } = view.lineup;
  return (
    <div class="scoreboard">
      <p class="badge minor">
        <b class="sun" data-late={late} data-hud="daylight">
          {hud.daylight}
        </b>
        {view.screen === 'posse' ? (
          <Jar {...view} />
        ) : (
          members.map((member, seat) => (
            <Rival
              key={seat}
              member={member}
              seat={seat}
              stars={view.standings[seat]?.stars ?? 0}
              riders={members.length}
            />
          ))
        )}
      </p>
      <ActionButton action="pause" label="Pause" class="brass">
        <Icon name="pause" />
      </ActionButton>
    </div>
  );
}
