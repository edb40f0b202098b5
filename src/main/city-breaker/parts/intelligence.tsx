import {
  isSite,
  LINK_IDS,
  LINKS,
  nameOf,
  SITES,
  type SiteKind,
  sitesOfLink,
  type TargetId,
} from '../../../shared/city-breaker/places';
import type { Briefing } from '../../../shared/city-breaker/views';
import { percent, plural, range } from '../../../shared/city-breaker/wording';
import { RangeBar } from './chart';
import { Figure, Heading } from './panel';

const MATTERS: Partial<Record<SiteKind, string>> = {
  substation: 'Lights its districts. Works are fed from elsewhere, at a loss.',
  refinery: 'Fuel for fighters, trucks and repair crews.',
  tanks: 'Holds the fuel that hides a refinery’s loss.',
  airfield: 'The fighters fly from here.',
  radar: 'Warns the guns and fighters. Hills mask it.',
  sam: 'Moves toward the routes that we favour.',
  hospital: 'Protected. Without it more of the injured die.',
  waterworks: 'Protected. Without it fires spread unchecked.',
};

export function SiteCard({ briefing, target }: { briefing: Briefing; target: TargetId }) {
  if (!isSite(target))
    return <p class="note">Homes. Bombing them costs the city little output, and stiffens its resolve.</p>;
  const { health, age, hardened } = briefing.sites[target];
  const { ties } = briefing.network;
  const feeds = ties.flatMap(({ from, to }) => (from === target ? [to] : []));
  const fedBy = ties.flatMap(({ from, to }) => (to === target ? [from] : []));
  const { link, kind } = SITES[target];
  return (
    <>
      <div class="figures">
        <Figure label="Intact">{percent(health)}</Figure>
        <Figure label="Seen">{age >= briefing.day ? 'Pre-war' : `${age} d ago`}</Figure>
        {link && <Figure label="Reserve">~{plural(briefing.links[link].reserveDays, 'day')}</Figure>}
      </div>
      <p class="note">
        {MATTERS[kind]} {hardened && 'Hardened after repeated raids. '}
        {fedBy.length > 0 && <span class="cyan">◇ Fed by {fedBy.map(nameOf).join(', ')}. </span>}
        {(feeds.length > 0 || kind === 'bridge') && (
          <span class="amber">○ Feeds {feeds.map(nameOf).join(', ') || 'the front'}.</span>
        )}
      </p>
    </>
  );
}

interface LinksProps {
  briefing: Briefing;
  selected: TargetId | undefined;
  onPick(target: TargetId): void;
}

/** The campaign's riddle at a glance. Pressing a link again goes on to its next site. */
export function Links({ briefing, selected, onPick }: LinksProps) {
  return (
    <>
      <Heading aside="deliveries without it">Weakest link</Heading>
      <div class="links">
        {LINK_IDS.map((link) => {
          const { keeps, working } = briefing.links[link];
          const sites: TargetId[] = [...sitesOfLink(link)].sort(
            (one, other) => briefing.sites[other].health - briefing.sites[one].health,
          );
          const chosen = selected ? sites.indexOf(selected) : -1;
          return (
            <button
              key={link}
              type="button"
              data-link={link}
              aria-pressed={chosen >= 0}
              onClick={() => onPick(sites[(chosen + 1) % sites.length] ?? 'yard')}
            >
              <span>
                {LINKS[link]} {working < 0.95 && <em>▼{percent(1 - working)}</em>}
              </span>
              <small>{range(keeps, percent)}</small>
              <RangeBar range={keeps} goal={briefing.goal} />
            </button>
          );
        })}
      </div>
    </>
  );
}

export function Forecast({ forecast }: Briefing) {
  return (
    <div class="figures">
      {forecast.map(({ cloud, wind }, ahead) => (
        <Figure key={ahead} label={['Today', 'Tomorrow', 'Day after'][ahead] ?? ''} tone={cloud > 0.7 ? 'red' : ''}>
          {'○◔◑◕●'[Math.round(cloud * 4)]} {percent(cloud)}
          <small>
            <i class="wind" style={{ rotate: `${Math.atan2(wind.y, wind.x)}rad` }}>
              →
            </i>{' '}
            {Math.round(Math.hypot(wind.x, wind.y))} m/s
          </small>
        </Figure>
      ))}
    </div>
  );
}
