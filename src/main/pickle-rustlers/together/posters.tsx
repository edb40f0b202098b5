import type { ComponentChildren } from 'preact';
import type { Member } from '../../../shared/pickle-rustlers/together/lineup';
import type { PosseEnd, ShowdownEnd, Standing } from '../../../shared/pickle-rustlers/together/protocol';
import { Button, Primary, Screen } from '../../runtime/ui/screen';
import { arcade } from '../arcade';
import { dollars } from '../figures';
import { changeRiders, leave, rematch } from './flow';
import { nameOf, Portrait, tint } from './portrait';
import { posseNotice, posseSave } from './posse-save';
import { Stars } from './scoreboard';

/** For whoever did most of something, so that a loser has something to boast of too. */
const TITLES: [keyof Standing, (count: number) => string][] = [
  ['rustled', (count) => `Top rustler (${count})`],
  ['hits', (count) => `Sharpshooter (${count})`],
  ['robbed', (count) => `Most robbed (${count})`],
];

const VERDICTS: Record<PosseEnd['outcome'], string> = {
  won: 'Quota met!',
  victory: 'The West is brined!',
  sundown: 'Sundown!',
  tears: 'All cried out',
};

function Line({ member, note, children }: { member: Member; note: string; children: ComponentChildren }) {
  return (
    <li style={tint(member.outfit)}>
      <Portrait {...member} />
      <span>
        <b>{nameOf(member)}</b>
        <i>{note}</i>
      </span>
      {children}
    </li>
  );
}

function Onward({ onClick, children }: { onClick(): void; children: string }) {
  return (
    <div class="buttons">
      <Primary onClick={onClick}>{children}</Primary>
      <Button onClick={changeRiders}>Change riders</Button>
      <Button onClick={leave}>Title</Button>
    </div>
  );
}

export function ShowdownPoster({ lineup: { members }, standings, winners, tally }: ShowdownEnd) {
  const champions = members.filter((_, seat) => winners.includes(seat));
  const ranked = standings
    .map((standing, seat) => ({ ...standing, seat }))
    .sort((one, other) => other.stars - one.stars || other.bounty - one.bounty);
  const titleOf = (standing: Standing) => {
    const earned = TITLES.find(
      ([deed]) => standing[deed] > 0 && standings.every((other) => other[deed] <= standing[deed]),
    );
    return earned ? earned[1](standing[earned[0]]) : '';
  };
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
          {rematched && (
            <p class="tally">
              Showdowns won:
              {members.map((member, seat) => (
                <b key={member.outfit.colour} title={nameOf(member)}>
                  <Portrait {...member} /> {tally[seat]}
                </b>
              ))}
            </p>
          )}
        </div>
        <div class="onward">
          <ol>
            {ranked.map((standing) => (
              <Line key={standing.seat} member={members[standing.seat] as Member} note={titleOf(standing)}>
                <Stars count={standing.stars} />
                <b>{dollars(standing.bounty)}</b>
              </Line>
            ))}
          </ol>
          <Onward onClick={rematch}>Rematch</Onward>
        </div>
      </section>
    </Screen>
  );
}

export function PossePoster(view: PosseEnd) {
  const { lineup, day, next, posse, outcome, delivered, bounty, shares, eveningSeconds } = view;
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
            <small>{bounty > 0 && bounty >= posseSave.value.best ? 'Best Posse yet' : 'Bounty'}</small>{' '}
            <b>{dollars(bounty)}</b>
          </p>
          <p class="tomorrow">
            {lost ? `${delivered} of ${day.quota} pickles were in the jar.` : `Tomorrow: ${next.name}. ${next.twist}`}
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
          {eveningSeconds > 0 && (
            <Button class="ride-on" onClick={() => arcade.commands.order('rideOn')}>
              Ride on: {eveningSeconds} s of daylight
            </Button>
          )}
          <Onward onClick={() => arcade.commands.startPosse(lineup, posse)}>
            {lost ? `Try day ${day.number} again` : onward}
          </Onward>
          <p role="status">{posseNotice.value}</p>
        </div>
      </section>
    </Screen>
  );
}
