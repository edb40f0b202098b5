import { type Deed, honoursOf } from '../../../shared/pickle-rustlers/together/honours';
import { type Member, STRENGTHS } from '../../../shared/pickle-rustlers/together/lineup';
import type { ShowdownEnd } from '../../../shared/pickle-rustlers/together/protocol';
import { Button, Screen } from '../../runtime/ui/screen';
import { dollars } from '../figures';
import { rematch } from './flow';
import { nameOf, Portrait, STRENGTH_NAMES } from './portrait';
import { Line, Onward } from './poster-parts';
import { Stars } from './scoreboard';
import { chooseBots } from './seats';

const HONOURS: Record<Deed, string> = { rustled: 'Top rustler', hits: 'Sharpshooter', robbed: 'Most robbed' };

/** Once a person has beaten the bots, the next strength is one press away. */
function TougherBots({ lineup: { members }, winners }: ShowdownEnd) {
  const beaten = members.find((member) => member.bot)?.bot;
  const next = beaten && STRENGTHS[STRENGTHS.indexOf(beaten) + 1];
  if (!next || winners.some((seat) => members[seat]?.bot)) return null;
  const takeThemOn = () => {
    chooseBots(next);
    rematch();
  };
  return (
    <Button class="ride-on" data-action="tougher" onClick={takeThemOn}>
      Take on the {STRENGTH_NAMES[next]}s
    </Button>
  );
}

function Tally({ lineup, tally }: ShowdownEnd) {
  return (
    <p class="tally">
      Showdowns won:
      {lineup.members.map((member, seat) => (
        <b key={member.outfit.colour} role="img" aria-label={`${nameOf(member)} ${tally[seat]}`}>
          <Portrait {...member} /> {tally[seat]}
        </b>
      ))}
    </p>
  );
}

export function ShowdownPoster(view: ShowdownEnd) {
  const { lineup, standings, winners, tally } = view;
  const champions = lineup.members.filter((_, seat) => winners.includes(seat));
  const honours = honoursOf(standings);
  const ranked = standings
    .map((standing, seat) => ({ ...standing, seat, deed: honours[seat] }))
    .sort((one, other) => other.stars - one.stars || other.bounty - one.bounty);
  const wonOnBounty = winners.length === 1 && ranked[0]?.stars === ranked[1]?.stars;
  const rematched = tally.reduce((sum, wins) => sum + wins) > winners.length;
  return (
    <Screen name="showdown-end" class="board results">
      <section class="poster">
        <div class="story">
          <p class="kicker">Wanted for rustling</p>
          <p class="champions">
            {champions.map((member) => (
              <Portrait key={member.outfit.colour} {...member} />
            ))}
          </p>
          <h1>
            {champions.map(nameOf).join(' and ')} {champions.length > 1 ? 'win' : 'wins'}!
          </h1>
          {wonOnBounty && <p>Level on rounds: the larger bounty wins.</p>}
          {rematched && <Tally {...view} />}
        </div>
        <div class="onward">
          <ol>
            {ranked.map(({ seat, deed, ...standing }) => (
              <Line
                key={seat}
                member={lineup.members[seat] as Member}
                note={deed ? `${HONOURS[deed]}: ${standing[deed]}` : ''}
              >
                <Stars count={standing.stars} />
                <b>{dollars(standing.bounty)}</b>
              </Line>
            ))}
          </ol>
        </div>
        <Onward primary="Rematch" onClick={rematch}>
          <TougherBots {...view} />
        </Onward>
      </section>
    </Screen>
  );
}
