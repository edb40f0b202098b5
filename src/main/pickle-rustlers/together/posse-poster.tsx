import type { Member } from '../../../shared/pickle-rustlers/together/lineup';
import type { PosseEnd } from '../../../shared/pickle-rustlers/together/protocol';
import { Button, Screen } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { dollars } from '../figures';
import { posseNotice, posseSave } from './posse-save';
import { Line, Onward } from './poster-parts';

const VERDICTS: Record<PosseEnd['outcome'], string> = {
  won: 'Quota met!',
  victory: 'The West is brined!',
  sundown: 'Sundown!',
  tears: 'All cried out',
};

export function PossePoster(view: PosseEnd) {
  const { lineup, day, next, posse, outcome, delivered, bounty, shares, daylightBonus, eveningSeconds } = view;
  const lost = outcome === 'sundown' || outcome === 'tears';
  const onward = outcome === 'victory' ? 'Keep riding' : `Ride into day ${posse.day}`;
  return (
    <Screen name="posse-end" class="board results">
      <section class="poster">
        <div class="story">
          <p class="kicker">
            Posse, day {day.number}: {day.name}
          </p>
          <h1>{VERDICTS[outcome]}</h1>
          <p class="reward">
            <small>{!lost && bounty >= posseSave.value.best ? 'Best Posse yet' : 'Bounty'}</small>{' '}
            <b>{dollars(bounty)}</b>
          </p>
          <p class="tomorrow">
            {lost ? `The jar held ${delivered} of ${day.quota} pickles.` : `Tomorrow: ${next.name}. ${next.twist}`}
          </p>
        </div>
        <div class="onward">
          <ol>
            {shares.map(({ bounty: share, rescues }, seat) => (
              <Line key={seat} member={lineup.members[seat] as Member} note={rescues > 0 ? `Rescues: ${rescues}` : ''}>
                <b>+{dollars(share)}</b>
              </Line>
            ))}
          </ol>
          {daylightBonus > 0 && <p>Daylight to spare: +{dollars(daylightBonus)}</p>}
          <p role="status">{posseNotice.value}</p>
        </div>
        <Onward
          primary={lost ? `Try day ${day.number} again` : onward}
          onClick={() => arcade.commands.startPosse(lineup, posse)}
        >
          {eveningSeconds > 0 && (
            <Button class="ride-on" data-action="ride-on" onClick={() => arcade.commands.order('rideOn')}>
              Ride on: {eveningSeconds} s of daylight
            </Button>
          )}
        </Onward>
      </section>
    </Screen>
  );
}
